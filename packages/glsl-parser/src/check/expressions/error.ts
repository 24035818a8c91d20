import type { Position } from "@x/diagnostics";
import { constantNode, ERROR, type Expression } from "@x/intermediate/internal";
import type { Context } from "../context.js";

const MOST_SUGGESTIONS = 50;

/** Stands for an expression that was reported, so that nothing built on it is reported again. */
export function errorExpression(at: Position): Expression {
  return constantNode(ERROR, [0], at);
}

export function isError(expression: Expression): boolean {
  return expression.type === ERROR;
}

/** Each "did you mean" searches every name in scope, so a flood of errors goes without. */
export function isWorthSuggesting(context: Context): boolean {
  return context.log.errorCount <= MOST_SUGGESTIONS;
}
