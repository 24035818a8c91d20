/** `base.name`: members of structures and blocks, and swizzles. */
import { suggest } from "@x/diagnostics";
import {
  isSpecConstant,
  SPEC_CONSTANT,
  vectorType,
  spellType,
  type Expression,
  type NumericType,
  type StructType,
} from "@x/intermediate";
import { buildConstruction, buildMember, buildSwizzle, memberHolder } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { placeholderName, resolveLifted } from "../declarations/opaque-members.js";
import { errorExpression, isError } from "./error.js";
import { checkOperand } from "./expression.js";
import { PACK_420 } from "./features.js";
import * as messages from "./messages.js";
import { requireArithmetic } from "../types/small-types.js";
import { noteMemberUse } from "../uses.js";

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
  let index = holder ? findMember(holder, name) : -1;
  if (holder && index < 0) index = findMember(holder, placeholderName(name));
  if (holder && index >= 0) {
    noteMemberUse(context, holder.members[index], node);
    return resolveLifted(context, buildMember(base, index, node.at), node);
  }
  const report = context.log.report(messages.unknownMember, node.member, name, type);
  suggest(report, name, holder?.members.map((member) => member.name) ?? []);
  return errorExpression(node.at);
}
