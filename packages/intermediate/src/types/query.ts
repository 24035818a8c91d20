/** Questions about types. */
import { createType, scalarType, vectorType } from "./create.js";
import { isFloatKind, type ScalarKind } from "./scalar.js";
import type { NumericType, StructType, Type, TypeParameter } from "./type.js";

export function isNumeric(type: Type): type is NumericType {
  const { kind } = type;
  return kind === "scalar" || kind === "vector" || kind === "matrix";
}

/** Whether SPIR-V has the matrix. HLSL's others become vectors, or arrays of vectors. */
export function isSpirvMatrix(type: Type): boolean {
  return type.kind === "matrix" && type.rows > 1 && type.columns > 1 && isFloatKind(type.scalar);
}

/** A structure or a block. */
export function hasMembers(type: Type): type is StructType {
  const { kind } = type;
  return kind === "struct" || kind === "block";
}

export function isOpaque(type: Type): boolean {
  switch (type.kind) {
    case "image":
    case "sampler":
    case "samplerShadow":
    case "atomicCounter":
    case "accelerationStructure":
    case "rayQuery":
    case "hitObjectNV":
    case "hitObjectEXT":
      return true;
    case "parameterized":
      return type.family === "tensorARM";
    default:
      return false;
  }
}

/** The type under all array dimensions. */
export function innermostElement(type: Type): Type {
  while (type.kind === "array") type = type.element;
  return type;
}

/** The product of all array dimensions; an unsized one counts as its implicit size. */
export function elementCount(type: Type): number {
  let count = 1;
  for (; type.kind === "array"; type = type.element) {
    count *= type.size || Math.max(type.implicitSize, 1);
  }
  return count;
}

/** The kind of the components of a numeric or parameterized type, or of an array of one. */
export function scalarKindOf(type: Type): ScalarKind | null {
  if (isNumeric(type)) return type.scalar;
  const element = innermostElement(type);
  return isNumeric(element) || element.kind === "parameterized" ? element.scalar : null;
}

/** What `[i]` gives, or null when the type cannot be indexed. */
export function indexedType(type: Type): Type | null {
  switch (type.kind) {
    case "array":
      return type.element;
    case "matrix":
      return vectorType(type.scalar, type.rows);
    case "vector":
      return scalarType(type.scalar);
    case "parameterized":
      return type.scalar && type.family !== "tensorARM" ? scalarType(type.scalar) : null;
    default:
      return null;
  }
}

/** The shape of a value that has components: a long or a cooperative vector counts as a vector. */
export function numericShapeOf(type: Type): NumericType | null {
  if (isNumeric(type)) return type;
  if (
    type.kind !== "parameterized" ||
    (type.family !== "longVector" && type.family !== "coopvecNV")
  )
    return null;
  const [{ value, expression }] = type.parameters;
  return expression || !type.scalar
    ? null
    : createType<NumericType>({ kind: "vector", scalar: type.scalar, rows: value, columns: 1 });
}

/** How many scalars a constant of this type holds. */
export function componentCount(type: Type): number {
  if (isNumeric(type)) return type.rows * type.columns;
  if (type.kind === "array") return type.size * componentCount(type.element);
  if (!hasMembers(type)) return numericShapeOf(type)?.rows ?? 1;
  return type.members.reduce((sum, member) => sum + componentCount(member.type), 0);
}

/** Whether the type, or an element or member at any depth, passes. References are not followed. */
export function containsType(type: Type, test: (type: Type) => boolean): boolean {
  return searchType(type, test, null);
}

/** Each structure is entered once: thirty that each hold the last one twice have a billion parts. */
function searchType(type: Type, test: (type: Type) => boolean, seen: Set<Type> | null): boolean {
  if (test(type)) return true;
  if (isNumeric(type)) return false;
  if (type.kind === "array") return searchType(type.element, test, seen);
  if (!hasMembers(type) || seen?.has(type)) return false;
  seen?.add(type);
  for (const member of type.members) {
    if (!isNumeric(member.type)) seen ??= new Set<Type>().add(type);
    if (searchType(member.type, test, seen)) return true;
  }
  return false;
}

function sameParameter(left: TypeParameter, right: TypeParameter): boolean {
  if (left.value !== right.value) return false;
  const [a, b] = [left.expression, right.expression];
  return a === b || (a?.kind === "symbol" && b?.kind === "symbol" && a.variable === b.variable);
}

/** Structures match by name and members, as they must across shaders. Qualifiers do not count. */
export function sameType(left: Type, right: Type): boolean {
  return left === right || (!isNumeric(left) && sameParts(left, right));
}

function sameParts(left: Type, right: Type): boolean {
  if (left.kind === "array" && right.kind === "array") {
    const sameSize = sameParameter(
      { value: left.size, expression: left.sizeExpression },
      { value: right.size, expression: right.sizeExpression },
    );
    return sameSize && sameType(left.element, right.element);
  }
  if (hasMembers(left) && hasMembers(right)) {
    return (
      left.name === right.name &&
      left.members.length === right.members.length &&
      left.members.every(
        ({ name, type }, i) =>
          name === right.members[i].name && sameType(type, right.members[i].type),
      )
    );
  }
  if (left.kind === "reference" && right.kind === "reference") {
    return left.block.name !== "" && left.block.name === right.block.name;
  }
  if (left.kind === "parameterized" && right.kind === "parameterized") {
    return (
      left.family === right.family &&
      left.scalar === right.scalar &&
      left.parameters.length === right.parameters.length &&
      left.parameters.every((parameter, i) => sameParameter(parameter, right.parameters[i]))
    );
  }
  return (
    left.kind === "spirv" && right.kind === "spirv" && left.instruction.id === right.instruction.id
  );
}
