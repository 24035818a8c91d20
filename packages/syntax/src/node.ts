/** What the syntax trees of both languages have in common, which is all that these tools need. */
import type { SourceTable, Span } from "@x/diagnostics";
import type { Comment, Directive, Unparsed } from "@x/preprocessor/internal";

export interface BaseNode extends Span {
  readonly kind: string;
}

export interface BaseTree extends BaseNode {
  readonly asWritten: boolean;
  readonly comments: readonly Comment[];
  readonly directives: readonly Directive[];
  readonly unparsed: readonly Unparsed[];
  readonly sources: SourceTable;
}

/** The root's lists of what may stand anywhere in the text, and so has no place among children. */
export const ASIDES = ["comments", "directives", "unparsed"] as const;

/** The root's fields that hold the caller's data, which may look like anything. */
const OPAQUE = ["defines", "sources", "target"];

export function isNode(value: unknown): value is BaseNode {
  return typeof value === "object" && value !== null && "kind" in value;
}

export function fieldsOf(node: BaseNode): [string, unknown][] {
  return Object.entries(node).filter(([field]) => !OPAQUE.includes(field));
}

/** The nodes that a field holds. */
export function nodesIn(value: unknown): readonly BaseNode[] {
  if (Array.isArray(value)) return value.filter(isNode);
  return isNode(value) ? [value] : [];
}

/** The nodes of all fields, in order. Every walk calls it for every node, so it makes one list. */
export function childrenOf(node: BaseNode): BaseNode[] {
  const children: BaseNode[] = [];
  for (const field in node) {
    const value: unknown = node[field as keyof BaseNode];
    if (typeof value !== "object" || OPAQUE.includes(field)) continue;
    if (isNode(value)) children.push(value);
    else for (const child of nodesIn(value)) children.push(child);
  }
  return children;
}
