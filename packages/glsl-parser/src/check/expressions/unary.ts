/** Prefix and postfix operators (GLSL 5.9). */
import {
  BOOL,
  isIntegerKind,
  isNumeric,
  scalarKindOf,
  type Expression,
  type Type,
  type UnaryOperator,
} from "@x/intermediate";
import { buildUnary } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { hasNoArithmetic } from "./conversions.js";
import { isCooperative, isCooperativeMatrix, isLongVector } from "./cooperative-types.js";
import { errorExpression, isError } from "./error.js";
import { checkExpression } from "./expression.js";
import { INTEGER_OPERATORS } from "./features.js";
import { checkWritable } from "./lvalues.js";
import * as messages from "./messages.js";
import { requireArithmetic } from "../types/small-types.js";

const PREFIX_OPERATORS: Record<syntax.UnaryOperator, UnaryOperator | null> = {
  "+": null,
  "-": "negate",
  "!": "logicalNot",
  "~": "bitwiseNot",
  "++": "preIncrement",
  "--": "preDecrement",
};

function applies(operator: syntax.UnaryOperator, type: Type): boolean {
  if (operator === "!")
    return type === BOOL || (isLongVector(type) && scalarKindOf(type) === "bool");
  if (!(isNumeric(type) || (type.kind === "parameterized" && isCooperative(type)))) return false;
  const { scalar } = type;
  if (!scalar || scalar === "bool" || hasNoArithmetic(scalar)) return false;
  if (operator !== "-" && operator !== "+" && isCooperativeMatrix(type)) return false;
  return operator !== "~" || isIntegerKind(scalar);
}

export function checkUnary(
  context: Context,
  node: syntax.UnaryExpression | syntax.PostfixExpression,
): Expression {
  const { operator, at } = node;
  const operand = checkExpression(context, node.operand);
  if (isError(operand)) return operand;
  if (operator === "~") requireFeature(context, INTEGER_OPERATORS, "'~'", node);
  if (!applies(operator, operand.type)) {
    context.log.report(messages.unaryOperand, node, operator, operand.type);
    return errorExpression(at);
  }
  requireArithmetic(context, operand.type, "computing", node);
  if (operator === "++" || operator === "--") checkWritable(context, operand, node);
  if (node.kind === "postfix") {
    return buildUnary(operator === "++" ? "postIncrement" : "postDecrement", operand, at);
  }
  const op = PREFIX_OPERATORS[operator];
  return op ? buildUnary(op, operand, at) : operand;
}
