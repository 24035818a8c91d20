/** The members of the structures that an entry point takes and gives, and the copies to and from them. */
import { indexedType, isNumeric, scalarOrVectorType, type Variable } from "@x/intermediate";
import { allowed, enable, lacking, needLimit, type Context } from "../context.js";
import { converted } from "../expressions/construct.js";
import { variablePlace } from "../globals/variables.js";
import { load, store } from "../memory/access.js";
import { partOf, type Place } from "../memory/place.js";
import type { WgslLocation } from "../module.js";
import { call, construct, range, swizzle, type Expr } from "../syntax/expression.js";
import { arrayText, partCount, vectorText } from "../types.js";
import { positionRow, resized, type BuiltInVariable, type Direction } from "./built-ins.js";
import { interfaceRows, type Leaf } from "./interface.js";
import { matchVaryings, placeVaryings, slotOf, type Slot } from "./varyings.js";

export interface Member {
  readonly name: string;
  readonly attributes: readonly string[];
  readonly type: string;
  readonly location?: WgslLocation;
  /** For an input. */
  readonly receive: (value: Expr) => void;
  /** For an output. */
  readonly give: () => Expr;
}

const MAX_CLIP_DISTANCES = 8;

/** These inputs take a varying's room each. */
const COUNTED_INPUTS = [
  "front_facing",
  "sample_index",
  "sample_mask",
  "primitive_index",
  "subgroup_size",
  "subgroup_invocation_id",
];

function builtInMember(context: Context, variables: readonly BuiltInVariable[]): Member {
  const { name, type } = variables[0].row ?? positionRow();
  const isInvariant =
    name === "position" &&
    variables[0].direction === "output" &&
    (context.unit.modes.invariantAll || variables[0].isInvariant);
  const attributes = [`@builtin(${name})`, ...(isInvariant ? ["@invariant"] : [])];
  const single = (place: Place): Place => (place.type.kind === "array" ? partOf(place, 0) : place);
  const own = (place: Place) => (isNumeric(place.type) ? place.type : type);
  const [{ place: first }] = variables;
  if (name === "clip_distances") {
    const count = partCount(first.type);
    if (count > MAX_CLIP_DISTANCES)
      lacking(context, `more than ${MAX_CLIP_DISTANCES} clip distances`);
    const text = arrayText("f32", count);
    const give = (): Expr =>
      construct(
        text,
        range(count).map((i) => load(context, indexedType(first.type) ? partOf(first, i) : first)),
      );
    return { name, attributes, type: text, receive: () => {}, give };
  }
  return {
    name,
    attributes,
    type: vectorText(context, type.scalar, type.rows),
    receive: (value) =>
      variables
        .map(({ place }) => single(place))
        .forEach((place) => store(context, place, resized(context, value, type, own(place)))),
    give: () => resized(context, load(context, single(first)), own(single(first)), type),
  };
}

function builtInMembers(context: Context, direction: Direction): Member[] {
  const byName = new Map<string, BuiltInVariable[]>();
  for (const variable of context.builtIns.values())
    if (variable.row && variable.direction === direction)
      byName.set(variable.row.name, [...(byName.get(variable.row.name) ?? []), variable]);
  const members = [...byName.values()].map((variables) => builtInMember(context, variables));
  if (context.unit.stage !== "vertex" || direction === "input" || byName.has("position"))
    return members;
  return [
    {
      name: "position",
      attributes: ["@builtin(position)"],
      type: "vec4f",
      receive: () => {},
      give: () => call("vec4f"),
    },
    ...members,
  ];
}

function leafPlace(context: Context, { variable, path }: Leaf): Place {
  return path.reduce<Place>(partOf, variablePlace(context, variable));
}

function slotValue(context: Context, { scalar, width, rows }: Slot): Expr {
  const components = range(width).map(() => call(vectorText(context, scalar)));
  for (const { row, offset } of rows) {
    for (const leaf of row.leaves) {
      const place = leafPlace(context, leaf);
      const start = offset + leaf.component;
      if (rows.length === 1 && start === 0 && leaf.type.rows === width)
        return converted(
          context,
          load(context, place),
          leaf.type,
          scalarOrVectorType(scalar, width),
        );
      const end = rows.find((other) => other.offset > offset)?.offset ?? width;
      for (const i of range(Math.min(leaf.type.rows, end - start))) {
        const part = partOf(place, i);
        components[start + i] = converted(
          context,
          load(context, part),
          part.type,
          scalarOrVectorType(scalar, 1),
        );
      }
    }
  }
  return construct(vectorText(context, scalar, width), components);
}

function receiveSlot(context: Context, { scalar, width, rows }: Slot, value: Expr): void {
  for (const { row, offset } of rows) {
    for (const leaf of row.leaves) {
      const { type, component } = leaf;
      const part =
        type.rows === width
          ? value
          : swizzle(
              value,
              range(type.rows).map((i) => offset + component + i),
            );
      store(
        context,
        leafPlace(context, leaf),
        converted(context, part, scalarOrVectorType(scalar, type.rows), type),
      );
    }
  }
}

function slotMember(
  context: Context,
  slot: Slot,
  role: "attribute" | "varying" | "color" | "blended",
): Member {
  const { location, index, scalar, interpolation, width, rows } = slot;
  const name =
    rows.flatMap(({ row }) => row.leaves.map((leaf) => leaf.name)).join(", ") || "unwritten";
  const type = vectorText(context, scalar, width);
  const attributes = [`@location(${location})`];
  if (role === "varying" && interpolation) attributes.push(`@interpolate(${interpolation})`);
  if (role === "blended") attributes.push(`@blend_src(${index})`);
  const format = `${scalar === "int" ? "sint" : scalar === "uint" ? "uint" : "float"}32${width > 1 ? `x${width}` : ""}`;
  return {
    name,
    attributes,
    type,
    location: { name, location, type, components: width, ...(role === "attribute" && { format }) },
    receive: (value) => receiveSlot(context, slot, value),
    give: () => slotValue(context, slot),
  };
}

const slotsEnd = (slots: readonly Slot[]): number =>
  Math.max(0, ...slots.map(({ location }) => location + 1));

function varyingSlots(
  context: Context,
  direction: Direction,
  isUsed: (variable: Variable) => boolean,
): Slot[] {
  const { shared } = context;
  const builtIns = [...context.builtIns.values()];
  const clips = builtIns.find(({ row }) => row?.name === "clip_distances");
  const clipRows = clips ? Math.ceil(partCount(clips.place.type) / 4) : 0;
  const counted = new Set(
    builtIns.flatMap(({ row }) => (row && COUNTED_INPUTS.includes(row.name) ? [row.name] : [])),
  ).size;
  const limit = allowed(context, "maxInterStageShaderVariables");
  let slots: Slot[];
  if (direction === "output" && shared.varyings)
    slots = matchVaryings(
      shared.varyings,
      interfaceRows(context, direction, () => true),
      limit - clipRows,
    );
  else if (shared.isPair) {
    const rows = interfaceRows(context, direction, isUsed);
    shared.varyings = slots = placeVaryings(
      rows,
      rows.length + counted > limit ? 0 : limit - shared.clipRows,
    );
  } else {
    // Alone, a stage places all that it declares, and so agrees with another that declares the same.
    const isNeeded = ({ rows }: Slot): boolean =>
      direction === "output" ||
      rows.some(({ row }) => row.leaves.some(({ variable }) => isUsed(variable)));
    slots = placeVaryings(
      interfaceRows(context, direction, () => true),
      limit,
    ).filter(isNeeded);
  }
  needLimit(
    context,
    "maxInterStageShaderVariables",
    Math.max(slotsEnd(slots) + clipRows, slots.length + counted),
  );
  return slots;
}

function colorMembers(context: Context, isUsed: (variable: Variable) => boolean): Member[] {
  const slots = interfaceRows(context, "output", isUsed).map((row) => slotOf(row));
  needLimit(context, "maxColorAttachments", slotsEnd(slots));
  const second = slots.find(({ index }) => index > 0);
  if (!second) return slots.map((slot) => slotMember(context, slot, "color"));
  if (slots.some(({ location }) => location > 0))
    lacking(context, "dual-source blending with more than one target");
  enable(context, "dual_source_blending");
  const first = slots.find(({ index }) => index === 0) ?? { ...second, index: 0, rows: [] };
  const width = Math.max(first.width, second.width);
  return [first, second].map((slot) =>
    slotMember(context, { ...slot, scalar: first.scalar, width }, "blended"),
  );
}

function ownMembers(context: Context, direction: Direction): Member[] {
  const isUsed = (variable: Variable): boolean => context.usage.uses.has(variable);
  const { stage } = context.unit;
  if (stage === (direction === "input" ? "fragment" : "vertex"))
    return varyingSlots(context, direction, isUsed).map((slot) =>
      slotMember(context, slot, "varying"),
    );
  if (direction === "output") return colorMembers(context, isUsed);
  const slots = interfaceRows(context, direction, isUsed).map((row) => slotOf(row));
  const indexes = [...context.builtIns.values()].filter(
    (each) => each.direction === "input",
  ).length;
  if (stage === "vertex")
    needLimit(context, "maxVertexAttributes", Math.max(slotsEnd(slots), slots.length + indexes));
  return slots.map((slot) => slotMember(context, slot, "attribute"));
}

export function interfaceMembers(context: Context, direction: Direction): Member[] {
  return [...builtInMembers(context, direction), ...ownMembers(context, direction)];
}
