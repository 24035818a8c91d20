/** `base.name`: members of structures and blocks, and swizzles. */
import { suggest } from "@x/diagnostics";
import {
  ERROR,
  isSpecConstant,
  SPEC_CONSTANT,
  vectorType,
  spellType,
  type Expression,
  type NumericType,
  type StructType,
} from "@x/intermediate";
import {
  buildConstruction,
  buildMember,
  buildSwizzle,
  COMPONENT_NAMES,
  memberHolder,
  swizzleComponents,
} from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { placeholderName, resolveLifted } from "../declarations/opaque-members.js";
import { errorExpression } from "./error.js";
import { checkOperand } from "./expression.js";
import { PACK_420 } from "./features.js";
import * as messages from "./messages.js";
import { requireArithmetic } from "../types/small-types.js";
import { noteMemberUse } from "../uses.js";

/** Why the letters select no components. */
function swizzleFault(letters: string, type: NumericType): string {
  const set = COMPONENT_NAMES.indexOf(letters[0]) >> 2;
  for (const letter of letters) {
    const position = COMPONENT_NAMES.indexOf(letter);
    if (position < 0) return `has '${letter}', which names no component`;
    if (position >> 2 !== set) return "mixes the sets xyzw, rgba and stpq";
    if ((position & 3) >= type.rows) return `has '${letter}', which ${spellType(type)} lacks`;
  }
  return "has more than four components";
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
  const { name } = node.member;
  const components = swizzleComponents(name, type.rows);
  if (!components) {
    context.log.report(messages.badSwizzle, node.member, name, swizzleFault(name, type));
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
  const { type } = base;
  if (type === ERROR) return base;
  const { name } = node.member;
  const { kind } = type;
  const isSwizzled = kind === "vector" || kind === "scalar";
  const holder = isSwizzled ? null : memberHolder(type);
  if (name === "length" && !holder) {
    context.log.report(messages.lengthCall, node);
    return errorExpression(node.at);
  }
  if (isSwizzled) return checkSwizzle(context, base, type, node);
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
