import type { Expression } from "./expression.js";
import type { Node } from "./statement.js";

export function isExpression(node: Node): node is Expression {
  return "type" in node;
}

/** Pushes a node's children last to first, so that a stack gives them back in source order. */
function pushChildren(node: Node, stack: (Node | null)[]): void {
  switch (node.kind) {
    case "symbol":
    case "constant":
      return;
    case "unary":
    case "convert":
      stack.push(node.operand);
      return;
    case "binary":
    case "assign":
      stack.push(node.right, node.left);
      return;
    case "index":
      stack.push(node.index, node.base);
      return;
    case "member":
    case "swizzle":
      stack.push(node.base);
      return;
    case "conditional":
    case "if":
      stack.push(node.whenFalse, node.whenTrue, node.condition);
      return;
    case "construct":
    case "call":
    case "builtin":
      return pushReversed(node.args, stack);
    case "compound":
      return pushReversed(node.steps, stack);
    case "sequence":
      return pushReversed(node.statements, stack);
    case "declaration":
      stack.push(node.initializer);
      return;
    case "switch":
      stack.push(node.body, node.selector);
      return;
    case "loop":
      stack.push(node.step, node.body, node.condition);
      return;
    case "case":
    case "branch":
      stack.push(node.value);
      return;
    case "function":
      stack.push(node.body);
  }
}

function pushReversed(nodes: readonly Node[], stack: (Node | null)[]): void {
  for (let i = nodes.length - 1; i >= 0; i--) stack.push(nodes[i]);
}

/**
 * Visits every node, parents first, without recursion: a tree may be 10,000 operators long.
 * Returning `false` skips a node's children.
 */
export function walkTree(root: Node, visit: (node: Node) => boolean | void): void {
  const stack: (Node | null)[] = [root];
  while (stack.length > 0) {
    const node = stack.pop();
    if (node && visit(node) !== false) pushChildren(node, stack);
  }
}

/** The expression under all indexes, members and swizzles. */
export function accessRoot(expression: Expression): Expression {
  while ("base" in expression) expression = expression.base;
  return expression;
}
