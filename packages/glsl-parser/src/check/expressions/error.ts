import type { Position } from "@x/diagnostics";
import { constantNode, ERROR, type Expression } from "@x/intermediate";

/** Stands for an expression that was reported, so that nothing built on it is reported again. */
export function errorExpression(at: Position): Expression {
  return constantNode(ERROR, [0], at);
}

export function isError(expression: Expression): boolean {
  return expression.type === ERROR;
}
