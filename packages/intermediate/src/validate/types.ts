/** Which types fit where. Layouts, and the sizes that linking gives to arrays, make no difference. */
import { hasMembers, isNumeric } from "../types/query.js";
import { isIntegerKind, scalarBits, scalarInfo, type ScalarKind } from "../types/scalar.js";
import type { Type } from "../types/type.js";

/** Null for a type that has no components of its own. */
export function componentKind(type: Type): ScalarKind | null {
  if (isNumeric(type)) return type.scalar;
  return type.kind === "parameterized" && type.family !== "tensorARM" ? type.scalar : null;
}

/** HLSL's `float1` counts as a scalar. */
export function isSingle(type: Type): boolean {
  return isNumeric(type) && type.rows * type.columns === 1;
}

/** The size of a scalar or of any kind of vector, such as HLSL's matrix of one row. Otherwise 0. */
function vectorSize(type: Type): number {
  if (isNumeric(type))
    return Math.min(type.rows, type.columns) === 1 ? type.rows * type.columns : 0;
  return type.kind === "parameterized" && type.family === "longVector"
    ? type.parameters[0].value
    : 0;
}

export function sameShape(a: Type, b: Type): boolean {
  if (isNumeric(a) && isNumeric(b) && a.rows === b.rows && a.columns === b.columns) return true;
  if (isNumeric(a) || isNumeric(b)) return vectorSize(a) > 0 && vectorSize(a) === vectorSize(b);
  return a.kind === b.kind;
}

/** As in SPIR-V, an operation may mix signed and unsigned integers of one width. */
export function sameComponents(a: Type, b: Type): boolean {
  const [first, second] = [componentKind(a), componentKind(b)];
  if (first === second || !first || !second) return first === second;
  return isIntegerKind(first) && isIntegerKind(second) && scalarBits(first) === scalarBits(second);
}

/** Whether a value of one type can be stored in the other as it is. */
export function fits(a: Type, b: Type): boolean {
  if (a === b) return true;
  if (a.kind === "array" && b.kind === "array") {
    const isOpen = !a.size || !b.size || a.sizeExpression !== null || b.sizeExpression !== null;
    return (isOpen || a.size === b.size) && fits(a.element, b.element);
  }
  // Members are compared where they are selected: a structure may have a billion parts.
  if (hasMembers(a) && hasMembers(b)) return a.members.length === b.members.length;
  return componentKind(a) === componentKind(b) && sameShape(a, b);
}

const CATEGORIES: Partial<Record<string, readonly string[]>> = {
  float: ["float"],
  int: ["signed", "unsigned"],
  bool: ["bool"],
  number: ["float", "signed", "unsigned"],
  value: ["float", "signed", "unsigned", "bool"],
};

/** Whether the type is what a word of a signature names. */
export function isOfClass(type: Type, word: string): boolean {
  const categories = CATEGORIES[word];
  if (categories) {
    const kind = componentKind(type);
    return kind !== null && categories.includes(scalarInfo(kind).category);
  }
  if (word === "hitObject") return type.kind === "hitObjectNV" || type.kind === "hitObjectEXT";
  return word === "any" || word === (type.kind === "parameterized" ? type.family : type.kind);
}
