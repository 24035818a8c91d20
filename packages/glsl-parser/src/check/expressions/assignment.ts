/** Assignments (GLSL 5.8). */
import type { Report } from "@x/diagnostics";
import {
  isNumeric,
  sameType,
  spellType,
  type AssignmentOperator,
  type Expression,
  type Type,
} from "@x/intermediate";
import { buildAssignment, convertScalars } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { checkOperatorUse } from "./binary.js";
import { convertImplicitly, convertsKind } from "./conversions.js";
import { isCooperativeMatrix } from "./cooperative-types.js";
import { errorExpression, isError } from "./error.js";
import { checkExpression, checkOperand } from "./expression.js";
import { checkWritable, warnIfWriteOnly } from "./lvalues.js";
import * as messages from "./messages.js";
import { chooseOperator, operandKind, OPERATORS, resultType } from "./operand-types.js";
import { referenceArithmetic } from "./references.js";
import { requireArithmetic } from "../types/small-types.js";
import { checkWholeValue } from "./whole-values.js";

/** Points out the constructor that would do what no implicit conversion does. */
export function suggestConstructor(report: Report, from: Type, to: Type): void {
  if (isNumeric(from) && isNumeric(to) && from.rows === to.rows && from.columns === to.columns) {
    report.note(`convert it explicitly: ${spellType(to)}(...)`);
  }
}

function checkPlain(
  context: Context,
  node: syntax.AssignmentExpression,
  left: Expression,
  right: Expression,
): Expression {
  const { type } = left;
  if (!isNumeric(type)) {
    if (!checkWholeValue(context, "=", type, node)) return errorExpression(node.at);
    requireArithmetic(context, type, "copying a structure or an array", node);
  }
  const converted = convertImplicitly(context, right, type);
  if (converted) return buildAssignment("assign", left, converted, node.at);
  const report = context.log.report(messages.assignmentMismatch, node, right.type, type);
  suggestConstructor(report, right.type, type);
  return errorExpression(node.at);
}

function applyCompound(
  context: Context,
  node: syntax.AssignmentExpression,
  left: Expression,
  right: Expression,
): Expression | null {
  const row = OPERATORS[node.operator.slice(0, -1) as syntax.BinaryOperator];
  if (!checkOperatorUse(context, row, left, right, node)) return errorExpression(node.at);
  if (left.type.kind === "reference") {
    const sum = referenceArithmetic(context, row.op, left, right, node);
    return sum?.type === left.type ? buildAssignment("assign", left, sum, node.at) : null;
  }
  const from = operandKind(right.type);
  const to = operandKind(left.type);
  if (from && to && from !== to && row.family !== "shift") {
    if (!convertsKind(context, from, to) || isCooperativeMatrix(right.type)) return null;
    right = convertScalars(right, to);
  }
  const op = chooseOperator(row, left.type, right.type);
  const type = resultType(row, op, left.type, right.type);
  if (!type || !sameType(type, left.type)) return null;
  return buildAssignment(op as AssignmentOperator, left, right, node.at);
}

export function checkAssignment(context: Context, node: syntax.AssignmentExpression): Expression {
  const left = checkOperand(context, node.left);
  const right = checkExpression(context, node.right);
  if (!checkWritable(context, left, node) || isError(right)) return errorExpression(node.at);
  if (node.operator === "=") return checkPlain(context, node, left, right);
  warnIfWriteOnly(context, left, node);
  const result = applyCompound(context, node, left, right);
  if (result) return result;
  context.log.report(messages.binaryOperands, node, node.operator, left.type, right.type);
  return errorExpression(node.at);
}
