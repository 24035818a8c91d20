/** Structure definitions, and the member lists that they share with blocks. */
import {
  createMember,
  ERROR,
  GLOBAL,
  innermostElement,
  structType,
  TEMPORARY,
  VOID,
  withStorage,
  type Member,
  type Qualifier,
  type Type,
  changeQualifier,
  withLayout,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { checkResourceLayout } from "../declarations/resources.js";
import { isBindless } from "../declarations/storage.js";
import { checkReservedName, declareName } from "../names.js";
import { firstQualifierWord } from "../qualifiers/keywords.js";
import { misplacedQualifier } from "../qualifiers/messages.js";
import { resolvePrecision } from "../qualifiers/precision.js";
import { readQualifiers, rejectModes } from "../qualifiers/read.js";
import { requireSizes, withOwnDimensions } from "./array-sizes.js";
import { applyDimensions } from "./arrays.js";
import * as messages from "./messages.js";
import { checkTypeLimits } from "./size-limits.js";
import { resolveType } from "./specifier.js";

/** A member, with the name that diagnostics point at. */
export interface DeclaredMember {
  readonly member: Member;
  readonly name: syntax.Identifier;
}

function memberType(context: Context, line: syntax.MemberDeclaration, place: string): Type {
  const { base } = line.type;
  if (base.kind === "struct" && context.version !== 110)
    context.log.report(messages.nestedDefinition, base, place);
  const type = resolveType(context, line.type);
  if (innermostElement(type) !== VOID) return type;
  context.log.report(messages.voidObject, line.type, line.declarators[0]?.name.name ?? "");
  return ERROR;
}

export function claimMemberName(
  context: Context,
  names: Set<string>,
  name: syntax.Identifier,
): void {
  if (names.has(name.name)) context.log.report(messages.duplicateMember, name, name.name);
  names.add(name.name);
}

/** Each member has the qualifiers that were written on it. */
export function declareMembers(
  context: Context,
  lines: readonly syntax.MemberDeclaration[],
  place: "a structure" | "a block",
): DeclaredMember[] {
  const members: DeclaredMember[] = [];
  const names = new Set<string>();
  for (const line of lines) {
    const written = readQualifiers(context, line.qualifiers, "member");
    rejectModes(context, written);
    const base = memberType(context, line, place);
    const precision = resolvePrecision(context, written.precision, base, line.type);
    const buffer = context.declarations.bufferTypes.get(innermostElement(base));
    const { memory, layout } = written.qualifier;
    const qualifier = buffer
      ? withLayout(changeQualifier(buffer, { memory: buffer.memory | memory }), layout)
      : written.qualifier;
    for (const { name, dimensions } of line.declarators) {
      claimMemberName(context, names, name);
      const type = applyDimensions(context, withOwnDimensions(base), dimensions);
      members.push({
        member: createMember(name.name, type, qualifier, precision, name.at),
        name,
      });
    }
  }
  return members;
}

function checkStructMember(context: Context, { member, name }: DeclaredMember): void {
  const { qualifier, type } = member;
  if (context.webgl) checkReservedName(context, name.name, name);
  // An image that is a handle brings its own memory qualifiers and format.
  const isHandle = isBindless(context) && innermostElement(type).kind === "image";
  const word =
    !isHandle &&
    (firstQualifierWord(qualifier) ??
      (Object.keys(qualifier.layout).some((field) => field !== "descriptorSize") && "layout"));
  if (word) context.log.report(misplacedQualifier, name, word, "a member of a structure");
  if (isHandle) checkResourceLayout(context, type, qualifier, name);
  requireSizes(context, type, "an array in a structure", name);
  const { kind } = innermostElement(type);
  if (kind === "hitObjectNV" || kind === "hitObjectEXT") {
    context.log.report(messages.misplacedType, name, "a member of a structure", "a hit object");
  }
}

function structMemberQualifier(context: Context, written: Qualifier): Qualifier {
  const plain = context.symbols.depth === 0 ? GLOBAL : TEMPORARY;
  if (written === TEMPORARY) return plain;
  return withStorage(written, plain.storage);
}

export function defineStruct(context: Context, specifier: syntax.StructSpecifier): Type {
  const members = declareMembers(context, specifier.members, "a structure").map((declared) => {
    if (declared.member.qualifier.layout.bufferType) return declared.member;
    checkStructMember(context, declared);
    declared.member.qualifier = structMemberQualifier(context, declared.member.qualifier);
    return declared.member;
  });
  const { name } = specifier;
  const struct = structType("struct", name?.name ?? "", members, specifier.at);
  const type = checkTypeLimits(context, struct, specifier) ? struct : ERROR;
  if (name) {
    checkReservedName(context, name.name, name);
    declareName(context, name.name, { kind: "type", type, at: name.at }, name);
  }
  return type;
}
