/** Builds operators whose operands a checker has converted, and whose type it has found. */
import type { Position } from "@x/diagnostics";
import {
  assignNode,
  binaryNode,
  conditionalNode,
  unaryNode,
  Flag,
  SPEC_CONSTANT,
  withFlags,
  isConstantExpression,
  type AssignmentOperator,
  type BinaryOperator,
  type UnaryOperator,
  type Assignment,
  type Expression,
  type Type,
} from "@x/intermediate";
import { foldBinary, foldUnary } from "./fold/operators.js";
import { hasPrecision, higherPrecision, joinPrecision } from "./precision.js";
import { isFloating, resultQualifier } from "./qualifiers.js";

/** For the operators whose result has the operand's type. */
export function buildUnary(op: UnaryOperator, operand: Expression, at: Position): Expression {
  const folded = operand.kind === "constant" ? foldUnary(op, operand) : null;
  if (folded) return folded;
  const node = unaryNode(operand.type, op, operand, at);
  node.precision = operand.precision;
  const pure = op === "negate" || op === "logicalNot" || op === "bitwiseNot";
  const qualifier = resultQualifier(operand, operand, pure && !isFloating(operand));
  node.qualifier = withFlags(qualifier, operand.qualifier.flags & (Flag.precise | Flag.invariant));
  return node;
}

/** The count of a shift does not bear on the precision of its result. */
function setPrecision(node: Expression, op: string, left: Expression, right: Expression): void {
  if (op !== "shiftLeft" && op !== "shiftRight") joinPrecision(node, left, right);
  else if (hasPrecision(node.type)) node.precision = left.precision;
}

export function buildBinary(
  type: Type,
  op: BinaryOperator,
  left: Expression,
  right: Expression,
  at: Position,
): Expression {
  if (left.kind === "constant" && right.kind === "constant") {
    const folded = foldBinary(type, op, left, right);
    if (folded) return folded;
  }
  const node = binaryNode(type, op, left, right, at);
  setPrecision(node, op, left, right);
  if ((left.qualifier.flags | right.qualifier.flags) !== 0) {
    node.qualifier = resultQualifier(left, right, !isFloating(left));
  }
  return node;
}

export function buildAssignment(
  op: AssignmentOperator,
  left: Expression,
  right: Expression,
  at: Position,
): Assignment {
  const node = assignNode(left.type, op, left, right, at);
  node.precision =
    op === "assign" && left.type.kind === "vector" ? right.precision : left.precision;
  if (op === "assign" && left.qualifier.storage === "output" && right.kind === "symbol") {
    node.qualifier = withFlags(node.qualifier, right.qualifier.flags & Flag.precise);
  }
  setPrecision(node, op, left, right);
  return node;
}

/** A sequence is never a constant expression, so it is not folded. */
export function buildComma(left: Expression, right: Expression, at: Position): Expression {
  const node = binaryNode(right.type, "comma", left, right, at);
  node.precision = right.precision;
  return node;
}

/** The condition is a boolean scalar, and both values have one type. */
export function buildConditional(
  condition: Expression,
  whenTrue: Expression,
  whenFalse: Expression,
  at: Position,
): Expression {
  const constant =
    isConstantExpression(condition) &&
    isConstantExpression(whenTrue) &&
    isConstantExpression(whenFalse);
  if (condition.kind === "constant" && whenTrue.kind === "constant") {
    if (whenFalse.kind === "constant") return condition.values[0] ? whenTrue : whenFalse;
  }
  const node = conditionalNode(whenTrue.type, condition, whenTrue, whenFalse, at);
  node.precision = higherPrecision(whenTrue.precision, whenFalse.precision);
  if (constant) node.qualifier = SPEC_CONSTANT;
  return node;
}
