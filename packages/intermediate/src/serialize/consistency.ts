/** What the shape of a row cannot promise, and later stages rely on. */
import { imageType, matrixType, scalarType, simpleType, vectorType } from "../types/create.js";
import type { Expression } from "../tree/expression.js";
import type { Node } from "../tree/statement.js";
import { isExpression } from "../tree/walk.js";
import { componentCount, hasMembers, indexedType, isNumeric } from "../types/query.js";
import { SIMPLE_KINDS, type SimpleType, type Type } from "../types/type.js";
import { Damage } from "./codec.js";

function isSimple(type: Type): type is SimpleType {
  return SIMPLE_KINDS.some((kind) => kind === type.kind);
}

/** Stages compare these kinds by identity. */
export function internType(type: Type): Type {
  if (type.kind === "error") throw new Damage("the type of an expression that had an error");
  if (isSimple(type)) return simpleType(type.kind);
  switch (type.kind) {
    case "scalar":
      return scalarType(type.scalar);
    case "vector":
      return vectorType(type.scalar, type.rows);
    case "matrix":
      return matrixType(type.scalar, type.columns, type.rows);
    case "image":
      return imageType(type);
    default:
      return type;
  }
}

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
