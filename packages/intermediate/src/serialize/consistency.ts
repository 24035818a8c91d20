/** What the shape of a row cannot promise, and later stages rely on. */
import type { Expression } from "../tree/expression.js";
import type { Node } from "../tree/statement.js";
import { isExpression } from "../tree/walk.js";
import { componentCount, hasMembers, indexedType, isNumeric } from "../types/query.js";
import { Damage } from "./codec.js";

export function asExpression(node: Node): Expression {
  if (!isExpression(node))
    throw new Damage(`expected an expression, found a node of kind ${node.kind}`);
  return node;
}

function problemOf(node: Node): string | false {
  switch (node.kind) {
    case "constant":
      return (
        isNumeric(node.type) &&
        node.values.length < componentCount(node.type) &&
        "too few values for the type"
      );
    case "member": {
      const { type } = node.base;
      // A reference's block may not have been read yet.
      const fits =
        type.kind === "reference" || (hasMembers(type) && node.member < type.members.length);
      return !fits && `the base has no member ${node.member}`;
    }
    case "index":
      return (
        !indexedType(node.base.type) &&
        node.base.type.kind !== "scalar" &&
        "the base cannot be indexed"
      );
    case "swizzle": {
      const { type } = node.base;
      return (
        isNumeric(type) &&
        node.components.some((component) => component >= type.rows) &&
        "a component is out of range"
      );
    }
    default:
      return false;
  }
}

export function checkNode(node: Node): Node {
  const problem = problemOf(node);
  if (problem) throw new Damage(problem);
  return node;
}
