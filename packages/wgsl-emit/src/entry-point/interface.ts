/** A stage's own inputs and outputs, taken apart into the scalars and vectors of each location. */
import {
  displayName,
  Flag,
  hasMembers,
  isBuiltIn,
  isNumeric,
  type NumericType,
  type Qualifier,
  type ScalarKind,
  type Type,
  type Variable,
} from "@x/intermediate";
import { lacking, type Context } from "../context.js";
import { partTypes, typeText } from "../types.js";
import type { Direction } from "./built-ins.js";

/** A scalar or a vector in a variable. */
export interface Leaf {
  readonly name: string;
  readonly variable: Variable;
  /** The members, elements and columns that lead to it. */
  readonly path: readonly number[];
  readonly type: NumericType;
  readonly component: number;
}

/** What the source has at one location. */
export interface Row {
  readonly location: number;
  /** The second source of dual-source blending has 1. */
  readonly index: number;
  /** A boolean travels as an integer. */
  readonly scalar: ScalarKind;
  /** The attribute's arguments. Empty for the default. */
  readonly interpolation: string;
  /** With its index, which counts on through elements and columns: `TEXCOORD1`. */
  readonly semantic: string | undefined;
  readonly leaves: Leaf[];
}

export const widthOf = ({ leaves }: Row): number =>
  Math.max(...leaves.map(({ component, type }) => component + type.rows));

const PER_VERTEX =
  Flag.perVertexEXT | Flag.perVertexNV | Flag.explicitInterpolation | Flag.perPrimitive;

function interpolationOf(scalar: ScalarKind, flags: number): string {
  if (flags & Flag.flat || scalar === "int" || scalar === "uint") return "flat";
  const kind = flags & Flag.noperspective ? "linear" : "perspective";
  const sampling = flags & Flag.sample ? ", sample" : flags & Flag.centroid ? ", centroid" : "";
  return kind === "linear" || sampling ? kind + sampling : "";
}

type Part = Omit<Leaf, "type"> & { readonly type: Type; readonly flags: number };

function semanticOf({ qualifier: { layout } }: Variable, location: number): string | undefined {
  const offset = location - (layout.location ?? 0);
  return layout.semantic?.toUpperCase().replace(/\d*$/, (index) => String(Number(index) + offset));
}

function addLeaf(context: Context, rows: Row[], leaf: Leaf, flags: number, location: number): void {
  typeText(context, leaf.type);
  if (flags & PER_VERTEX) lacking(context, "per-vertex or per-primitive inputs");
  const { index = 0 } = leaf.variable.qualifier.layout;
  const semantic = semanticOf(leaf.variable, location);
  const scalar = leaf.type.scalar === "bool" ? "uint" : leaf.type.scalar;
  const row = rows.find((other) => other.location === location && other.index === index);
  const overlaps = ({ component, type }: Leaf): boolean =>
    component < leaf.component + leaf.type.rows && leaf.component < component + type.rows;
  if (!row)
    rows.push({
      location,
      index,
      scalar,
      interpolation: interpolationOf(scalar, flags),
      semantic,
      leaves: [leaf],
    });
  else if (row.scalar === scalar && !row.leaves.some(overlaps)) row.leaves.push(leaf);
  else
    lacking(
      context,
      `way for '${row.leaves[0].name}' and '${leaf.name}' to share location ${location}`,
    );
}

/** Returns the next free location. */
function addPart(context: Context, rows: Row[], part: Part, location: number): number {
  const { name, type, flags, path } = part;
  if (isNumeric(type) && type.kind !== "matrix") {
    addLeaf(context, rows, { ...part, type }, flags, location);
    return location + 1;
  }
  typeText(context, type);
  return partTypes(type).reduce((next, inner, i) => {
    const member = hasMembers(type) ? type.members[i] : null;
    const own: Partial<Qualifier> = member?.qualifier ?? {};
    const each = {
      ...part,
      name: member ? `${name}.${member.name}` : `${name}[${i}]`,
      path: [...path, i],
      type: inner,
      flags: flags | (own.flags ?? 0),
      component: own.layout?.component ?? part.component,
    };
    return addPart(context, rows, each, own.layout?.location ?? next);
  }, location);
}

/** Of desktop GLSL before 1.50. */
const COLOR_OUTPUTS: readonly unknown[] = ["FragColor", "FragData"];

export const isColorOutput = ({ qualifier }: Variable): boolean =>
  COLOR_OUTPUTS.includes(qualifier.builtIn);

export function interfaceRows(
  context: Context,
  direction: Direction,
  includes: (variable: Variable) => boolean,
): Row[] {
  const rows: Row[] = [];
  for (const variable of new Set([...context.unit.globals, ...context.usage.uses.keys()])) {
    const { type, qualifier, at } = variable;
    if (
      qualifier.storage !== direction ||
      (isBuiltIn(variable) && !isColorOutput(variable)) ||
      !includes(variable)
    )
      continue;
    if (at >= 0) context.at = at;
    if (context.unit.stage === "compute")
      lacking(context, "inputs or outputs of a compute shader but built-in ones");
    const { location = 0, component = 0 } = qualifier.layout;
    addPart(
      context,
      rows,
      { name: displayName(variable), variable, path: [], type, flags: qualifier.flags, component },
      location,
    );
  }
  return rows;
}
