/** The usual arithmetic conversions: the kind and the shape that several operands meet in. */
import {
  isFloatKind,
  isNumeric,
  matrixType,
  scalarType,
  vectorType,
  type Expression,
  type NumericType,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import { isUntyped } from "./literals.js";
import { countOf } from "./matrices.js";

export type Numeric = Expression & { type: NumericType };

export function isNumber(expression: Expression): expression is Numeric {
  const { kind } = expression.type;
  return kind === "scalar" || kind === "vector" || kind === "matrix";
}

const RANKS: readonly ScalarKind[] = [
  "bool",
  "int16",
  "uint16",
  "int",
  "uint",
  "int64",
  "uint64",
  "float16",
  "float",
  "double",
];

export function rankOf(kind: ScalarKind): number {
  return RANKS.indexOf(kind);
}

function higher(left: ScalarKind | null, right: ScalarKind): ScalarKind {
  return left === right || left === null || rankOf(right) > rankOf(left) ? right : left;
}

/** An untyped literal takes the others' kind, unless that would lose its fraction or its size. */
export function commonKind(operands: readonly Numeric[]): ScalarKind {
  let typed: ScalarKind | null = null;
  let untyped: ScalarKind | null = null;
  for (const operand of operands) {
    if (isUntyped(operand)) untyped = higher(untyped, operand.type.scalar);
    else typed = higher(typed, operand.type.scalar);
  }
  if (untyped === null) return typed ?? "float";
  if (typed === null || typed === "bool") return untyped;
  return isFloatKind(untyped) && !isFloatKind(typed) ? untyped : typed;
}

/** One number: a scalar, `float1` or `float1x1`. */
export function isSingle(type: Type): type is NumericType {
  return isNumeric(type) && type.rows === 1 && type.columns === 1;
}

/** A matrix of one row or one column, which converts like a vector. */
export function isLine(type: NumericType): boolean {
  return type.rows === 1 || type.columns === 1;
}

/** A single number spreads, and the larger of two shapes is cut down. Only the shape counts. */
export function commonShape(left: NumericType, right: NumericType): NumericType | null {
  if (left === right) return left;
  const { scalar } = left;
  if (countOf(left) === 1) return countOf(right) === 1 ? scalarType(scalar) : right;
  if (countOf(right) === 1) return left;
  if (left.kind === "matrix" && right.kind === "matrix") {
    const columns = Math.min(left.columns, right.columns);
    return matrixType(scalar, columns, Math.min(left.rows, right.rows));
  }
  if (isLine(left) && isLine(right)) {
    return vectorType(scalar, Math.min(countOf(left), countOf(right)));
  }
  return countOf(left) === countOf(right) ? left : null;
}
