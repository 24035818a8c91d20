/** Binary operators and the comma. */
import type { Position } from "@x/diagnostics";
import { isNumeric, type Expression, type NumericType, type Type } from "@x/intermediate";
import {
  arithmeticType,
  buildBinary,
  buildComma,
  convertScalars,
  productOperator,
} from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { commonKind } from "./conversions.js";
import { isCooperativeMatrix } from "./cooperative-types.js";
import { errorExpression, isError } from "./error.js";
import { checkExpression } from "./expression.js";
import { INTEGER_OPERATORS } from "./features.js";
import * as messages from "./messages.js";
import {
  chooseOperator,
  operandKind,
  OPERATORS,
  resultType,
  type OperatorRow,
} from "./operand-types.js";
import { referenceArithmetic } from "./references.js";
import { checkSamplerPlace } from "./sampler-constructors.js";
import { requireArithmetic } from "../types/small-types.js";
import { checkWholeValue } from "./whole-values.js";

export type Chain = syntax.BinaryExpression | syntax.SequenceExpression;

/** The checks that an operator shares with its compound assignment. */
export function checkOperatorUse(
  context: Context,
  row: OperatorRow,
  left: Expression,
  right: Expression,
  node: syntax.BinaryExpression | syntax.AssignmentExpression,
): boolean {
  if (context.version < 130 && (row.family === "integer" || row.family === "shift")) {
    requireFeature(context, INTEGER_OPERATORS, `'${node.operator}'`, node);
  }
  if (!context.storesSmallTypes) return true;
  return (
    requireArithmetic(context, left.type, "computing", node) &&
    requireArithmetic(context, right.type, "computing", node)
  );
}

function applyOperator(
  context: Context,
  row: OperatorRow,
  left: Expression,
  right: Expression,
  at: Position,
): Expression | null {
  const leftKind = operandKind(left.type);
  const rightKind = operandKind(right.type);
  if (leftKind && rightKind && leftKind !== rightKind && row.family !== "shift") {
    const kind = commonKind(context, leftKind, rightKind);
    if (!kind) return null;
    if (isCooperativeMatrix(left.type) || isCooperativeMatrix(right.type)) return null;
    left = convertScalars(left, kind);
    right = convertScalars(right, kind);
  }
  const leftType = left.type;
  const rightType = right.type;
  const op = chooseOperator(row, leftType, rightType);
  const type = resultType(row, op, leftType, rightType);
  const node = type && buildBinary(type, op, left, right, at);
  if (node?.kind === "binary") node.shortCircuit = op === "logicalAnd" || op === "logicalOr";
  return node;
}

function isOfFloats(type: Type): type is NumericType {
  return isNumeric(type) && type.scalar === "float";
}

function checkBinary(
  context: Context,
  node: syntax.BinaryExpression,
  left: Expression,
  right: Expression,
): Expression {
  const { operator, at } = node;
  const row = OPERATORS[operator];
  const leftType = left.type;
  const rightType = right.type;
  // Most operators are arithmetic on floats, to which no other rule applies.
  if (row.family === "arithmetic" && isOfFloats(leftType) && isOfFloats(rightType)) {
    const op = row.op === "multiply" ? productOperator(leftType, rightType) : row.op;
    const type = arithmeticType(op, leftType, rightType);
    if (type) return buildBinary(type, op, left, right, at);
  }
  if (isError(left) || isError(right) || !checkOperatorUse(context, row, left, right, node)) {
    return errorExpression(at);
  }
  if (row.family === "equality" && !checkWholeValue(context, operator, leftType, node)) {
    return errorExpression(at);
  }
  const result =
    leftType.kind === "reference" || rightType.kind === "reference"
      ? referenceArithmetic(context, row.op, left, right, node)
      : applyOperator(context, row, left, right, at);
  if (result) return result;
  context.log.report(messages.binaryOperands, node, operator, leftType, rightType);
  return errorExpression(at);
}

function checkLink(context: Context, node: Chain, left: Expression): Expression {
  const right = checkExpression(context, node.right);
  if (node.kind === "binary") return checkBinary(context, node, left, right);
  checkSamplerPlace(context, right, node);
  // Only the first versions count a sequence among the constant expressions.
  if (context.version < 120 && left.kind === "constant" && right.kind === "constant") return right;
  return buildComma(left, right, node.at);
}

function isChain(node: syntax.Expression): node is Chain {
  const { kind } = node;
  return kind === "binary" || kind === "sequence";
}

/** Follows the left operands with a loop, because a sum may have thousands of terms. */
export function checkBinaryChain(context: Context, root: Chain): Expression {
  if (!isChain(root.left)) return checkLink(context, root, checkExpression(context, root.left));
  const { chains } = context;
  const outer = chains.length;
  let first: syntax.Expression = root;
  for (; isChain(first); first = first.left) chains.push(first);
  let value = checkExpression(context, first);
  while (chains.length > outer) {
    const link = chains.pop() as Chain;
    value = checkLink(context, link, value);
    context.recorder?.types.set(link, value.type);
  }
  return value;
}
