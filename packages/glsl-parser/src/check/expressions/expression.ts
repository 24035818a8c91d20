/** Lowers an expression of the syntax tree to a typed one. */
import { BOOL, integerValue, type Expression } from "@x/intermediate";
import { evaluateConstant } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { checkCall } from "../functions/calls.js";
import { checkAssignment } from "./assignment.js";
import { checkBinaryChain } from "./binary.js";
import { checkConditional } from "./conditional.js";
import { errorExpression, isError } from "./error.js";
import { checkIndex } from "./indexing.js";
import { checkLiteral, checkString } from "./literals.js";
import { checkReadable } from "./lvalues.js";
import { checkMember } from "./members.js";
import * as messages from "./messages.js";
import { checkName } from "./names.js";
import { isIntegerScalar } from "./operand-types.js";
import { checkUnary } from "./unary.js";

function lower(context: Context, node: syntax.Expression): Expression {
  switch (node.kind) {
    case "identifier":
      return checkName(context, node);
    case "literal":
      return checkLiteral(context, node);
    case "binary":
    case "sequence":
      return checkBinaryChain(context, node);
    case "member":
      return checkMember(context, node);
    case "call":
      return checkCall(context, node);
    case "assignment":
      return checkAssignment(context, node);
    case "parenthesized":
      return checkOperand(context, node.expression);
    case "index":
      return checkIndex(context, node);
    case "unary":
    case "postfix":
      return checkUnary(context, node);
    case "conditional":
      return checkConditional(context, node);
    case "string":
      return checkString(context, node);
    case "error":
      return errorExpression(node.at);
  }
}

/** For a place where the expression is not necessarily read: it may be written, or selected from. */
export function checkOperand(context: Context, node: syntax.Expression): Expression {
  const value = lower(context, node);
  context.recorder?.types.set(node, value.type);
  return value;
}

/** An expression whose value is used. */
export function checkExpression(context: Context, node: syntax.Expression): Expression {
  const value = checkOperand(context, node);
  if (context.declarations.hasUnreadable) checkReadable(context, value, node);
  return value;
}

export function checkCondition(context: Context, node: syntax.Expression): Expression {
  const value = checkExpression(context, node);
  if (value.type === BOOL || isError(value)) return value;
  context.log.report(messages.conditionType, node, value.type);
  return errorExpression(node.at);
}

/** `what` is a sentence's subject: "a case label". */
export function checkInteger(context: Context, node: syntax.Expression, what: string): Expression {
  const value = checkExpression(context, node);
  if (isIntegerScalar(value.type) || isError(value)) return value;
  context.log.report(messages.integerNeeded, node, what, value.type);
  return errorExpression(node.at);
}

/** The value of a constant integer expression; null once something else has been reported. */
export function constantInteger(
  context: Context,
  node: syntax.Expression,
  what = "this value",
): number | null {
  const value = checkInteger(context, node, what);
  const constant = evaluateConstant(value);
  if (!constant) context.log.report(messages.constantNeeded, node, what);
  return constant && integerValue(constant);
}
