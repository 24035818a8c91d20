/** Vulkan's arrays of resources have one dimension, so `t[i][j]` becomes `t[i * n + j]`. */
import type { Expression, Index } from "../tree/expression.js";
import { arrayType, UINT } from "../types/create.js";
import { Flag, withFlags } from "../types/qualifier.js";
import { elementCount, innermostElement } from "../types/query.js";
import type { ArrayType, Type } from "../types/type.js";
import { scalarConstant } from "./constants.js";
import { convertScalars } from "./conversion.js";
import { buildBinary } from "./operators.js";

export function flatArray(type: Type): ArrayType {
  const size = type.kind === "array" && type.size === 0 ? 0 : elementCount(type);
  return { ...arrayType(innermostElement(type), size), runtimeSized: size === 0 };
}

function position({ base, index, at }: Index): Expression {
  const own = convertScalars(index, "uint");
  if (base.kind !== "index" || base.type.kind !== "array") return own;
  const size = scalarConstant("uint", base.type.size, at);
  return buildBinary(UINT, "add", buildBinary(UINT, "multiply", position(base), size, at), own, at);
}

/** It is non-uniform if any of the indexes is. */
export function flatIndex(element: Index): Expression {
  const index = position(element);
  if (element.qualifier.flags & Flag.nonUniform)
    index.qualifier = withFlags(index.qualifier, Flag.nonUniform);
  return index;
}
