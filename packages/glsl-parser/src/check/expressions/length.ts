/** The method `.length()`, and `.length64()` of GL_EXT_shader_64bit_indexing. */
import { hasMembers, INT, scalarType, unaryNode, type Expression } from "@x/intermediate";
import { convertScalars, indexedLength, scalarConstant } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { requireExtension, requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { isCooperative } from "./cooperative-types.js";
import { errorExpression, isError } from "./error.js";
import { checkOperand } from "./expression.js";
import { ARRAY_VALUES, PACK_420 } from "./features.js";
import * as messages from "./messages.js";

export function isLengthMethod(name: string): boolean {
  return name === "length" || name === "length64";
}

/** The last member of a buffer block gets its length from the buffer that is bound, unless it is reached by a reference. */
function hasRuntimeLength(array: Expression): boolean {
  if (array.kind !== "member" || array.qualifier.storage !== "buffer") return false;
  const holder = array.base.type;
  return hasMembers(holder) && array.member === holder.members.length - 1;
}

function lengthOf(
  context: Context,
  base: Expression,
  kind: "int" | "int64",
  node: syntax.CallExpression,
): Expression {
  const { type } = base;
  if (type.kind === "array") {
    requireFeature(context, ARRAY_VALUES, "'.length()'", node);
    if (type.sizeExpression) return type.sizeExpression;
  } else if (type.kind === "vector" || type.kind === "matrix") {
    requireFeature(context, PACK_420, "'.length()' of a vector or a matrix", node);
  }
  const isMask = type.kind === "array" && base.qualifier.builtIn === "SampleMask";
  const length = indexedLength(type) || (isMask ? Math.ceil(context.limits.MaxSamples / 32) : 0);
  if (length > 0) return scalarConstant(kind, length, node.at);
  if (isCooperative(type)) return convertScalars(unaryNode(INT, "length", base, base.at), kind);
  if (type.kind === "array" && hasRuntimeLength(base))
    return unaryNode(scalarType(kind), "length", base, base.at);
  if (type.kind === "array") context.log.report(messages.unknownLength, node);
  else context.log.report(messages.noLength, node, type);
  return errorExpression(node.at);
}

export function checkLengthCall(
  context: Context,
  node: syntax.CallExpression,
  method: syntax.MemberExpression,
): Expression {
  const base = checkOperand(context, method.object);
  if (isError(base)) return base;
  if (node.arguments.length > 0) context.log.report(messages.lengthCall, node);
  if (method.member.name === "length") return lengthOf(context, base, "int", node);
  requireExtension(context, ["GL_EXT_shader_64bit_indexing"], "'.length64()'", node);
  return lengthOf(context, base, "int64", node);
}
