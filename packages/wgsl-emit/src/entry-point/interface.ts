/** A stage's inputs and outputs, as members of the structures that its entry point takes and gives. */
import {
  Flag,
  hasMembers,
  innermostElement,
  isNumeric,
  vectorType,
  type Qualifier,
  type Type,
  type Variable,
} from "@x/intermediate";
import { range } from "../code.js";
import { lacking, type Context } from "../context.js";
import { variablePlace } from "../globals/variables.js";
import { fieldNames, typeText } from "../types.js";
import { BUILT_INS, builtInKey } from "./built-ins.js";

export type Direction = "input" | "output";

export interface Slot {
  readonly name: string;
  readonly attributes: string;
  /** In the structure. */
  readonly type: string;
  /** The private variable, or part of one, and its type. Null for a position that is never written. */
  readonly variable: { readonly text: string; readonly type: string } | null;
  readonly location?: number;
}

/** A part of a variable, on the way down to scalars and vectors. */
interface Part {
  readonly name: string;
  readonly text: string;
  readonly type: Type;
  readonly flags: number;
}

function interpolation(
  context: Context,
  { type, flags }: Part,
  location: number,
  direction: Direction,
): string {
  const { stage } = context.unit;
  if (stage !== (direction === "input" ? "fragment" : "vertex")) return "";
  const { interpolations } = context.pipeline;
  const kind = flags & Flag.noperspective ? "linear" : "perspective";
  const sampling = flags & Flag.sample ? ", sample" : flags & Flag.centroid ? ", centroid" : "";
  const isFlat = flags & Flag.flat || (isNumeric(type) && type.scalar !== "float");
  const own = isFlat
    ? " @interpolate(flat)"
    : kind === "linear" || sampling
      ? ` @interpolate(${kind}${sampling})`
      : "";
  // Both ends must agree in WebGPU, and in the source languages the fragment shader decides.
  if (direction === "input") interpolations.set(location, own);
  return interpolations.get(location) ?? own;
}

function checkQualifier(context: Context, { layout, flags }: Qualifier): void {
  if (layout.index) lacking(context, "dual-source blending in its core");
  if (layout.component) lacking(context, "inputs or outputs that share a location");
  if (
    flags &
    (Flag.perVertexEXT | Flag.perVertexNV | Flag.explicitInterpolation | Flag.perPrimitive)
  ) {
    lacking(context, "per-vertex or per-primitive inputs");
  }
}

/** Adds a slot for each location, starting at `location`, and returns the next free one. */
function addSlots(
  context: Context,
  part: Part,
  location: number,
  direction: Direction,
  slots: Slot[],
): number {
  const { name, text, type } = part;
  if (hasMembers(type)) {
    return type.members.reduce((next, member, i) => {
      checkQualifier(context, member.qualifier);
      const inner = {
        name: `${name}.${member.name}`,
        text: `${text}.${fieldNames(type)[i]}`,
        type: member.type,
        flags: part.flags | member.qualifier.flags,
      };
      return addSlots(context, inner, member.qualifier.layout.location ?? next, direction, slots);
    }, location);
  }
  if (type.kind === "array" || type.kind === "matrix") {
    const [count, element] =
      type.kind === "array"
        ? [type.size, type.element]
        : [type.columns, vectorType(type.scalar, type.rows)];
    return range(count).reduce(
      (next, i) =>
        addSlots(
          context,
          { ...part, name: `${name}[${i}]`, text: `${text}[${i}]`, type: element },
          next,
          direction,
          slots,
        ),
      location,
    );
  }
  if (isNumeric(type) && type.scalar === "bool") lacking(context, "boolean inputs or outputs");
  if (slots.some((slot) => slot.location === location))
    lacking(context, "inputs or outputs that share a location");
  const attributes = `@location(${location})${interpolation(context, part, location, direction)}`;
  const variable = { text, type: typeText(context, type) };
  slots.push({ name, attributes, type: variable.type, variable, location });
  return location + 1;
}

function isUserVariable({ type, qualifier }: Variable): boolean {
  const element = innermostElement(type);
  return (
    !qualifier.builtIn &&
    !(hasMembers(element) && element.members.some((member) => member.qualifier.builtIn))
  );
}

function isPositionInvariant({ unit }: Context): boolean {
  const holders = unit.globals.flatMap((variable) => [
    variable,
    ...(hasMembers(variable.type) ? variable.type.members : []),
  ]);
  return holders.some(
    ({ qualifier }) => qualifier.builtIn === "Position" && qualifier.flags & Flag.invariant,
  );
}

function builtInSlots(context: Context, direction: Direction): Slot[] {
  return Object.entries(BUILT_INS[context.unit.stage]?.[direction] ?? {}).flatMap(
    ([builtIn, [name, type]]) => {
      const place = context.places.get(builtInKey(direction, builtIn));
      if (!place && builtIn !== "Position") return [];
      const attributes = `@builtin(${name})${builtIn === "Position" && isPositionInvariant(context) ? " @invariant" : ""}`;
      const text = place?.type.kind === "array" ? `${place.text}[0]` : place?.text;
      const variable =
        place && text ? { text, type: typeText(context, innermostElement(place.type)) } : null;
      return [{ name, attributes, type, variable }];
    },
  );
}

export function interfaceSlots(context: Context, direction: Direction): Slot[] {
  const slots = builtInSlots(context, direction);
  // A fragment shader may read an output that the vertex shader never writes.
  const keepsUnused = direction === "output" && context.unit.stage === "vertex";
  for (const variable of context.unit.globals) {
    const { name, type, qualifier } = variable;
    if (
      qualifier.storage !== direction ||
      !isUserVariable(variable) ||
      !(keepsUnused || context.usage.used.has(variable))
    )
      continue;
    context.at = variable.at;
    if (context.unit.stage === "compute")
      lacking(context, "inputs or outputs of a compute shader but built-in ones");
    checkQualifier(context, qualifier);
    const { text } = variablePlace(context, variable);
    const part = {
      name: name.startsWith("anon@") ? text : name,
      text,
      type,
      flags: qualifier.flags,
    };
    addSlots(context, part, qualifier.layout.location ?? 0, direction, slots);
  }
  return slots;
}
