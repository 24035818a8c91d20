/** Constructors (GLSL 5.4). */
import {
  constructNode,
  containsType,
  Flag,
  GLOBAL,
  isConstantExpression,
  isNumeric,
  isOpaque,
  TEMPORARY,
  unaryNode,
  withFlags,
  type Expression,
  type Type,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import { isExtensionOn, requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { buildArray, buildStruct, type Parts } from "./aggregates.js";
import { constructCooperative } from "./cooperative-constructors.js";
import { errorExpression, isError } from "./error.js";
import { checkExpression } from "./expression.js";
import { ARRAY_VALUES } from "./features.js";
import * as messages from "./messages.js";
import { constructNumeric } from "./numeric-constructors.js";
import { convertReference, convertToAccelerationStructure } from "./references.js";
import { constructSampler, isHandleOfImage } from "./sampler-constructors.js";
import { requireArithmetic } from "../types/small-types.js";

/** For the constructors that convert one value to or from an address. */
function constructFromOne(
  context: Context,
  type: Type,
  { values, whole }: Parts,
): Expression | null {
  const convert =
    type.kind === "accelerationStructure" ? convertToAccelerationStructure : convertReference;
  const result = values.length === 1 ? convert(context, type, values[0], whole) : null;
  if (result) return result;
  if (values.length === 1)
    context.log.report(messages.constructorArgument, whole, type, values[0].type);
  else context.log.report(messages.constructorForm, whole, type, "one argument");
  return null;
}

function canHold(context: Context, type: Type, parts: Parts): boolean {
  if (containsType(type, isOpaque) && !isExtensionOn(context, "GL_ARB_bindless_texture")) {
    context.log
      .report(messages.notConstructible, parts.whole, type)
      .note("it holds an opaque type");
    return false;
  }
  return requireArithmetic(context, type, "making a structure or an array", parts.whole);
}

function construct(context: Context, type: Type, parts: Parts): Expression | null {
  const { whole } = parts;
  switch (type.kind) {
    case "scalar":
    case "vector":
    case "matrix":
      if (parts.values[0]?.type.kind === "reference") return constructFromOne(context, type, parts);
      if (isHandleOfImage(context, type, parts)) return constructNode(type, parts.values, whole.at);
      return constructNumeric(context, type, parts);
    case "array":
      requireFeature(context, ARRAY_VALUES, "an array constructor", whole);
      return canHold(context, type, parts) ? buildArray(context, type, parts) : null;
    case "struct":
      return canHold(context, type, parts) ? buildStruct(context, type, parts) : null;
    case "image":
      return constructSampler(context, type, parts);
    case "reference":
    case "accelerationStructure":
      return constructFromOne(context, type, parts);
    case "parameterized":
      return constructCooperative(context, type, parts);
    default:
      context.log.report(messages.notConstructible, whole, type);
      return null;
  }
}

function checkCast(context: Context, type: Type, node: syntax.CallExpression): boolean {
  const allowed = isNumeric(type) || type.kind === "reference" || type.kind === "error";
  if (!allowed) context.log.report(messages.castType, node, type);
  return allowed;
}

export function checkConstructor(
  context: Context,
  type: Type,
  node: syntax.CallExpression,
): Expression {
  let failed = type.kind === "error" || (node.cast && !checkCast(context, type, node));
  const values = Array<Expression>(node.arguments.length);
  for (let i = 0; i < values.length; i++) {
    values[i] = checkExpression(context, node.arguments[i]);
    failed ||= isError(values[i]);
  }
  const isGlobal = !context.function && !values.every(isConstantExpression);
  const result = failed
    ? null
    : construct(context, type, { values, spans: node.arguments, whole: node });
  if (isGlobal && result?.kind === "construct") result.qualifier = GLOBAL;
  return result ?? errorExpression(node.at);
}

/** GL_EXT_nonuniform_qualifier: `nonuniformEXT(x)` is x, marked as differing between invocations. */
export function checkNonUniform(context: Context, node: syntax.CallExpression): Expression {
  const [value, extra] = node.arguments.map((argument) => checkExpression(context, argument));
  if (!value || extra) {
    context.log.report(messages.nonUniformArguments, node);
    return errorExpression(node.at);
  }
  if (isError(value)) return value;
  const copy = unaryNode(value.type, "copy", value, value.at);
  copy.qualifier = withFlags(TEMPORARY, Flag.nonUniform);
  copy.precision = value.precision;
  return copy;
}
