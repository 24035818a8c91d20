/** Vulkan's arrays of resources have one dimension, so `t[i][j]` becomes `t[i * n + j]`. */
import { LIMITS } from "@x/diagnostics";
import {
  accessRoot,
  elementCount,
  flatArray,
  flatIndex,
  innermostElement,
  symbolNode,
  walkTree,
  type Expression,
  type Index,
  type SymbolReference,
  type Type,
  type Variable,
} from "@x/intermediate";
import { buildIndex } from "@x/semantics";
import type { Context } from "./context.js";
import { accessesOf } from "./entry/accesses.js";
import { range } from "./expressions/matrices.js";
import { operate } from "./expressions/operators.js";
import { assembleParts } from "./expressions/scalars.js";
import { closeSite, openSite, refuse, stable, type Site } from "./expressions/site.js";
import { int } from "./intrinsics/build.js";
import { unsupportedFeature } from "./messages.js";
import { isResource } from "./types/buffers.js";
import { isUnsized } from "./types/resolve.js";

function isNested({ type, qualifier: { storage } }: Variable): boolean {
  const isBound = storage === "uniform" || storage === "buffer";
  return (
    isBound &&
    type.kind === "array" &&
    type.element.kind === "array" &&
    isResource(innermostElement(type))
  );
}

/** A row, or the whole array, from its elements. `first` is the flat index of the first of them. */
function gathered(site: Site, flat: Expression, type: Type, first: Expression): Expression {
  if (type.kind !== "array") return buildIndex(flat, first, site.at);
  const parts = range(type.size, (i) =>
    gathered(
      site,
      flat,
      type.element,
      operate(site, "+", first, int(site, i * elementCount(type.element))),
    ),
  );
  return assembleParts(type, parts, site.at);
}

function linearize(context: Context, node: Index | SymbolReference, variable: Variable): void {
  const { type, at } = node;
  const flat = symbolNode(variable, at);
  if (node.kind === "index" && type.kind !== "array") {
    Object.assign(node, { index: flatIndex(node), base: flat });
    return;
  }
  const site = openSite(context, at);
  if (isUnsized(type) || elementCount(type) > LIMITS.flattenedParts.max) {
    refuse(
      site,
      unsupportedFeature,
      `using so much of the nested array '${variable.name}' at once`,
    );
    return;
  }
  const row = node.kind === "index" ? stable(site, flatIndex(node)) : int(site, 0);
  const first = operate(site, "*", row, int(site, elementCount(type)));
  const value = closeSite(site, gathered(site, flat, type, first));
  // Nothing knows the node's parent, so the node itself becomes the value.
  for (const key of Object.keys(node)) Reflect.deleteProperty(node, key);
  Object.assign(node, value);
}

export function linearizeResourceArrays(context: Context): void {
  if (!context.unit.globals.some(isNested)) return;
  const nested = new Set(context.unit.globals.filter(isNested));
  const uses = new Map<Index | SymbolReference, Variable>();
  const seen = new Set<Expression>();
  for (const item of context.unit.items) {
    walkTree(item, (node) => {
      if (
        (node.kind !== "index" && node.kind !== "symbol") ||
        !isResource(innermostElement(node.type))
      )
        return;
      const root = accessRoot(node);
      if (root.kind !== "symbol" || !nested.has(root.variable) || seen.has(node)) return;
      for (const access of accessesOf(node)) seen.add(access.base);
      uses.set(node, root.variable);
    });
  }
  for (const variable of nested) variable.type = flatArray(variable.type);
  for (const [node, variable] of uses) linearize(context, node, variable);
}
