/** Holds an operator or a built-in function to its row in the table of operations. */
import { operationType } from "../operations/operation.js";
import { operandsOf, operationOf, type Operating } from "../operations/table.js";
import type { Expression } from "../tree/expression.js";
import { accessRoot } from "../tree/walk.js";
import { isNumeric } from "../types/query.js";
import { spellType } from "../types/spelling.js";
import type { Type } from "../types/type.js";
import { componentKind, fits, isOfClass, isSingle, sameComponents, sameShape } from "./types.js";

/** Whether it names memory, which may be behind a reference. */
export function isPlace(node: Expression): boolean {
  const { kind } = accessRoot(node);
  return node.kind === "symbol" || (kind !== "constant" && "base" in node) || kind === "compound";
}

function fitsSignature(node: Operating, args: readonly Expression[]): boolean {
  const { result, operands, rest } = operationType(operationOf(node));
  if (args.length > operands.length && !rest) return false;
  if (args.length < operands.length && !operands[args.length].optional) return false;
  let widest = args[0]?.type;
  const matches = (type: Type, word: string): boolean => {
    if (word !== "=") return isOfClass(type, word);
    if (componentKind(widest) === null) return fits(type, widest);
    if (!sameComponents(type, widest)) return false;
    if (isSingle(widest)) widest = type;
    return isSingle(type) || sameShape(type, widest);
  };
  if (!args.every(({ type }, i) => matches(type, (operands[i] ?? rest).type))) return false;
  if (result !== "=") return isOfClass(node.type, result);
  return sameComponents(node.type, widest) && sameShape(node.type, widest);
}

/** A vector is a row on the left of a product, and a column on its right. */
function fitsProduct(op: string, left: Type, right: Type): boolean {
  if (op !== "vectorTimesMatrix" && op !== "matrixTimesVector" && op !== "matrixTimesMatrix")
    return true;
  if (!isNumeric(left) || !isNumeric(right)) return true;
  const inner = left.kind === "matrix" ? left.columns : left.rows;
  return left.scalar === right.scalar && inner === right.rows;
}

export function operationProblem(node: Operating): string | false {
  if (!operationOf(node)) return `there is no operation '${node.op}'`;
  const args = operandsOf(node);
  const isTyped =
    fitsSignature(node, args) &&
    (!("left" in node) || fitsProduct(node.op, node.left.type, node.right.type)) &&
    (node.kind !== "assign" || node.op !== "assign" || fits(node.left.type, node.right.type));
  if (!isTyped) {
    const types = args.map(({ type }) => spellType(type)).join(", ");
    return `'${node.op}' cannot make ${spellType(node.type)} of (${types})`;
  }
  const { operands } = operationType(operationOf(node));
  if (args.some((arg, i) => i < operands.length && operands[i].direction !== "in" && !isPlace(arg)))
    return `'${node.op}' writes to an operand that is not a place`;
  if (node.kind !== "binary" || !node.shortCircuit) return false;
  const canSkip = (node.op === "logicalAnd" || node.op === "logicalOr") && isSingle(node.type);
  return !canSkip && `'${node.op}' on ${spellType(node.type)} cannot short-circuit`;
}
