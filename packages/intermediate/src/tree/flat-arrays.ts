/** Vulkan's arrays of resources have one dimension, so `t[i][j]` becomes `t[i * n + j]`. */
import { changed } from "../copy.js";
import { arrayType, createType, UINT } from "../types/create.js";
import { Flag, withFlags } from "../types/qualifier.js";
import { elementCount, innermostElement, scalarKindOf } from "../types/query.js";
import type { ArrayType, Type } from "../types/type.js";
import { binaryNode, constantNode, convertNode } from "./create.js";
import type { Expression, Index } from "./expression.js";
import { integerValue } from "./query.js";

export function flatArray(type: Type): ArrayType {
  const size = type.kind === "array" && type.size === 0 ? 0 : elementCount(type);
  return createType(arrayType(innermostElement(type), size), { runtimeSized: size === 0 });
}

function asUint(index: Expression): Expression {
  if (scalarKindOf(index.type) === "uint") return index;
  const value = integerValue(index);
  if (value === null) return convertNode(UINT, index, index.at);
  return constantNode(UINT, [value >>> 0], index.at);
}

function combine(op: "add" | "multiply", left: Expression, right: Expression): Expression {
  const [a, b] = [integerValue(left), integerValue(right)];
  if (a === null || b === null) return binaryNode(UINT, op, left, right, right.at);
  return constantNode(UINT, [(op === "add" ? a + b : Math.imul(a, b)) >>> 0], left.at);
}

function position({ base, index, at }: Index): Expression {
  const own = asUint(index);
  if (base.kind !== "index" || base.type.kind !== "array") return own;
  const size = constantNode(UINT, [base.type.size], at);
  return combine("add", combine("multiply", position(base), size), own);
}

/** It is non-uniform if any of the indexes is. */
export function flatIndex(element: Index): Expression {
  const index = position(element);
  if (!(element.qualifier.flags & Flag.nonUniform)) return index;
  return changed(index, { qualifier: withFlags(index.qualifier, Flag.nonUniform) });
}
