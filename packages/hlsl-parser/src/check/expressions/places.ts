/**
 * What can be written to. Texels, bit-fields and matrix swizzles are l-values in HLSL but not in
 * the intermediate form: their nodes read them, and `ExpressionState.places` knows how to write them.
 */
import {
  accessRoot,
  changed,
  isAccess,
  isNumeric,
  isOpaque,
  Memory,
  type Expression,
  type Statement,
  type Storage,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { notWritable } from "./messages.js";
import { isInvalid, refuse, spill, stable, type Site } from "./site.js";

export interface Accessor {
  load(): Expression;
  /** `value` may be evaluated more than once. */
  store(value: Expression): Expression;
}

export interface Place {
  /** The l-value that must be writable for this one to be. */
  readonly holder: Expression | null;
  /** Whether it may hold another value than the one that was stored. */
  readonly narrows?: boolean;
  /** The same place, with what locates it evaluated now, so that it can be read and later written. */
  pin(site: Site): Expression;
  /** Evaluates what locates the place. With `loads`, both of the accessor's functions are used. */
  open(site: Site, loads: boolean): Accessor;
}

/** The node of `target`, or under its indexes and swizzles, that is one of `ExpressionState.places`. */
export function placeRoot(context: Context, target: Expression): Expression | null {
  if (context.expressions.places.size === 0) return null;
  for (let node = target; ; node = node.base) {
    if (context.expressions.places.has(node)) return node;
    if (!("base" in node)) return null;
  }
}

export function replaceRoot(
  target: Expression,
  root: Expression,
  replacement: Expression,
): Expression {
  if (target === root || !("base" in target)) return replacement;
  return changed(target, { base: replaceRoot(target.base, root, replacement) });
}

const READ_ONLY: Partial<Record<Storage, string>> = {
  const: "the constant",
  readOnly: "the constant",
  uniform: "the uniform",
  input: "the input",
};

const isRepeated = (component: number, i: number, all: readonly number[]): boolean =>
  all.indexOf(component) < i;

/** Why `target` cannot be written to, or null if it can. */
function obstacle(context: Context, target: Expression): string | null {
  const { places } = context.expressions;
  for (let node: Expression | null = target; node;) {
    const place: Place | undefined = places.size > 0 ? places.get(node) : undefined;
    const object = isNumeric(node.type) ? undefined : context.objects.get(node.type);
    if (place) node = place.holder;
    else if (node !== target && node.type.kind === "reference") return null;
    else if (node !== target && object && "writable" in object) {
      return object.writable ? null : `a '${object.name}'`;
    } else if (node.kind === "swizzle" && node.components.some(isRepeated)) {
      return "a swizzle that repeats a component";
    } else if (isAccess(node)) node = node.base;
    else return rootObstacle(context, node, target);
  }
  return null;
}

function rootObstacle(context: Context, root: Expression, target: Expression): string | null {
  if (root.kind === "constant") return "a constant";
  if (root.kind !== "symbol") return isInvalid(root) ? null : "the result of an operation";
  const { name, qualifier } = root.variable;
  // Legalization resolves a handle that is assigned, unless the application binds it.
  if (isOpaque(target.type) || target.type.kind === "block") {
    const isBound = qualifier.storage === "uniform" || qualifier.storage === "buffer";
    return isBound && context.unit.globals.includes(root.variable)
      ? `the resource '${name}'`
      : null;
  }
  const readOnly =
    qualifier.memory & Memory.readonly ? "the read-only buffer" : READ_ONLY[qualifier.storage];
  if (!readOnly) return null;
  return name.includes("@") ? "a member of a constant buffer" : `${readOnly} '${name}'`;
}

function changedBy(node: Statement | undefined): Expression | null {
  if (node?.kind === "compound") return changedBy(node.steps.at(-1));
  if (node?.kind === "assign") return node.left;
  return node?.kind === "unary" && node.op.startsWith("pre") ? node.operand : null;
}

/** The l-value that `target` stands for, or an invalid expression after a report. */
export function writable(site: Site, target: Expression): Expression {
  // As in C++, an assignment and a prefix increment give their operand back.
  const root = accessRoot(target);
  const changed = changedBy(root);
  if (changed) {
    site.steps.push(root);
    return replaceRoot(target, root, changed);
  }
  const reason = obstacle(site.context, target);
  return reason ? refuse(site, notWritable, reason) : target;
}

/** The same l-value, with everything that locates it evaluated now. */
export function pinned(site: Site, target: Expression): Expression {
  const place = site.context.expressions.places.get(target);
  if (place) return place.pin(site);
  if (!("base" in target) || !placeRoot(site.context, target)) return stable(site, target);
  const base = pinned(site, target.base);
  if (target.kind !== "index" || target.index.kind === "constant") return changed(target, { base });
  return changed(target, { base, index: spill(site, target.index) });
}
