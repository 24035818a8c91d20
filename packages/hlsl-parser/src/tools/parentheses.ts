/** Says where an edited expression needs parentheses to keep its place in the tree. */
import { PRECEDENCE } from "../parser/expressions.js";
import type { Node } from "../syntax/index.js";

// The binary operators come between the conditional and the prefix operators.
const COMMA = -2;
const ASSIGNMENT = -1;
const CONDITIONAL = 0;
const PREFIX = 12;
const POSTFIX = 13;

function precedenceOf(node: Node): number {
  if (node.kind === "binary") return PRECEDENCE[node.operator] ?? COMMA;
  if (node.kind === "prefix" || node.kind === "cast") return PREFIX;
  return node.kind === "conditional"
    ? CONDITIONAL
    : node.kind === "assignment"
      ? ASSIGNMENT
      : POSTFIX;
}

/** The loosest expression that may stand in a field. */
function weakestIn(parent: Node, field: string): number {
  switch (field) {
    case "left":
      return precedenceOf(parent);
    case "right":
      return precedenceOf(parent) + (parent.kind === "binary" ? 1 : 0);
    case "operand":
      return parent.kind === "postfix" ? POSTFIX : PREFIX;
    case "object":
    case "callee":
      return POSTFIX;
    case "condition":
      return parent.kind === "conditional" ? CONDITIONAL + 1 : COMMA;
    case "whenFalse":
    case "arguments":
    case "elements":
    case "initializer":
    case "defaultValue":
      return ASSIGNMENT;
    default:
      return COMMA;
  }
}

export function needsParentheses(child: Node, parent: Node, field: string): boolean {
  return precedenceOf(child) < weakestIn(parent, field);
}
