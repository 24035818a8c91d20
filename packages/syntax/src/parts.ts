/** How a language spells the nodes that an edit made. Text that was parsed is never respelt. */
import type { BaseNode } from "./node.js";

/** Starts a run of lines one level in from the current line, and ends it. */
export const INDENT = 1;
export const DEDENT = -1;
/** What follows starts a line, unless it does already. */
export const OWN_LINE = 0;

/** The string "\n" starts a line at the current level. Null and false stand for nothing. */
export type Part =
  | string
  | BaseNode
  | typeof INDENT
  | typeof DEDENT
  | typeof OWN_LINE
  | null
  | false
  | readonly Part[];

export interface Spelling<Node extends BaseNode> {
  /** `field` is where the node stands in its parent. */
  spell(node: Node, field: string): Part;
  /** Whether `child`, in that field of `parent`, binds too loosely to stand without parentheses. */
  needsParentheses(child: Node, parent: Node, field: string): boolean;
  /** The fields of an `if` that hold its statements. */
  readonly branches: readonly [then: string, otherwise: string];
  /** What stands between the items of a list; null if the node must be respelt when it changes. */
  separator(node: Node, field: string): ", " | " " | "\n" | null;
}

export function separated(items: readonly Part[], separator: string): Part[] {
  return items.flatMap((item, index) => (index > 0 ? [separator, item] : [item]));
}

export function commas(items: readonly Part[]): Part[] {
  return separated(items, ", ");
}

/** Each item with a space after it. */
export function words(items: readonly Part[]): Part[] {
  return items.map((item) => [item, " "]);
}

/** Items on lines of their own, in braces. */
export function braced(items: readonly Part[]): Part {
  return items.length === 0 ? "{}" : ["{", INDENT, items.map((item) => ["\n", item]), DEDENT, "}"];
}

/** A string literal's text. */
export function quoted(value: string): string {
  const escape = (character: string): string =>
    `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`;
  return `"${value
    .replace(/["\\]/g, "\\$&")
    .replaceAll("\n", "\\n")
    .replace(/\p{Cc}/gu, escape)}"`;
}
