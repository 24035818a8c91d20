/** `base[index]` (GLSL 5.5 to 5.7). */
import {
  Flag,
  indexedType,
  innermostElement,
  INT,
  integerValue,
  scalarBits,
  scalarKindOf,
  type Expression,
} from "@x/intermediate";
import { buildIndex, indexedLength } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { isExtensionOn, requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { resolveLifted } from "../declarations/opaque-members.js";
import { knownVectorLength } from "./cooperative-types.js";
import { errorExpression, isError } from "./error.js";
import { checkInteger, checkOperand } from "./expression.js";
import { DESKTOP, DYNAMIC_RESOURCE_INDEX } from "./features.js";
import { checkIndexLimits } from "./index-limits.js";
import * as messages from "./messages.js";
import { referenceArithmetic } from "./references.js";
import { requireArithmetic } from "../types/small-types.js";
import { checkIndexedArray } from "../uses.js";

/** Arrays of resources, and fragment outputs, take only constant indices in some versions. */
function checkVariableIndex(
  context: Context,
  base: Expression,
  node: syntax.IndexExpression,
): void {
  const element = innermostElement(base.type);
  const { storage, builtIn, flags } = base.qualifier;
  if (element.kind === "block" && storage === "buffer") {
    requireFeature(context, DESKTOP, "a variable index into an array of buffer blocks", node);
  } else if (element.kind === "block" && storage === "uniform") {
    const what = "a variable index into an array of uniform blocks";
    requireFeature(context, DYNAMIC_RESOURCE_INDEX, what, node);
  } else if (element.kind === "image" && context.version >= 130) {
    const what = "a variable index into an array of samplers or images";
    requireFeature(context, DYNAMIC_RESOURCE_INDEX, what, node);
  } else if (context.stage === "fragment" && storage === "output" && builtIn !== "SampleMask") {
    if (flags & Flag.specialStorage) return;
    requireFeature(context, DESKTOP, "a variable index into an array of fragment outputs", node);
  }
}

function isInRange({ type }: Expression, index: number): boolean {
  // A size that is computed from specialization constants may have no default that is known here.
  const computed = type.kind === "array" && (type.sizeExpression?.kind ?? "symbol") !== "symbol";
  const length = computed ? 0 : indexedLength(type) || knownVectorLength(type);
  return index >= 0 && (length === 0 || index < length);
}

function hasAllowedWidth(context: Context, index: Expression): boolean {
  if (scalarBits(scalarKindOf(index.type) ?? "int") < 64) return true;
  return isExtensionOn(context, "GL_EXT_shader_64bit_indexing");
}

function indexReference(
  context: Context,
  base: Expression,
  index: Expression,
  node: syntax.IndexExpression,
): Expression {
  const result = referenceArithmetic(context, "add", base, index, node);
  if (!result) context.log.report(messages.notIndexable, node, base.type);
  return result ?? errorExpression(node.at);
}

export function checkIndex(context: Context, node: syntax.IndexExpression): Expression {
  const base = checkOperand(context, node.object);
  const index = checkInteger(context, node.index, "an index");
  if (isError(base) || isError(index)) return errorExpression(node.at);
  const { type } = base;
  if (type.kind === "reference") return indexReference(context, base, index, node);
  if (!indexedType(type)) {
    context.log.report(messages.notIndexable, node, type);
    return errorExpression(node.at);
  }
  if (!hasAllowedWidth(context, index)) {
    context.log.report(messages.partMismatch, node, "an index", INT, index.type);
  }
  if (type.kind === "vector") requireArithmetic(context, type, "indexing a vector", node);
  const position = integerValue(index);
  if (position !== null && !isInRange(base, position)) {
    context.log.report(messages.indexOutOfRange, node, position, type);
    return errorExpression(node.at);
  }
  if (type.kind === "array") checkIndexedArray(context, base, position, node);
  if (position === null) {
    if (type.kind === "array") checkVariableIndex(context, base, node);
    if (context.es && context.version === 100) checkIndexLimits(context, base, index, node);
  }
  return resolveLifted(context, buildIndex(base, index, node.at), node);
}
