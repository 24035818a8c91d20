/** Members and elements. */
import { LIMITS, suggest, type Position } from "@x/diagnostics";
import {
  changed,
  CONSTANT,
  hasMembers,
  indexedType,
  integerValue,
  isIntegerKind,
  isSpecConstant,
  scalarType,
  TEMPORARY,
  type Expression,
} from "@x/intermediate";
import {
  buildIndex,
  buildMember,
  convertScalars,
  indexedLength,
  scalarConstant,
} from "@x/semantics";
import type { Context } from "../context.js";
import { flattenedPart, gatherFlattened } from "../flatten.js";
import { findIn, type Entity, type FieldEntity, type StructInfo } from "../symbols.js";
import { flavorOf, withFlavor } from "../types/flavors.js";
import { spellType } from "../types/spell.js";
import { accessBitField } from "./bit-fields.js";
import { basePath, convertKind, followPath, reshape } from "./conversions.js";
import {
  badIndex,
  indexOutOfRange,
  noSuchMember,
  notIndexable,
  undefinedElement,
} from "./messages.js";
import { variableValue } from "./names.js";
import { isNumber, isSingle } from "./promotion.js";
import { heldType } from "./scalars.js";
import { invalid, isInvalid, refuse, type Site } from "./site.js";
import { checkSwizzle } from "./swizzles.js";

export function memberOf(
  context: Context,
  base: Expression,
  index: number,
  at: Position,
): Expression {
  const flattened = flattenedPart(context, base, index, at);
  if (flattened) return flattened;
  const node = buildMember(base, index, at);
  if (node.kind === "member" && hasMembers(base.type))
    node.qualifier = base.type.members[index].qualifier;
  return node;
}

/** A member that the source reaches without writing `.name`. */
export function impliedMember(
  context: Context,
  base: Expression,
  index: number,
  at: Position,
): Expression {
  const node = memberOf(context, base, index, at);
  if (node.kind === "member") node.implied = true;
  return node;
}

export function elementOf(
  context: Context,
  base: Expression,
  index: number | Expression,
  at: Position,
): Expression {
  const selector = typeof index === "number" ? scalarConstant("int", index, at) : index;
  const known = integerValue(selector);
  const flattened = known === null ? null : flattenedPart(context, base, known, at);
  if (flattened) return flattened;
  // Legalization unrolls the loop around such an index, or makes it a switch.
  const element = buildIndex(
    known === null ? gatherFlattened(context, base, at) : base,
    selector,
    at,
  );
  // A specialization constant cannot select from a constant until the shader runs.
  if (known === null && isSpecConstant(element)) element.qualifier = CONSTANT;
  return element;
}

/** The structure whose fields and methods a value has. */
export function structOf(context: Context, value: Expression): StructInfo | undefined {
  return context.structs.get(heldType(context, value.type));
}

/** A field of `object` or of one of its bases. */
export function fieldOf(
  site: Site,
  object: Expression,
  field: FieldEntity,
  select = memberOf,
): Expression {
  const holder = followPath(
    site,
    object,
    basePath(site.context, object.type, field.owner.type) ?? [],
  );
  const member = select(site.context, holder, field.index, site.at);
  const value = field.bits ? accessBitField(site, member, field.bits) : member;
  return withFlavor(site.context, value, flavorOf(site.context, field));
}

function refuseMember(site: Site, object: Expression, name: string): Expression {
  const { context } = site;
  const report = context.log.report(
    noSuchMember,
    site.where,
    spellType(context, object.type),
    name,
  );
  const names = hasMembers(object.type) ? object.type.members.map((member) => member.name) : [];
  suggest(report, name, names);
  return invalid(site.at);
}

/** `object.name`. `entity` is what the name means when the source qualified it with a base. */
export function checkMember(
  site: Site,
  object: Expression,
  name: string,
  qualified: Entity | null,
): Expression {
  const { context } = site;
  if (isInvalid(object)) return object;
  if (isNumber(object))
    return withFlavor(context, checkSwizzle(site, object, name), flavorOf(context, object));
  // Of all arrays, only a patch has a `Length`.
  if (name === "Length" && object.type.kind === "array" && context.objects.has(object.type))
    return scalarConstant("uint", object.type.size, site.at);
  const struct = structOf(context, object);
  const entity = qualified ?? (struct && findIn(struct.scope, name));
  if (entity?.kind === "field") return fieldOf(site, object, entity);
  if (entity?.kind === "variable") return variableValue(context, entity.variable, site.at);
  const index = hasMembers(object.type)
    ? object.type.members.findIndex((member) => member.name === name)
    : -1;
  return index < 0 ? refuseMember(site, object, name) : memberOf(context, object, index, site.at);
}

/** Integers stay as they are, and other numbers become unsigned. */
export function toIntegers(site: Site, index: Expression): Expression {
  return isNumber(index) && !isIntegerKind(index.type.scalar)
    ? convertKind(site, index, "uint")
    : index;
}

export function toIndex(site: Site, index: Expression): Expression {
  if (isInvalid(index)) return index;
  if (!isSingle(index.type)) return refuse(site, badIndex, spellType(site.context, index.type));
  return reshape(site, toIntegers(site, index), scalarType("uint"));
}

/** The index of a buffer or a heap is unsigned, so a negative one is merely out of bounds. */
export function toResourceIndex(site: Site, written: Expression): Expression {
  const index = toIndex(site, written);
  return (integerValue(index) ?? 0) < 0 ? convertScalars(index, "uint") : index;
}

/** `base[index]` of an array, a matrix or a vector. */
export function checkElement(site: Site, base: Expression, written: Expression): Expression {
  const { context, at } = site;
  const { type } = base;
  if (!indexedType(type)) return refuse(site, notIndexable, spellType(context, type));
  const index = toIndex(site, written);
  if (isInvalid(index)) return index;
  const known = integerValue(index);
  const length = indexedLength(type);
  if (known !== null && (known < 0 || (length > 0 && known >= length))) {
    const tolerated = type.kind === "array" && context.dialect.toleratesUndefined;
    if (!tolerated) return refuse(site, indexOutOfRange, known, spellType(context, type));
    // An unrolled loop or a template may hold such an access that never runs.
    context.log.report(undefinedElement, site.where, known, spellType(context, type));
    return elementOf(context, base, 0, at);
  }
  if (type.kind === "array" && length === 0) {
    if (known === null || known >= LIMITS.typeComponents.max) type.runtimeSized = true;
    else type.implicitSize = Math.max(type.implicitSize, known + 1);
  }
  // One component, or one row, is the only one that any index can mean.
  const only = length === 1 && type.kind !== "array";
  if (only && base.kind === "symbol" && type.kind === "vector") {
    return changed(base, { type: scalarType(type.scalar), qualifier: TEMPORARY });
  }
  return elementOf(context, base, only ? 0 : index, at);
}
