/** Binary operators and the comma. */
import type { Position } from "@x/diagnostics";
import type { Expression } from "@x/intermediate";
import { buildBinary, buildComma, convertScalars } from "@x/semantics";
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
import { hasStorageOnlyTypes, requireArithmetic } from "../types/small-types.js";
import { checkWholeValue } from "./whole-values.js";

type Chain = syntax.BinaryExpression | syntax.SequenceExpression;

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
  if (!hasStorageOnlyTypes(context)) return true;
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

function checkBinary(
  context: Context,
  node: syntax.BinaryExpression,
  left: Expression,
  right: Expression,
): Expression {
  const { operator, at } = node;
  const row = OPERATORS[operator];
  if (isError(left) || isError(right) || !checkOperatorUse(context, row, left, right, node)) {
    return errorExpression(at);
  }
  if (row.family === "equality" && !checkWholeValue(context, operator, left.type, node)) {
    return errorExpression(at);
  }
  const result =
    left.type.kind === "reference" || right.type.kind === "reference"
      ? referenceArithmetic(context, row.op, left, right, node)
      : applyOperator(context, row, left, right, at);
  if (result) return result;
  context.log.report(messages.binaryOperands, node, operator, left.type, right.type);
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
  const spine: Chain[] = [];
  let first: syntax.Expression = root;
  for (; isChain(first); first = first.left) spine.push(first);
  let value = checkExpression(context, first);
  for (let i = spine.length - 1; i >= 0; i--) {
    value = checkLink(context, spine[i], value);
    context.recorder?.types.set(spine[i], value.type);
  }
  return value;
}
