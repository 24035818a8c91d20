/** `base.name`: members of structures and blocks, swizzles, and the `length` method. */
import { suggest } from "@x/diagnostics/internal";
import {
  accessRoot,
  buildConstruction,
  buildMember,
  buildSwizzle,
  indexedLength,
  INT,
  isSpecConstant,
  memberHolder,
  scalarConstant,
  SPEC_CONSTANT,
  unaryNode,
  vectorType,
  spellType,
  type ArrayType,
  type Expression,
  type NumericType,
  type StructType,
} from "@x/intermediate/internal";
import type * as syntax from "../../syntax/index.js";
import { requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { noteMemberUse } from "../declarations/index.js";
import { isCooperative } from "./cooperative-types.js";
import { errorExpression, isError } from "./error.js";
import { checkOperand } from "./expression.js";
import { ARRAY_VALUES, PACK_420 } from "./features.js";
import * as messages from "./messages.js";
import { requireArithmetic } from "../types/small-types.js";

/** Three sets of four names. */
const COMPONENT_NAMES = "xyzwrgbastpq";

/** The components that the letters select, or why they select none. */
function readSwizzle(letters: string, type: NumericType): number[] | string {
  const components: number[] = [];
  const set = COMPONENT_NAMES.indexOf(letters[0]) >> 2;
  for (let i = 0; i < letters.length; i++) {
    const position = COMPONENT_NAMES.indexOf(letters[i]);
    if (position < 0) return `has '${letters[i]}', which names no component`;
    if (position >> 2 !== set) return "mixes the sets xyzw, rgba and stpq";
    if ((position & 3) >= type.rows) return `has '${letters[i]}', which ${spellType(type)} lacks`;
    components.push(position & 3);
  }
  return components.length > 4 ? "has more than four components" : components;
}

function swizzleScalar(base: Expression, type: NumericType, count: number, at: number): Expression {
  if (count === 1) return base;
  const result = buildConstruction(vectorType(type.scalar, count), [base], at);
  if (isSpecConstant(base)) result.qualifier = SPEC_CONSTANT;
  return result;
}

function checkSwizzle(
  context: Context,
  base: Expression,
  type: NumericType,
  node: syntax.MemberExpression,
): Expression {
  const components = readSwizzle(node.member.name, type);
  if (typeof components === "string") {
    context.log.report(messages.badSwizzle, node.member, node.member.name, components);
    return errorExpression(node.at);
  }
  if (components.length > 1) requireArithmetic(context, type, "a swizzle", node);
  if (type.kind === "vector") return buildSwizzle(base, components, node.at);
  requireFeature(context, PACK_420, "a swizzle of a scalar", node);
  return swizzleScalar(base, type, components.length, node.at);
}

function findMember({ members }: StructType, name: string): number {
  for (let i = 0; i < members.length; i++) if (members[i].name === name) return i;
  return -1;
}

export function checkMember(context: Context, node: syntax.MemberExpression): Expression {
  const base = checkOperand(context, node.object);
  if (isError(base)) return base;
  const { type } = base;
  const { name } = node.member;
  const holder = memberHolder(type);
  if (name === "length" && !holder) {
    context.log.report(messages.lengthCall, node);
    return errorExpression(node.at);
  }
  if (type.kind === "vector" || type.kind === "scalar")
    return checkSwizzle(context, base, type, node);
  const index = holder ? findMember(holder, name) : -1;
  if (holder && index >= 0) {
    noteMemberUse(context, holder.members[index], node);
    return buildMember(base, index, node.at);
  }
  const report = context.log.report(messages.unknownMember, node.member, name, type);
  suggest(report, name, holder?.members.map((member) => member.name) ?? []);
  return errorExpression(node.at);
}

/** The last member of a buffer block gets its length from the buffer that is bound. */
function hasRuntimeLength(array: Expression): boolean {
  if (array.kind !== "member") return false;
  const holder = memberHolder(array.base.type);
  const inBuffer =
    array.qualifier.storage === "buffer" || accessRoot(array).qualifier.storage === "buffer";
  return inBuffer && holder?.kind === "block" && array.member === holder.members.length - 1;
}

function arrayLength(
  context: Context,
  array: Expression,
  type: ArrayType,
  node: syntax.CallExpression,
): Expression {
  requireFeature(context, ARRAY_VALUES, "'.length()'", node);
  if (type.sizeExpression) return type.sizeExpression;
  if (type.size > 0) return scalarConstant("int", type.size, node.at);
  if (hasRuntimeLength(array)) return unaryNode(INT, "length", array, array.at);
  context.log.report(messages.unknownLength, node);
  return errorExpression(node.at);
}

export function checkLengthCall(
  context: Context,
  node: syntax.CallExpression,
  object: syntax.Expression,
): Expression {
  const base = checkOperand(context, object);
  if (isError(base)) return base;
  const { type } = base;
  if (node.arguments.length > 0) context.log.report(messages.lengthCall, node);
  if (type.kind === "array") return arrayLength(context, base, type, node);
  if (isCooperative(type)) return unaryNode(INT, "length", base, base.at);
  if (type.kind === "vector" || type.kind === "matrix") {
    requireFeature(context, PACK_420, "'.length()' of a vector or a matrix", node);
    return scalarConstant("int", indexedLength(type), node.at);
  }
  context.log.report(messages.noLength, node, type);
  return errorExpression(node.at);
}
