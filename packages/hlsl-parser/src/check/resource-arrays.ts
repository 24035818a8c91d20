/** Vulkan's arrays of resources have one dimension, so `t[i][j]` becomes `t[i * n + j]`. */
import {
  accessRoot,
  flatArray,
  flatIndex,
  innermostElement,
  symbolNode,
  walkTree,
  type Index,
  type SymbolReference,
  type Variable,
} from "@x/intermediate";
import type { Context } from "./context.js";
import { unsupportedFeature } from "./messages.js";
import { isResource } from "./types/buffers.js";

function isNested({ type, qualifier: { storage } }: Variable): boolean {
  const isBound = storage === "uniform" || storage === "buffer";
  return (
    isBound &&
    type.kind === "array" &&
    type.element.kind === "array" &&
    isResource(innermostElement(type))
  );
}

export function linearizeResourceArrays({ unit, log }: Context): void {
  const nested = new Set(unit.globals.filter(isNested));
  if (nested.size === 0) return;
  const elements = new Map<Index, Variable>();
  const indexed = new Set<SymbolReference>();
  for (const item of unit.items) {
    walkTree(item, (node) => {
      const root = node.kind === "index" && isResource(node.type) ? accessRoot(node) : node;
      if (root.kind !== "symbol" || !nested.has(root.variable)) return;
      if (node.kind === "index") {
        elements.set(node, root.variable);
        indexed.add(root);
      } else if (!indexed.has(root)) {
        log.report(
          unsupportedFeature,
          root.at,
          `using the nested array of resources '${root.variable.name}' other than by its elements`,
        );
      }
    });
  }
  for (const variable of nested) variable.type = flatArray(variable.type);
  for (const [node, variable] of elements) {
    node.index = flatIndex(node);
    node.base = symbolNode(variable, node.at);
  }
}
