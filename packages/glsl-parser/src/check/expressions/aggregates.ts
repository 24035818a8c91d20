/** Arrays and structures, from a constructor's arguments or the elements of a list. */
import { LIMITS, reportLimit, type Span } from "@x/diagnostics";
import {
  arrayType,
  isConstantExpression,
  isSpecConstant,
  SPEC_CONSTANT,
  type ArrayType,
  type Expression,
  type StructType,
  type Type,
} from "@x/intermediate";
import { allFolded, assemble } from "@x/semantics";
import { isExtensionOn } from "../availability.js";
import type { Context } from "../context.js";
import { convertImplicitly } from "./conversions.js";
import { errorExpression } from "./error.js";
import * as messages from "./messages.js";

/** The values that something is made of, with the syntax of each and of the whole. */
export interface Parts {
  readonly values: Expression[];
  readonly spans: readonly Span[];
  readonly whole: Span;
}

/** An array type whose missing sizes come from a value of that type. */
function sizedLike(type: Type, model: Type): Type {
  if (type.kind !== "array" || model.kind !== "array") return type;
  const element = sizedLike(type.element, model.element);
  if (type.size > 0 && element === type.element) return type;
  const sized = type.size > 0 ? type : model;
  return arrayType(element, sized.size, sized.sizeExpression);
}

export function hasCount(context: Context, type: Type, part: string, needed: number, parts: Parts) {
  const given = parts.values.length;
  if (given !== needed)
    context.log.report(messages.partCount, parts.whole, type, part, needed, given);
  return given === needed;
}

/** Converts one part in place, or reports it, by default on the line of the first part. */
export function convertPart(
  context: Context,
  parts: Parts,
  index: number,
  type: Type,
  name: string,
  { at } = parts.spans[0],
) {
  const value = parts.values[index];
  const converted = convertImplicitly(context, value, type);
  if (converted) parts.values[index] = converted;
  else {
    const where = { ...parts.spans[index], at };
    context.log.report(messages.partMismatch, where, name, type, value.type);
  }
  return converted !== null;
}

/** GL_EXT_spec_constant_composites lets any composite be made of specialization constants. */
export function specializeComposite(context: Context, node: Expression): Expression {
  if (node.kind !== "construct" || !isExtensionOn(context, "GL_EXT_spec_constant_composites"))
    return node;
  if (node.args.some(isSpecConstant) && node.args.every(isConstantExpression)) {
    node.qualifier = SPEC_CONSTANT;
  }
  return node;
}

function assembleParts(context: Context, type: Type, { values, whole }: Parts): Expression {
  const folded = allFolded(values) ? values.reduce((sum, part) => sum + part.values.length, 0) : 0;
  if (folded <= LIMITS.constantComponents.max) {
    return specializeComposite(context, assemble(type, values, whole.at));
  }
  reportLimit(context.log, "constantComponents", whole);
  return errorExpression(whole.at);
}

export function buildArray(context: Context, type: ArrayType, parts: Parts): Expression {
  const { values } = parts;
  if (!hasCount(context, type, "element", type.size || values.length || 1, parts)) {
    return errorExpression(parts.whole.at);
  }
  const element = sizedLike(type.element, values[0].type);
  if (!values.every((_, i) => convertPart(context, parts, i, element, "an element"))) {
    return errorExpression(parts.whole.at);
  }
  const sized = arrayType(element, values.length, type.sizeExpression);
  return assembleParts(context, sized, parts);
}

export function buildStruct(context: Context, type: StructType, parts: Parts): Expression {
  const { members } = type;
  const fits =
    hasCount(context, type, "member", members.length, parts) &&
    members.every(({ name, type }, i) =>
      convertPart(context, parts, i, type, `the member '${name}'`),
    );
  return fits ? assembleParts(context, type, parts) : errorExpression(parts.whole.at);
}
