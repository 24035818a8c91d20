/** Questions about an expression. A constant one is folded, or specialized later. */
import { Flag } from "../types/qualifier.js";
import { isIntegerKind } from "../types/scalar.js";
import type { Expression } from "./expression.js";

export function isSpecConstant(expression: Expression): boolean {
  return (expression.qualifier.flags & Flag.specConstant) !== 0;
}

/** A folded constant or a specialization constant. */
export function isConstantExpression(expression: Expression): boolean {
  return expression.kind === "constant" || isSpecConstant(expression);
}

export function isNonUniform(expression: Expression): boolean {
  return (expression.qualifier.flags & Flag.nonUniform) !== 0;
}

/** The value of a folded integer scalar. */
export function integerValue(expression: Expression): number | null {
  if (expression.kind !== "constant") return null;
  const { type, values } = expression;
  return type.kind === "scalar" && isIntegerKind(type.scalar) ? Number(values[0]) : null;
}
