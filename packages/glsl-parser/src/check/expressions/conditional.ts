/** The `?:` operator. */
import { sameType, type Expression } from "@x/intermediate";
import { buildConditional, convertScalars } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { commonKind } from "./conversions.js";
import { isCooperativeMatrix } from "./cooperative-types.js";
import { errorExpression, isError } from "./error.js";
import { checkCondition, checkExpression } from "./expression.js";
import * as messages from "./messages.js";
import { operandKind } from "./operand-types.js";
import { checkWholeValue } from "./whole-values.js";

export function checkConditional(context: Context, node: syntax.ConditionalExpression): Expression {
  const condition = checkCondition(context, node.condition);
  context.controlFlowDepth++;
  let whenTrue = checkExpression(context, node.whenTrue);
  let whenFalse = checkExpression(context, node.whenFalse);
  context.controlFlowDepth--;
  if (isError(condition) || isError(whenTrue) || isError(whenFalse))
    return errorExpression(node.at);
  const trueType = whenTrue.type;
  const falseType = whenFalse.type;
  const trueKind = operandKind(trueType);
  const falseKind = operandKind(falseType);
  const kind = trueKind && falseKind && commonKind(context, trueKind, falseKind);
  if (kind && !isCooperativeMatrix(trueType)) {
    whenTrue = convertScalars(whenTrue, kind);
    whenFalse = convertScalars(whenFalse, kind);
  }
  if (!sameType(whenTrue.type, whenFalse.type)) {
    context.log.report(messages.conditionalMismatch, node, trueType, falseType);
    return errorExpression(node.at);
  }
  if (!checkWholeValue(context, "?:", trueType, node)) return errorExpression(node.at);
  return buildConditional(condition, whenTrue, whenFalse, node.at);
}
