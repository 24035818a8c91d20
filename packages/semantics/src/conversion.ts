/** Conversions between kinds of component. The shape stays as it is. */
import {
  constantNode,
  convertNode,
  isFloatKind,
  isNumeric,
  isSpecConstant,
  SPEC_CONSTANT,
  withComponents,
  type Constant,
  type Expression,
  type ScalarKind,
} from "@x/intermediate";
import { convertValue } from "./fold/scalars.js";
import { isFloating } from "./qualifiers.js";

/** A conversion that is left to run time, even of a constant. */
export function conversionOf(operand: Expression, kind: ScalarKind): Expression {
  const type = withComponents(operand.type, kind);
  const node = convertNode(type, operand, operand.at);
  // OpSpecConstantOp converts among floats, and among integers and booleans, but not between them.
  if (isSpecConstant(operand) && isFloating(operand) === isFloatKind(kind)) {
    node.qualifier = SPEC_CONSTANT;
  }
  return node;
}

export function foldConversion(operand: Constant, kind: ScalarKind): Constant {
  const type = withComponents(operand.type, kind);
  const values = operand.values.map((value) => convertValue(value, kind));
  return constantNode(type, values, operand.at);
}

/** Converts a scalar, vector, matrix or cooperative value. Anything else comes back as it is. */
export function convertScalars(operand: Expression, kind: ScalarKind): Expression {
  const { type } = operand;
  if (!(isNumeric(type) || type.kind === "parameterized") || type.scalar === kind) return operand;
  return operand.kind === "constant" ? foldConversion(operand, kind) : conversionOf(operand, kind);
}
