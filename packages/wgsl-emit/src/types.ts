/** The types of values. What buffers hold may differ: see memory/stored.ts. */
import {
  isNumeric,
  sameType,
  spellScalar,
  spellType,
  type ArrayType,
  type NumericType,
  type ScalarKind,
  type StructType,
  type Type,
} from "@x/intermediate";
import { braced } from "./code.js";
import { lacking, type Context } from "./context.js";
import { NameSpace } from "./names.js";

const SCALAR_NAMES: Partial<Record<ScalarKind, string>> = {
  bool: "bool",
  int: "i32",
  uint: "u32",
  float: "f32",
};

export function scalarText(context: Context, scalar: ScalarKind): string {
  return (
    SCALAR_NAMES[scalar] ??
    lacking(
      context,
      `${spellScalar(scalar)} type${scalar === "float16" ? " without an optional feature" : ""}`,
    )
  );
}

export function vectorText(context: Context, scalar: ScalarKind, size: number): string {
  const name = scalarText(context, scalar);
  if (size === 1) return name;
  return scalar === "bool" ? `vec${size}<bool>` : `vec${size}${name[0]}`;
}

/** HLSL's `float1` is a scalar here. */
export function componentsOf(type: Type): number {
  return isNumeric(type) ? type.rows : 1;
}

function numericText(context: Context, type: NumericType): string {
  if (type.kind !== "matrix") return vectorText(context, type.scalar, type.rows);
  if (type.scalar !== "float") lacking(context, `matrices of ${spellScalar(type.scalar)}`);
  if (type.rows === 1 || type.columns === 1) lacking(context, "matrices of one row or column");
  return `mat${type.columns}x${type.rows}f`;
}

export function arrayText(context: Context, type: ArrayType, element: string): string {
  if (type.sizeExpression) lacking(context, "arrays that a specialization constant sizes");
  return type.size === 0 ? `array<${element}>` : `array<${element}, ${type.size}>`;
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
  fields: readonly string[],
): string {
  const name = context.names.global(wanted || "Anonymous");
  // WGSL has no empty structure.
  const lines = (fields.length > 0 ? fields : ["unused: u32"]).map((field) => `${field},`);
  context.structures.push(braced(`struct ${name}`, lines).join("\n"));
  return name;
}

/** A front end copies a structure for each layout that it is used in; as values they are one. */
function structureText(context: Context, type: StructType): string {
  const namesakes = context.structureNames.get(type.name) ?? [];
  const known =
    namesakes.find((other) => other.type === type) ??
    namesakes.find((other) => sameType(other.type, type));
  if (known) return known.name;
  const fields = fieldNames(type).map(
    (field, i) => `${field}: ${typeText(context, type.members[i].type)}`,
  );
  const name = declareStructure(context, type.name, fields);
  context.structureNames.set(type.name, [
    ...(context.structureNames.get(type.name) ?? []),
    { type, name },
  ]);
  return name;
}

const LACKING_KINDS: Partial<Record<Type["kind"], string>> = {
  image: "textures in variables, structures or results",
  sampler: "samplers in variables, structures or results",
  samplerShadow: "samplers in variables, structures or results",
  reference: "buffer references",
};

export function typeText(context: Context, type: Type): string {
  if (isNumeric(type)) return numericText(context, type);
  if (type.kind === "struct" || type.kind === "block") return structureText(context, type);
  if (type.kind !== "array")
    return lacking(context, LACKING_KINDS[type.kind] ?? `${spellType(type)} type`);
  if (type.size === 0) lacking(context, "arrays without a size outside a storage buffer");
  return arrayText(context, type, typeText(context, type.element));
}
