/** Looks up the definition of a node's operation, and what follows from it. */
import type { Assignment, Binary, BuiltinCall, Expression, Unary } from "../tree/expression.js";
import type { Node } from "../tree/statement.js";
import type { Variable } from "../tree/symbols.js";
import { walkTree } from "../tree/walk.js";
import { builtinActions, builtinOperations } from "./builtin.js";
import { operationType, type Operation } from "./operation.js";
import { assignmentOperators, binaryOperators, unaryActions, unaryOperators } from "./operators.js";

export type Operating = Unary | Binary | Assignment | BuiltinCall;

const TABLES: Record<Operating["kind"], () => Record<string, Operation>> = {
  unary: unaryOperators,
  binary: binaryOperators,
  assign: assignmentOperators,
  builtin: builtinOperations,
};

const built: Partial<Record<Operating["kind"], Record<string, Operation>>> = {};

export function isOperating(node: Node): node is Operating {
  const { kind } = node;
  return kind === "binary" || kind === "assign" || kind === "builtin" || kind === "unary";
}

export function operationOf({ kind, op }: Pick<Operating, "kind" | "op">): Operation {
  return (built[kind] ??= TABLES[kind]())[op];
}

export function operandsOf(node: Operating): readonly Expression[] {
  if (node.kind === "builtin") return node.args;
  return node.kind === "unary" ? [node.operand] : [node.left, node.right];
}

/** Whether a call may change the argument for this parameter. */
export function isOutputParameter({ role, qualifier: { storage } }: Variable): boolean {
  return storage === "out" || storage === "inout" || role === "this";
}

let actions: Record<string, Operation | undefined> | undefined;

/** The node's operation, if it writes anything. */
function actionOf(node: Node): Operation | undefined {
  if (node.kind !== "builtin" && node.kind !== "unary") return undefined;
  return (actions ??= { ...builtinActions(), ...unaryActions() })[node.op];
}

const NO_OUTPUTS: readonly Expression[] = [];

/** The operands that the node itself may write. An image's texels are not the operand's value. */
export function outputsOf(node: Node): readonly Expression[] {
  if (node.kind === "call")
    return node.args.filter((_, i) => isOutputParameter(node.callee.parameters[i]));
  if (node.kind === "assign") return [node.left];
  const action = actionOf(node);
  if (!action) return NO_OUTPUTS;
  const { operands, rest } = operationType(action);
  return operandsOf(node as Operating).filter((_, i) => (operands[i] ?? rest).direction !== "in");
}

/** Whether the node itself, apart from its operands, may change anything. Any call may. */
export function hasOwnEffect(node: Node): boolean {
  if (node.kind === "call" || node.kind === "branch" || node.kind === "assign") return true;
  const action = actionOf(node);
  return action !== undefined && (action.effect === "writes" || outputsOf(node).length > 0);
}

export function hasEffects(root: Node): boolean {
  let found = false;
  walkTree(root, (node) => !(found ||= hasOwnEffect(node)));
  return found;
}
