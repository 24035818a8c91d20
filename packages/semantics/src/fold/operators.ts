/** Folds operators whose operands are constants. The result stands where its first operand did. */
import {
  constantNode,
  isFloatKind,
  type BinaryOperator,
  type UnaryOperator,
  type Constant,
  type Scalar,
  type ScalarKind,
  type NumericType,
  type Type,
  bitsOfNan,
  isNanWithBits,
  nanWithBits,
  numericShapeOf,
} from "@x/intermediate";
import { hasPrecision, higherPrecision } from "../precision.js";
import { applyOperator, convertValue } from "./scalars.js";

export function negateValue(value: Scalar, kind: ScalarKind): Scalar {
  if (isNanWithBits(value)) return nanWithBits(bitsOfNan(value, 64) ^ (1n << 63n), 64);
  return isFloatKind(kind) ? -Number(value) : convertValue(-BigInt(value), kind);
}

const UNARY_FOLDS: Partial<Record<UnaryOperator, (value: Scalar, kind: ScalarKind) => Scalar>> = {
  negate: negateValue,
  logicalNot: (value) => !value,
  bitwiseNot: (value, kind) => convertValue(~BigInt(value), kind),
};

export function foldUnary(op: UnaryOperator, operand: Constant): Constant | null {
  const fold = UNARY_FOLDS[op];
  const { type } = operand;
  const shape = numericShapeOf(type);
  if (!fold || !shape) return null;
  const values = operand.values.map((value) => fold(value, shape.scalar));
  const node = constantNode(type, values, operand.at);
  node.precision = operand.precision;
  return node;
}

/** A matrix product, where the left operand has `rows` rows. Values are stored by column. */
function product(left: readonly Scalar[], rows: number, right: readonly Scalar[]): number[] {
  const inner = left.length / rows;
  const values: number[] = [];
  for (let start = 0; start < right.length; start += inner) {
    for (let row = 0; row < rows; row++) {
      let sum = 0;
      for (let k = 0; k < inner; k++)
        sum += Number(left[k * rows + row]) * Number(right[start + k]);
      values.push(sum);
    }
  }
  return values;
}

/** An operand of one component applies to each component of the other. */
export function componentWise(
  op: BinaryOperator,
  left: readonly Scalar[],
  right: readonly Scalar[],
  kind: ScalarKind,
): Scalar[] | null {
  const values: Scalar[] = [];
  const count = Math.max(left.length, right.length);
  for (let i = 0; i < count; i++) {
    const value = applyOperator(op, left[i] ?? left[0], right[i] ?? right[0], kind);
    if (value === null) return null;
    values.push(value);
  }
  return values;
}

function numericValues(op: BinaryOperator, type: NumericType, left: Constant, right: Constant) {
  switch (op) {
    case "matrixTimesMatrix":
    case "matrixTimesVector":
      return product(left.values, type.rows, right.values);
    case "vectorTimesMatrix":
      return product(left.values, 1, right.values);
    case "vectorTimesScalar":
    case "matrixTimesScalar":
      return componentWise("multiply", left.values, right.values, type.scalar);
    default:
      return componentWise(op, left.values, right.values, type.scalar);
  }
}

function binaryValues(type: Type, op: BinaryOperator, left: Constant, right: Constant) {
  if (type.kind === "scalar" && (op === "equal" || op === "notEqual")) {
    return [
      left.values.every((value, i) => typeof value !== "string" && value === right.values[i]) ===
        (op === "equal"),
    ];
  }
  const shape = numericShapeOf(left.type);
  return shape && numericShapeOf(right.type) && numericValues(op, shape, left, right);
}

export function foldBinary(
  type: Type,
  op: BinaryOperator,
  left: Constant,
  right: Constant,
): Constant | null {
  const values = binaryValues(type, op, left, right);
  if (!values) return null;
  const node = constantNode(type, values, left.at);
  if (op === "shiftLeft" || op === "shiftRight") node.precision = left.precision;
  else if (hasPrecision(type)) node.precision = higherPrecision(left.precision, right.precision);
  return node;
}
