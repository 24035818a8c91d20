import type { Expression, Index, MemberAccess, Swizzle } from "./expression.js";
import type { Node } from "./statement.js";

export function isExpression(node: Node): node is Expression {
  return "type" in node;
}

/** Gives a node's first child, and pushes the others so that the stack returns them in source order. */
function descend(node: Node, stack: (Node | null)[]): Node | null {
  switch (node.kind) {
    case "symbol":
    case "constant":
      return null;
    case "binary":
    case "assign":
      stack.push(node.right);
      return node.left;
    case "index":
      stack.push(node.index);
      return node.base;
    case "member":
    case "swizzle":
      return node.base;
    case "construct":
    case "call":
    case "builtin":
      return descendInto(node.args, stack);
    case "sequence":
      return descendInto(node.statements, stack);
    case "unary":
    case "convert":
      return node.operand;
    case "case":
    case "branch":
      return node.value;
    case "conditional":
    case "if":
      stack.push(node.whenFalse, node.whenTrue);
      return node.condition;
    case "compound":
      return descendInto(node.steps, stack);
    case "declaration":
      return node.initializer;
    case "switch":
      stack.push(node.body);
      return node.selector;
    case "loop":
      stack.push(node.step, node.body);
      return node.condition;
    case "function":
      return node.body;
  }
}

function descendInto(nodes: readonly Node[], stack: (Node | null)[]): Node | null {
  for (let i = nodes.length - 1; i > 0; i--) stack.push(nodes[i]);
  return nodes.length > 0 ? nodes[0] : null;
}

/**
 * Visits every node, parents first, without recursion: a tree may be 10,000 operators long.
 * Returning `false` skips a node's children.
 */
export function walkTree(root: Node, visit: (node: Node) => boolean | void): void {
  const stack: (Node | null)[] = [root];
  while (stack.length > 0) {
    let node = stack.pop();
    while (node && visit(node) !== false) node = descend(node, stack);
  }
}

export function isAccess(node: Expression): node is Index | MemberAccess | Swizzle {
  const { kind } = node;
  return kind === "index" || kind === "member" || kind === "swizzle";
}

/** The expression under all indexes, members and swizzles. */
export function accessRoot(expression: Expression): Expression {
  while (isAccess(expression)) expression = expression.base;
  return expression;
}
