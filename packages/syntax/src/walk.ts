/** Visits a syntax tree in order. It keeps its own stack, so a sum may have any number of terms. */
import { childrenOf, type BaseNode } from "./node.js";

/** `ancestors` runs from the root to the parent, and changes as the walk goes on. */
export type Visit<Visited, Node> = (node: Visited, ancestors: readonly Node[]) => unknown;

export interface Hooks<Visited, Node> {
  /** Called before the children. Returning `false` skips them. */
  enter?: Visit<Visited, Node>;
  leave?: Visit<Visited, Node>;
}

type OfKind<Node, Kind> = Node extends { kind: infer Kinds }
  ? Kind extends Kinds
    ? Node
    : never
  : never;

/** Hooks for all nodes, and by kind. A function alone is an `enter` hook. */
export type Visitor<Node extends BaseNode> = Hooks<Node, Node> & {
  [Kind in Node["kind"]]?: Visit<OfKind<Node, Kind>, Node> | Hooks<OfKind<Node, Kind>, Node>;
};

export function walkTree<Node extends BaseNode>(root: Node, visitor: Visitor<Node>): void {
  const byKind = visitor as Record<string, Visit<Node, Node> | Hooks<Node, Node> | undefined>;
  const hooksOf = ({ kind }: Node): Hooks<Node, Node> | undefined => {
    const entry = byKind[kind];
    return typeof entry === "function" ? { enter: entry } : entry;
  };
  const ancestors: Node[] = [];
  // Null stands for leaving the last ancestor.
  const pending: (Node | null)[] = [root];
  while (pending.length > 0) {
    const node = pending.pop();
    if (node) {
      const general = visitor.enter?.(node, ancestors);
      const skip = hooksOf(node)?.enter?.(node, ancestors) === false || general === false;
      ancestors.push(node);
      pending.push(null);
      const children = skip ? [] : childrenOf(node);
      while (children.length > 0) pending.push(children.pop() as Node);
    } else {
      const left = ancestors.pop() as Node;
      hooksOf(left)?.leave?.(left, ancestors);
      visitor.leave?.(left, ancestors);
    }
  }
}
