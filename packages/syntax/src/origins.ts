/**
 * The tree that each node was parsed in, so that a node which is printed alone, or in another tree,
 * brings its text. It is kept beside the nodes, which stay plain data.
 */
import { childrenOf, type BaseNode, type BaseTree } from "./node.js";

const origins = /* @__PURE__ */ new WeakMap<BaseNode, BaseTree>();

/** A compiler's tree is not to pay for this, so in an expanded one only the items are known. */
export function rememberOrigin(tree: BaseTree): void {
  const nodes = childrenOf(tree.asWritten ? tree : ({ ...tree, comments: [] } as BaseTree));
  for (const node of nodes) {
    origins.set(node, tree);
    if (tree.asWritten) for (const child of childrenOf(node)) nodes.push(child);
  }
}

export function originOf(node: BaseNode): BaseTree | undefined {
  return "sources" in node ? (node as BaseTree) : origins.get(node);
}
