/**
 * Arithmetic on the components of constants. Integers wrap at their width; floats of every width
 * are computed as doubles. Where a result is undefined, it is the one that glslang gives.
 */
import { SCALARS, type BinaryOperator, type Scalar, type ScalarKind } from "@x/intermediate";

const INT_MIN = -0x8000_0000;
const INT64_LIMIT = 2 ** 63;

/** A float's whole part; one that does not fit becomes the lowest value, as it does on x86. */
function truncate(value: number, kind: ScalarKind): bigint {
  if (kind === "uint64" && value >= 0 && value < 2 * INT64_LIMIT) return BigInt(Math.trunc(value));
  const limit = kind === "uint" || SCALARS[kind].bits === 64 ? INT64_LIMIT : -INT_MIN;
  return BigInt(Math.abs(value) < limit ? Math.trunc(value) : -limit);
}

function wrapBig(value: bigint, kind: ScalarKind): Scalar {
  const { category, bits } = SCALARS[kind];
  const wrapped = category === "signed" ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);
  return bits === 64 ? wrapped : Number(wrapped);
}

/** Converts as a constructor does. The value's own JavaScript type says what it was. */
export function convertValue(value: Scalar, kind: ScalarKind): Scalar {
  const { category } = SCALARS[kind];
  if (category === "bool") return Number(value) !== 0;
  if (category === "float") return typeof value === "string" ? value : Number(value);
  if (typeof value === "bigint") return wrapBig(value, kind);
  const number = Number(value);
  if (number === (number | 0) || number === number >>> 0) {
    if (kind === "int") return number | 0;
    if (kind === "uint") return number >>> 0;
    return wrapBig(BigInt(number), kind);
  }
  return wrapBig(truncate(number, kind), kind);
}

function floatOperation(op: BinaryOperator, a: number, b: number): number | null {
  switch (op) {
    case "add":
      return a + b;
    case "subtract":
      return a - b;
    case "multiply":
      return a * b;
    case "divide":
      return a / (b === 0 ? 0 : b);
    case "modulo":
      return a % b;
    default:
      return null;
  }
}

function integerOperation(op: BinaryOperator, a: bigint, b: bigint, kind: ScalarKind) {
  const { category, bits } = SCALARS[kind];
  switch (op) {
    case "add":
      return a + b;
    case "subtract":
      return a - b;
    case "multiply":
      return a * b;
    case "divide":
      return b === 0n ? (1n << BigInt(category === "signed" ? bits - 1 : bits)) - 1n : a / b;
    case "modulo":
      return b === 0n ? a : a % b;
    case "shiftLeft":
      return a << (b & (bits === 64 ? 63n : 31n));
    case "shiftRight":
      return a >> (b & (bits === 64 ? 63n : 31n));
    case "bitwiseAnd":
      return a & b;
    case "bitwiseOr":
      return a | b;
    case "bitwiseXor":
      return a ^ b;
    default:
      return null;
  }
}

/** Applies an operator to one pair of components of that kind. Null when it does not apply. */
export function applyOperator(
  op: BinaryOperator,
  a: Scalar,
  b: Scalar,
  kind: ScalarKind,
): Scalar | null {
  // A NaN that is held as text must not compare as text.
  if (typeof a === "string") a = NaN;
  switch (op) {
    case "equal":
      return a === b;
    case "notEqual":
    case "logicalXor":
      return a !== b;
    case "less":
      return a < b;
    case "greater":
      return a > b;
    case "lessOrEqual":
      return a <= b;
    case "greaterOrEqual":
      return a >= b;
    case "logicalAnd":
      return a && b;
    case "logicalOr":
      return a || b;
  }
  const { category } = SCALARS[kind];
  if (category === "float") return floatOperation(op, Number(a), Number(b));
  const result = integerOperation(op, BigInt(a), BigInt(b), kind);
  return result === null ? null : convertValue(result, kind);
}
