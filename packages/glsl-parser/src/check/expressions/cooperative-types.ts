/** Questions about cooperative matrices, cooperative vectors and long vectors. */
import { createType, sameType, type ParameterizedType, type Type } from "@x/intermediate";

export function isCooperativeMatrix(
  type: Type,
): type is ParameterizedType & { family: "coopmatKHR" | "coopmatNV" } {
  return (
    type.kind === "parameterized" && (type.family === "coopmatKHR" || type.family === "coopmatNV")
  );
}

export function isLongVector(type: Type): boolean {
  return type.kind === "parameterized" && type.family === "longVector";
}

/** A cooperative vector or a long vector. */
export function isWideVector(type: Type): boolean {
  return (
    type.kind === "parameterized" && (type.family === "coopvecNV" || type.family === "longVector")
  );
}

export function isCooperative(type: Type): boolean {
  return isCooperativeMatrix(type) || isWideVector(type);
}

/** The components of any kind of vector; 0 for other types, and when it is specialized later. */
export function knownVectorLength(type: Type): number {
  if (type.kind === "vector") return type.rows;
  if (type.kind !== "parameterized" || !isWideVector(type)) return 0;
  const [length] = type.parameters;
  return !length || length.expression ? 0 : length.value;
}

/** Whether two types differ in their components at most. A short long vector matches a plain one. */
export function sameVectorShape(a: Type, b: Type): boolean {
  if (a.kind === "parameterized" && b.kind === "parameterized") {
    return sameType(a, createType(b, { scalar: a.scalar }));
  }
  const length = knownVectorLength(a);
  return (isLongVector(a) || isLongVector(b)) && length > 0 && length === knownVectorLength(b);
}
