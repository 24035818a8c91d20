/** Structures and classes: bases, fields, bit-fields and methods. */
import type { Position } from "@x/diagnostics";
import {
  arrayType,
  changed,
  changeQualifier,
  containsType,
  createMember,
  ERROR,
  Flag,
  innermostElement,
  isFloatKind,
  isNumeric,
  scalarBits,
  structType,
  TEMPORARY,
  UINT,
  VOID,
  withLayout,
  type Member,
  type StructType,
  type Type,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import { integerIn, wholeValue } from "../constants.js";
import { inScope, type Context } from "../context.js";
import { declareFunction } from "../declarations/functions.js";
import { checkDeclaration } from "../declarations/index.js";
import { ignoredInitializer } from "../declarations/messages.js";
import { createTraits, hasKeyword, readTraits, type Traits } from "../declarations/traits.js";
import { checkExpression } from "../expressions/expression.js";
import { declare, fullName, lookupType, scopeNamed, spellName } from "../lookup.js";
import { notDeclared } from "../messages.js";
import {
  importScope,
  createScope,
  type BitField,
  type QualifiedType,
  type StructInfo,
  type TypeEntity,
} from "../symbols.js";
import { valueType } from "./buffers.js";
import { withFlavor } from "./flavors.js";
import { badBase, incompleteType, integerTypeRequired, repeatedField } from "./messages.js";
import {
  INVALID_TYPE,
  isUnsized,
  resolveSpecifier,
  resolveTypeName,
  unqualified,
  withDimensions,
  withinLimits,
} from "./resolve.js";
import { spellType } from "./spell.js";

export function isIncomplete({ openStructs }: Context, type: Type): boolean {
  if (isNumeric(type)) return false;
  if (innermostElement(type) === VOID) return true;
  return openStructs.size > 0 && containsType(type, (part) => openStructs.has(part));
}

export function createStruct(context: Context, name: string, at: Position): StructInfo {
  const { instance } = context.scope;
  const type = structType(
    "struct",
    name && (instance || context.dialect.dxcNames) ? fullName(context, name) : name,
    [],
    at,
  );
  const scope = createScope("struct", context.scope, name + (instance?.spelling ?? ""));
  const info: StructInfo = {
    type,
    scope,
    bases: [],
    traits: [],
    bitFields: new Map(),
    storedType: type,
    origin: instance,
  };
  scope.owner = info;
  context.structs.set(type, info);
  return info;
}

/** Returns the member's index. */
export function addField(
  info: StructInfo,
  name: string,
  field: QualifiedType,
  traits: Traits,
  at: Position,
): number {
  const format = traits.layout.format ?? field.qualifier.layout.format;
  const flags = traits.flags & Flag.precise;
  const qualifier =
    format || flags ? changeQualifier(TEMPORARY, { flags, layout: { format } }) : TEMPORARY;
  traits.layout.matrix ??= field.qualifier.layout.matrix;
  info.traits.push(traits);
  return info.type.members.push(createMember(name, field.type, qualifier, field.precision, at)) - 1;
}

/** The type with every structure in it as a buffer holds it. */
export function storedType(context: Context, type: Type): Type {
  if (type.kind !== "array") return context.structs.get(type)?.storedType ?? type;
  const element = storedType(context, type.element);
  return element === type.element ? type : arrayType(element, type.size, type.sizeExpression);
}

function storedStruct(context: Context, { type, traits }: StructInfo): StructType {
  const members = type.members.map((member, i): Member => {
    const { offset, matrix: given } = traits[i].layout;
    const isMatrix = innermostElement(member.type).kind === "matrix";
    const matrix = given ?? ((isMatrix && context.uniforms.matrixOrder) || undefined);
    const stored = storedType(context, member.type);
    if (stored === member.type && offset === undefined && !matrix) return member;
    return changed(member, {
      type: stored,
      qualifier: withLayout(member.qualifier, { offset, matrix }),
    });
  });
  const isPlain = members.every((member, i) => member === type.members[i]);
  return isPlain ? type : structType("struct", type.name, members, type.at);
}

function addBase(context: Context, info: StructInfo, node: syntax.TypeName): void {
  const { type } = resolveTypeName(context, node);
  const base = context.structs.get(type);
  if (!base || context.openStructs.has(type)) {
    if (type !== ERROR) context.log.report(badBase, node, spellType(context, type));
    return;
  }
  info.bases.push(base);
  importScope(info.scope, base.scope);
  addField(info, "", unqualified(type), createTraits(), node.at);
}

/** A definition in progress. */
interface Builder {
  readonly info: StructInfo;
  /** The last bit-field, if the last field is one. */
  lastBits: BitField | null;
  readonly bodies: (() => void)[];
}

/** Adjacent bit-fields of one type share a member while they fit. */
function placeBits(
  context: Context,
  last: BitField | null,
  type: Type,
  node: syntax.Expression,
): BitField | null {
  if (type.kind !== "scalar" || isFloatKind(type.scalar)) {
    if (type !== ERROR)
      context.log.report(integerTypeRequired, node, "a bit-field", spellType(context, type));
    return null;
  }
  const bits = scalarBits(type.scalar);
  const width = integerIn(context, node, "the width of a bit-field", 1, bits) ?? 1;
  const next = last?.type === type ? last.offset + last.width : 0;
  return { type, offset: next + width > bits ? 0 : next, width };
}

function declareFields(context: Context, builder: Builder, node: syntax.VariableDeclaration): void {
  const { info } = builder;
  const specified = resolveSpecifier(context, node.specifier, node.modifiers);
  for (const declarator of node.declarators) {
    const { name, bitWidth, at } = declarator;
    let field = valueType(context, withDimensions(context, specified, declarator.dimensions));
    if (
      isIncomplete(context, field.type) ||
      field.type.kind === "string" ||
      (isUnsized(field.type) && !context.dialect.looseFields)
    ) {
      context.log.report(incompleteType, declarator, name, spellType(context, field.type));
      field = INVALID_TYPE;
    }
    if (declarator.initializer) context.log.report(ignoredInitializer, declarator, name);
    // As in C, a nameless bit-field of no bits ends the word.
    if (name === "" && bitWidth && wholeValue(checkExpression(context, bitWidth)) === 0) {
      builder.lastBits = null;
      continue;
    }
    const traits = readTraits(context, node, declarator.suffixes);
    const bits = bitWidth && placeBits(context, builder.lastBits, field.type, bitWidth);
    if (bits?.type.scalar === "bool") field = unqualified(UINT);
    const index = bits?.offset
      ? info.type.members.length - 1
      : addField(info, name, field, traits, at);
    builder.lastBits = bits;
    if (bits && name) info.bitFields.set(index, [...(info.bitFields.get(index) ?? []), bits]);
    if (context.dialect.looseFields && info.scope.entities.has(name))
      context.log.report(repeatedField, declarator, name);
    else
      declare(
        context,
        name,
        withFlavor(context, { kind: "field", owner: info, index, bits }, specified.flavor),
        declarator,
      );
  }
}

function declareMember(context: Context, builder: Builder, node: syntax.Declaration): void {
  if (node.kind === "function") {
    const checkBody = declareFunction(context, node);
    if (checkBody) builder.bodies.push(checkBody);
  } else if (
    node.kind === "variables" &&
    !hasKeyword(node.modifiers, "static") &&
    !hasKeyword(node.modifiers, "typedef")
  ) {
    declareFields(context, builder, node);
  } else checkDeclaration(context, node);
}

/** Methods may use all of their structure, and of those around it, so their bodies come last. */
function defineStruct(context: Context, info: StructInfo, node: syntax.StructSpecifier): void {
  const enclosing = context.methodBodies;
  const isNested = enclosing !== null && context.scope.kind === "struct";
  const bodies = isNested ? enclosing : [];
  context.methodBodies = bodies;
  const builder: Builder = { info, lastBits: null, bodies };
  const outer = context.current;
  context.current = null;
  for (const base of node.bases) addBase(context, info, base);
  inScope(context, info.scope, () => {
    for (const member of node.members ?? []) declareMember(context, builder, member);
  });
  if (withinLimits(context, info.type, node) === ERROR) {
    for (const member of info.type.members) member.type = ERROR;
  }
  context.openStructs.delete(info.type);
  info.storedType = storedStruct(context, info);
  context.structs.set(info.storedType, info);
  context.methodBodies = enclosing;
  if (!isNested) for (const checkBody of bodies) checkBody();
  context.current = outer;
}

/** A qualified name means a structure that has been declared in that scope. */
export function resolveStruct(context: Context, node: syntax.StructSpecifier): QualifiedType {
  const { scope, name, members, templateArguments } = node;
  if (!scope || (members && context.scope.instance)) return resolveHere(context, node);
  const known = lookupType(context, { scope, name, templateArguments });
  const home = known?.kind === "type" && scopeNamed(context, scope);
  if (home) return members ? inScope(context, home, () => resolveHere(context, node)) : known;
  context.log.report(notDeclared, node, `${spellName(scope)}::${name}`, "a structure");
  return INVALID_TYPE;
}

function resolveHere(context: Context, node: syntax.StructSpecifier): QualifiedType {
  const { name, members, templateArguments } = node;
  const isOwn = members !== null || context.scope.instance !== null;
  const known = isOwn
    ? context.scope.entities.get(name)
    : lookupType(context, { scope: null, name, templateArguments });
  if (known?.kind === "type" && !members) return known;
  let info =
    known?.kind === "type" && context.openStructs.has(known.type)
      ? context.structs.get(known.type)
      : undefined;
  if (!info) {
    info = createStruct(context, name, node.at);
    context.openStructs.add(info.type);
    const entity: TypeEntity = {
      kind: "type",
      type: info.type,
      qualifier: TEMPORARY,
      precision: "none",
      flavor: undefined,
      scope: info.scope,
    };
    declare(context, name, entity, node);
  }
  if (members) defineStruct(context, info, node);
  return unqualified(info.type);
}
