/** Folds operators whose operands are constants. The result stands where its first operand did. */
import {
  constantNode,
  isNumeric,
  isFloatKind,
  type BinaryOperator,
  type UnaryOperator,
  type Constant,
  type Scalar,
  type ScalarKind,
  type NumericType,
  type Type,
} from "@x/intermediate";
import { hasPrecision, higherPrecision } from "../precision.js";
import { applyOperator, convertValue } from "./scalars.js";

export function negateValue(value: Scalar, kind: ScalarKind): Scalar {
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
  if (!fold || !isNumeric(type)) return null;
  const values = operand.values.map((value) => fold(value, type.scalar));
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
    return [left.values.every((value, i) => value === right.values[i]) === (op === "equal")];
  }
  return isNumeric(left.type) ? numericValues(op, left.type, left, right) : null;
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
