/** The order in which binary operators evaluate their operands, and which ones they may skip. */
import { Flag, scalarKindOf, type Binary, type Expression } from "@x/intermediate";
import { Op, SelectionControl } from "@x/spirv/encoding";
import { type Context, markPosition } from "../context.js";
import {
  beginSelection,
  emit,
  endSelection,
  type Id,
  isConstant,
  typeBool,
} from "../module/index.js";
import { reserveId } from "../reserved-ids.js";
import { emitStatement } from "../statements/statement.js";
import { lowerType } from "../types/lower.js";
import { emitBinaryOperation, isComparison } from "./binary.js";
import { emitValue, isSpecialized, specConstantValue, specialize } from "./expression.js";

function isCheapLeaf(node: Expression): boolean {
  if (node.kind !== "symbol") return node.kind === "constant";
  switch (node.qualifier.storage) {
    case "temporary":
    case "global":
    case "const":
    case "uniform":
    case "in":
    case "inout":
    case "readOnly":
      return true;
    default:
      return false;
  }
}

/** Whether evaluating an operand has no effect and costs less than branching around it. */
function isCheap(node: Expression): boolean {
  if (isCheapLeaf(node)) return true;
  if (node.qualifier.flags & Flag.precise) return false;
  switch (node.kind) {
    case "unary":
      return node.op === "logicalNot" && isCheapLeaf(node.operand);
    case "convert":
      return isCheapLeaf(node.operand);
    case "binary":
      return (
        (isComparison(node.op) || node.op === "logicalXor") &&
        isCheapLeaf(node.left) &&
        isCheapLeaf(node.right)
      );
    case "index":
      return node.index.kind === "constant" && isCheapLeaf(node.base);
    case "member":
      return isCheapLeaf(node.base);
    case "builtin":
      return ["any", "all"].includes(node.op) && isCheapLeaf(node.args[0]);
    default:
      return false;
  }
}

function shortCircuits(context: Context, { shortCircuit, right }: Binary): boolean {
  return shortCircuit && !context.specializing && !isCheap(right);
}

/**
 * Whether the node is the outermost operation of a specialization constant. As in glslang, one
 * that short-circuits branches instead, between operands that are specialization constants.
 */
export function startsSpecializing(context: Context, node: Expression): boolean {
  if (context.specializing || !isSpecialized(node)) return false;
  return node.kind !== "binary" || !shortCircuits(context, node);
}

function negate(context: Context, value: Id): Id {
  return emit(context, Op.LogicalNot, typeBool(context), [value]);
}

function negatedLeft(context: Context, node: Binary, left: Id): Id {
  const specializes = isSpecialized(node) && isConstant(context, left);
  return specializes ? specialize(context, negate, left) : negate(context, left);
}

/** A part of a specialization constant is one too, if it is an operand of one. */
function emitOperand(context: Context, node: Binary, operand: Expression): Id {
  const isPart = isSpecialized(node) && "base" in operand;
  return isPart ? specConstantValue(context, operand) : emitValue(context, operand);
}

function emitShortCircuit(context: Context, node: Binary, left: Id): Id {
  const bool = typeBool(context);
  const needsRight = node.op === "logicalOr" ? negatedLeft(context, node, left) : left;
  const leftBlock = context.code.label;
  const selection = beginSelection(context, needsRight, SelectionControl.None);
  const right = emitOperand(context, node, node.right);
  const rightBlock = context.code.label;
  endSelection(context, selection);
  return emit(context, Op.Phi, bool, [left, leftBlock, right, rightBlock]);
}

function applyOperator(context: Context, node: Binary, left: Id): Id {
  if (shortCircuits(context, node)) return emitShortCircuit(context, node, left);
  const right = emitValue(context, node.right);
  const type = lowerType(context, node.type);
  const kind = scalarKindOf(node.left.type);
  return emitBinaryOperation(context, node, node.op, type, left, right, kind);
}

/** A sum may have thousands of terms, so the left operands are followed with a loop. */
export function emitBinary(context: Context, node: Binary): Id {
  if (node.op === "comma") {
    emitStatement(context, node.left);
    return emitValue(context, node.right);
  }
  const chain = [node];
  let first = node.left;
  while (first.kind === "binary" && first.op !== "comma") {
    if (startsSpecializing(context, first)) break;
    chain.push(first);
    first = first.left;
  }
  markPosition(context, chain[chain.length - 1].at);
  for (const link of chain)
    if (shortCircuits(context, link)) reserveId("short-circuit result", typeBool(context));
  let value = emitOperand(context, chain[chain.length - 1], first);
  for (let i = chain.length - 1; i >= 0; i--) value = applyOperator(context, chain[i], value);
  return value;
}
