/** The types of values. What buffers hold may differ: see memory/stored.ts. */
import {
  hasMembers,
  indexedType,
  isNumeric,
  isSpirvMatrix,
  sameType,
  spellScalar,
  spellType,
  type NumericType,
  type ScalarKind,
  type StructType,
  type Type,
} from "@x/intermediate";
import { enable, lacking, type Context } from "./context.js";
import { checkLimit } from "./limits.js";
import { NameSpace } from "./names.js";
import { call, range, type Expr } from "./syntax/expression.js";
import type { Field } from "./syntax/statement.js";

/** Each type's name, and the letter that ends the short names of its vectors. */
const SCALARS: Partial<Record<ScalarKind, readonly [name: string, letter: string]>> = {
  bool: ["bool", "<bool>"],
  int: ["i32", "i"],
  uint: ["u32", "u"],
  float: ["f32", "f"],
  float16: ["f16", "h"],
};

function scalarNames(context: Context, scalar: ScalarKind): readonly [string, string] {
  if (scalar === "float16") enable(context, "f16");
  return SCALARS[scalar] ?? lacking(context, `${spellScalar(scalar)} type`);
}

export function isInWgsl(type: Type): boolean {
  return isNumeric(type) && type.scalar in SCALARS;
}

export function vectorText(context: Context, scalar: ScalarKind, size = 1): string {
  const [name, letter] = scalarNames(context, scalar);
  return size === 1 ? name : `vec${size}${letter}`;
}

/** HLSL's `float1` is a scalar here. */
export function componentsOf(type: Type): number {
  return isNumeric(type) ? type.rows : 1;
}

/** The types of the members, elements, columns or components. */
export function partTypes(type: Type): Type[] {
  if (hasMembers(type)) return type.members.map((member) => member.type);
  const part = indexedType(type);
  return part ? range(partCount(type)).map(() => part) : [];
}

/** How many things an index can choose from. 0 for an array without a size. */
export function partCount(type: Type): number {
  return type.kind === "array"
    ? type.size
    : type.kind === "matrix"
      ? type.columns
      : componentsOf(type);
}

export function arrayText(element: string, count: number): string {
  return count === 0 ? `array<${element}>` : `array<${element}, ${count}>`;
}

/** A matrix that WGSL lacks is an array of its columns. */
function numericText(context: Context, type: NumericType): string {
  const { kind, scalar, rows, columns } = type;
  if (isSpirvMatrix(type)) return `mat${columns}x${rows}${scalarNames(context, scalar)[1]}`;
  const vector = vectorText(context, scalar, rows);
  return kind === "matrix" ? arrayText(vector, columns) : vector;
}

const fieldCache = new WeakMap<StructType, string[]>();

export function fieldNames(type: StructType): string[] {
  let names = fieldCache.get(type);
  if (!names) {
    const space = new NameSpace();
    fieldCache.set(type, (names = type.members.map(({ name }) => space.claim(name))));
  }
  return names;
}

export function declareStructure(
  context: Context,
  wanted: string,
  given: readonly Field[],
  at = context.at,
): string {
  checkLimit("members", given.length, context.at);
  const name = context.names.global(wanted || "Anonymous");
  // WGSL has no empty structure.
  const fields = given.length > 0 ? given : [{ name: "unused", type: "u32" }];
  context.items.push({ kind: "struct", name, fields, at });
  return name;
}

/** A front end copies a structure for each layout that it is used in; as values they are one. */
function structureText(context: Context, type: StructType): string {
  const namesakes = context.structureNames.get(type.name) ?? [];
  context.structureNames.set(type.name, namesakes);
  const known =
    namesakes.find((other) => other.type === type) ??
    namesakes.find((other) => sameType(other.type, type));
  if (known) return known.name;
  const fields = fieldNames(type).map((name, i) => ({
    name,
    type: typeText(context, type.members[i].type),
  }));
  const name = declareStructure(context, type.name, fields, type.at);
  namesakes.push({ type, name });
  return name;
}

export function typeText(context: Context, type: Type): string {
  if (isNumeric(type)) return numericText(context, type);
  if (hasMembers(type)) return structureText(context, type);
  if (type.kind === "reference") return lacking(context, "buffer references");
  if (type.kind !== "array") return lacking(context, `${spellType(type)} type`);
  if (type.size === 0) lacking(context, "arrays without a size outside a storage buffer");
  return arrayText(typeText(context, type.element), type.size);
}

/** The same components as another kind of number. */
export function asScalar(context: Context, value: Expr, type: Type, scalar: ScalarKind): Expr {
  if (isNumeric(type) && type.scalar === scalar) return value;
  return call(vectorText(context, scalar, componentsOf(type)), value);
}

/** Widens a scalar to the size of `like`. */
export function splat(context: Context, value: Expr, type: Type, like: Type): Expr {
  const size = componentsOf(like);
  return componentsOf(type) === size || !isNumeric(type)
    ? value
    : call(vectorText(context, type.scalar, size), value);
}
