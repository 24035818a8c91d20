/** Pairs the nodes of an edited tree with those of a fresh parse, and finds which have changed. */
import { ASIDES, fieldsOf, nodesIn, type BaseNode } from "./node.js";

export interface Comparison {
  readonly originals: Map<BaseNode, BaseNode>;
  /** The field of its parent that each node stands in. */
  readonly slots: Map<BaseNode, string>;
  /** The nodes that differ from their originals or have none, with all their ancestors. */
  readonly changed: Set<BaseNode>;
}

/** A node's fields, without its place and the root's asides. */
export function ownFields(node: BaseNode): [string, unknown][] {
  const skipped: readonly string[] = ["start", "end", "at", ...ASIDES];
  return fieldsOf(node).filter(([field]) => !skipped.includes(field));
}

export function fieldOf(node: BaseNode, field: string): unknown {
  return (node as unknown as Record<string, unknown>)[field];
}

export function placeKey({ kind, start, end }: BaseNode): string {
  return `${kind} ${start} ${end}`;
}

function indexByPlace(root: BaseNode): Map<string, BaseNode> {
  const index = new Map<string, BaseNode>();
  const nodes = [root];
  for (const node of nodes) {
    index.set(placeKey(node), node);
    for (const [, value] of ownFields(node)) for (const child of nodesIn(value)) nodes.push(child);
  }
  return index;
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

export function compareTrees(edited: BaseNode, fresh: BaseNode): Comparison {
  const byPlace = indexByPlace(fresh);
  const comparison: Comparison = {
    originals: new Map([[edited, fresh]]),
    slots: new Map(),
    changed: new Set(),
  };
  const { originals, changed } = comparison;
  const nodes = [edited];
  for (const node of nodes) {
    const original = originals.get(node);
    for (const [field, value] of ownFields(node)) {
      const oldChildren = original ? nodesIn(fieldOf(original, field)) : [];
      nodesIn(value).forEach((child, index) => {
        // The nodes of one macro call share a place, so the one in the same slot goes first.
        const key = placeKey(child);
        const inSlot = oldChildren.at(index);
        const match = inSlot && placeKey(inSlot) === key ? inSlot : byPlace.get(key);
        if (match) originals.set(child, match);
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
