/** A syntax tree of either language as indented text: a node a line, with its plain fields. */
import type { SourceTable } from "@x/diagnostics";
import { lineOf } from "./origins.js";
import type { Output } from "./report.js";

const POSITIONS = new Set(["start", "end", "at"]);
/** What the root holds beside the syntax. */
const NOT_SYNTAX = new Set(["sources", "comments", "target", "defines", "versionDirective"]);

/** A sum of thousands of terms is that deep, and its indentation would be quadratic. */
const MAX_INDENT = 60;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

function describe(node: object): string {
  const words = Object.entries(node).flatMap(([name, value]: [string, unknown]) => {
    if (name === "kind" || POSITIONS.has(name) || isObject(value)) return [];
    if (value === null || value === undefined || value === false) return [];
    return `${name}=${typeof value === "bigint" ? value : JSON.stringify(value)}`;
  });
  return ("kind" in node ? [String(node.kind), ...words] : words).join(" ");
}

export function outline(tree: { sources: SourceTable }): Output {
  const lines: string[] = [];
  const origins: number[] = [];
  const pending = [{ label: "", node: tree as unknown, depth: 0 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { label, node, depth } = next;
    const text = isObject(node) ? describe(node) : String(node);
    lines.push("  ".repeat(Math.min(depth, MAX_INDENT)) + label + text);
    origins.push(isObject(node) && "start" in node ? lineOf(tree.sources, Number(node.start)) : 0);
    if (!isObject(node)) continue;
    const children = Object.entries(node).flatMap(([name, value]: [string, unknown]) => {
      if (!isObject(value) || (depth === 0 && NOT_SYNTAX.has(name))) return [];
      if (!Array.isArray(value)) return { label: `${name}: `, node: value };
      return value.map((item: unknown, index) => ({ label: `${name}[${index}]: `, node: item }));
    });
    for (const child of children.toReversed()) pending.push({ ...child, depth: depth + 1 });
  }
  return { text: lines.join("\n"), origins };
}
