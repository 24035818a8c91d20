/**
 * Initializers. DXC reads a list as one run of scalars, whatever its braces. glslang reads it by
 * its braces, and fills what is missing with zeros; its dialect falls back on DXC's reading where
 * only that one fits.
 */
import { LIMITS, reportLimit, type Span } from "@x/diagnostics";
import {
  arrayType,
  containsType,
  ERROR,
  indexedType,
  isNumeric,
  sameType,
  type Expression,
  type Type,
} from "@x/intermediate";
import { buildConstruction } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { zeroOf } from "../constants.js";
import type { Context } from "../context.js";
import {
  assembleParts,
  checkExpression,
  closeSite,
  convertImplicitly,
  fromScalars,
  heldType,
  invalid,
  openSite,
  scalarCount,
  scalarsOf,
  fitsCopyLimit,
} from "../expressions/index.js";
import { gatherFlattened } from "../flatten.js";
import { isResource } from "../types/buffers.js";
import { spellType } from "../types/spell.js";
import { badInitializerList, initializerCount } from "./messages.js";
import { measure } from "../types/measure.js";

/** A list whose expressions have been checked. */
interface List {
  readonly kind: "list";
  readonly items: Item[];
  readonly where: Span;
}

type Item = List | Expression;

function checkItem(context: Context, node: syntax.Expression): Expression {
  const value = gatherFlattened(context, checkExpression(context, node), node.at);
  return convertImplicitly(context, value, heldType(context, value.type), node);
}

function checkList(context: Context, node: syntax.InitializerList): List {
  const items = node.elements.map((element) =>
    element.kind === "initializerList" ? checkList(context, element) : checkItem(context, element),
  );
  return { kind: "list", items, where: node };
}

function leavesOf(item: Item): Expression[] {
  return item.kind === "list" ? item.items.flatMap(leavesOf) : [item];
}

function countOf(context: Context, item: Item): number {
  return leavesOf(item).reduce((sum, leaf) => sum + scalarCount(context, leaf.type), 0);
}

function sized(type: Type, size: number): Type {
  return type.kind === "array" && type.size === 0
    ? arrayType(type.element, Math.max(size, 1))
    : type;
}

/** The type of the part of a composite that the item at `index` gives. */
function slotType(type: Type, index: number): Type {
  return (type.kind === "struct" ? type.members[index]?.type : indexedType(type)) ?? ERROR;
}

function slotCount(type: Type): number {
  if (type.kind === "struct") return type.members.length;
  return type.kind === "array" ? type.size : type.kind === "matrix" ? type.columns : 0;
}

function hasBitFields(context: Context, type: Type): boolean {
  return (
    type.kind === "struct" &&
    scalarCount(context, type) !==
      type.members.reduce((sum, member) => sum + scalarCount(context, member.type), 0)
  );
}

/** Whether each item is exactly one member or element. */
function fitsByBraces(context: Context, { items }: List, type: Type): boolean {
  if (items.length !== slotCount(type) || hasBitFields(context, type)) return false;
  return items.every((item, i) => {
    const slot = slotType(type, i);
    if (item.kind === "list" || (item.type.kind === "scalar" && isNumeric(slot)))
      return countOf(context, item) === scalarCount(context, slot);
    return (
      sameType(item.type, slot) ||
      (isNumeric(item.type) &&
        isNumeric(slot) &&
        item.type.rows === slot.rows &&
        item.type.columns === slot.columns)
    );
  });
}

function byScalars(context: Context, list: List, declared: Type): Expression {
  const given = countOf(context, list);
  const each = declared.kind === "array" ? scalarCount(context, declared.element) : 0;
  const type = sized(declared, each ? Math.ceil(given / each) : list.items.length);
  if (given !== scalarCount(context, type)) {
    context.log.report(
      initializerCount,
      list.where,
      spellType(context, type),
      scalarCount(context, type),
      given,
    );
    return invalid(list.where.at);
  }
  const site = openSite(context, list.where);
  if (!fitsCopyLimit(site, type)) return invalid(site.at);
  if (!isNumeric(type) && fitsByBraces(context, list, type)) return fromSlots(context, list, type);
  const scalars = leavesOf(list).flatMap((leaf) => scalarsOf(site, leaf));
  return closeSite(site, fromScalars(site, type, scalars));
}

function fromItem(context: Context, item: Item, type: Type, where: Span): Expression {
  if (item.kind === "list") return fromList(context, item, type);
  // A lone scalar starts a larger part, as a list of one would; it does not fill it.
  const isStart = item.type.kind === "scalar" && scalarCount(context, type) > 1;
  return isStart
    ? fromList(context, { kind: "list", items: [item], where }, type)
    : convertImplicitly(context, item, type, where);
}

function fromSlots(context: Context, { items, where }: List, type: Type): Expression {
  if (items.length < slotCount(type) && measure(type).components > LIMITS.constantComponents.max) {
    reportLimit(context.log, "constantComponents", where);
    return invalid(where.at);
  }
  const parts: Expression[] = [];
  for (let i = 0; i < slotCount(type); i++) {
    const slot = slotType(type, i);
    if (i >= items.length && containsType(slot, isResource)) {
      context.log.report(
        initializerCount,
        where,
        spellType(context, type),
        slotCount(type),
        items.length,
      );
      return invalid(where.at);
    }
    const part =
      i < items.length ? fromItem(context, items[i], slot, where) : zeroOf(context, slot, where.at);
    if (part.type === ERROR) return part;
    parts.push(part);
  }
  return parts.length === 0
    ? zeroOf(context, type, where.at)
    : assembleParts(type, parts, where.at);
}

/** A scalar, a vector, or a matrix that is given by its components. */
function fromComponents(context: Context, list: List, type: Type): Expression {
  const { where } = list;
  const parts = leavesOf(list);
  const needed = scalarCount(context, type);
  if (!isNumeric(type) || !parts.every((part) => isNumeric(part.type)) || parts.length > needed) {
    context.log.report(badInitializerList, where, spellType(context, type));
    return invalid(where.at);
  }
  const zero = () => zeroOf(context, type.kind === "vector" ? slotType(type, 0) : type, where.at);
  while (parts.length < needed) parts.push(zero());
  return buildConstruction(type, parts, where.at);
}

function byBraces(context: Context, list: List, declared: Type): Expression {
  const { items } = list;
  const type = sized(declared, items.length);
  const needed = scalarCount(context, type);
  if (
    type.kind === "matrix"
      ? items.length === needed
      : slotCount(type) === 0 && type.kind !== "struct"
  ) {
    return fromComponents(context, list, type);
  }
  const tooMany = items.length > slotCount(type);
  const isFlat =
    tooMany ||
    hasBitFields(context, type) ||
    (countOf(context, list) === needed && !fitsByBraces(context, list, type));
  return isFlat ? byScalars(context, list, type) : fromSlots(context, list, type);
}

function fromList(context: Context, list: List, type: Type): Expression {
  return context.dialect.flatInitializers
    ? byScalars(context, list, type)
    : byBraces(context, list, type);
}

/** The value, converted to `type`. Where that is an array without a size, the value's has one. */
export function checkInitializer(
  context: Context,
  node: syntax.Expression,
  type: Type,
): Expression {
  if (node.kind !== "initializerList") {
    const value = checkExpression(context, node);
    return convertImplicitly(
      context,
      value,
      value.type.kind === "array" ? sized(type, value.type.size) : type,
      node,
    );
  }
  const list = checkList(context, node);
  const isSpoiled = type === ERROR || leavesOf(list).some((leaf) => leaf.type === ERROR);
  return isSpoiled ? invalid(node.at) : fromList(context, list, type);
}
