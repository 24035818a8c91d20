/** Conversions between kinds of component. The shape stays as it is. */
import { constantNode, convertNode } from "../tree/create.js";
import type { Constant, Expression } from "../tree/expression.js";
import { withScalar } from "../types/create.js";
import { SPEC_CONSTANT } from "../types/qualifier.js";
import { isNumeric } from "../types/query.js";
import { isFloatKind, type ScalarKind } from "../types/scalar.js";
import type { Type } from "../types/type.js";
import { isSpecConstant } from "./constants.js";
import { convertValue } from "./fold/scalars.js";
import { isFloating } from "./qualifiers.js";

/** A numeric or parameterized type with other components. */
export function withComponents(type: Type, kind: ScalarKind): Type {
  if (isNumeric(type)) return withScalar(type, kind);
  return type.kind === "parameterized" ? { ...type, scalar: kind } : type;
}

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
  if (!("rows" in type || type.kind === "parameterized") || type.scalar === kind) return operand;
  return operand.kind === "constant" ? foldConversion(operand, kind) : conversionOf(operand, kind);
}
