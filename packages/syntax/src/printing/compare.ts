/** Pairs the nodes of an edited tree with those of fresh parses, and finds which have changed. */
import { nodesIn, type BaseNode } from "../node.js";
import { ownFields, placeKey, type Source } from "./source.js";

export interface Comparison {
  readonly originals: Map<BaseNode, BaseNode>;
  /** The text that each node's original is in. */
  readonly sources: Map<BaseNode, Source>;
  /** The field of its parent that each node stands in. */
  readonly slots: Map<BaseNode, string>;
  /** The nodes that differ from their originals or have none, with all their ancestors. */
  readonly changed: Set<BaseNode>;
}

export function fieldOf(node: BaseNode, field: string): unknown {
  return (node as unknown as Record<string, unknown>)[field];
}

/** Whether two values of a field are the same, apart from what is inside the nodes they hold. */
export function sameValue(value: unknown, old: unknown, { originals }: Comparison): boolean {
  const nodes = nodesIn(value);
  const oldNodes = nodesIn(old);
  if (nodes.length + oldNodes.length === 0)
    return value === old || JSON.stringify(value) === JSON.stringify(old);
  return (
    nodes.length === oldNodes.length &&
    nodes.every((node, index) => originals.get(node) === oldNodes[index])
  );
}

/** `sourceOf` gives null for a node whose text is of no use, and undefined if it does not know. */
export function compareTrees(
  root: BaseNode,
  sourceOf: (node: BaseNode) => Source | null | undefined,
): Comparison {
  const comparison: Comparison = {
    originals: new Map(),
    sources: new Map(),
    slots: new Map(),
    changed: new Set(),
  };
  const { originals, sources, changed } = comparison;
  const match = (node: BaseNode, around: Source | undefined, inSlot?: BaseNode): void => {
    const own = sourceOf(node);
    const source = own === undefined ? around : own;
    if (!source) return;
    sources.set(node, source);
    // The nodes of one macro call share a place, so the one in the same slot goes first.
    const key = placeKey(node);
    const original =
      inSlot && source === around && placeKey(inSlot) === key ? inSlot : source.byPlace.get(key);
    if (original) originals.set(node, original);
  };
  match(root, undefined);
  const nodes = [root];
  for (const node of nodes) {
    const original = originals.get(node);
    for (const [field, value] of ownFields(node)) {
      const oldChildren = original ? nodesIn(fieldOf(original, field)) : [];
      nodesIn(value).forEach((child, index) => {
        match(child, sources.get(node), oldChildren.at(index));
        comparison.slots.set(child, field);
        nodes.push(child);
      });
    }
  }
  for (const node of nodes.reverse()) {
    const original = originals.get(node);
    const same =
      original &&
      ownFields(node).every(
        ([field, value]) =>
          sameValue(value, fieldOf(original, field), comparison) &&
          !nodesIn(value).some((child) => changed.has(child)),
      );
    if (!same) changed.add(node);
  }
  return comparison;
}
