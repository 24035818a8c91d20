import { walkTree, type Visitor as TreeVisitor } from "@x/syntax";
import type { Node } from "../syntax/index.js";

export type Visitor = TreeVisitor<Node>;

/**
 * Visits a node and all below it, each before its children. The root's comments, directives and
 * unparsed parts come after its items.
 */
export function walk(node: Node, visitor: Visitor): void {
  walkTree(node, visitor);
}
