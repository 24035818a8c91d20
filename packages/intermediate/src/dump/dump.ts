/** The tree as `-i` prints it. */
import { locate, NO_POSITION, type Position, type SourceTable } from "@x/diagnostics";
import { symbolNode } from "../tree/create.js";
import type { Unit } from "../unit.js";
import { headerLines } from "./modes.js";
import { outline, type Entry } from "./outline.js";

/** Indentation stops growing here, so that a very long sum does not print a quadratic text. */
const MAX_INDENT = 500;

function placeText(sources: SourceTable, at: Position): string {
  const location = at === NO_POSITION ? null : locate(sources, at);
  if (!location) return "0:? ";
  return `${location.sourceNumber}:${location.logicalLine || "? "}`;
}

/** glslang's root has the line of the last initializer that it lifted out of a function. */
function rootPosition(items: Unit["items"]): Position {
  let [position, last] = [NO_POSITION, NO_POSITION];
  for (const item of items) {
    if (item.kind !== "function") last = item.at;
    else if (last > item.at && last < item.endAt) position = last;
  }
  return position;
}

function rootEntries({ items, globals }: Unit): Entry[] {
  const at = NO_POSITION;
  return [
    { content: "Sequence", indent: 0, at: rootPosition(items) },
    ...items.map((content) => ({ content, indent: 1, at })),
    { content: "Linker Objects", indent: 1, at },
    ...globals.map((variable) => ({ content: symbolNode(variable, at), indent: 2, at })),
  ];
}

export function dump(unit: Unit): string {
  const lines = headerLines(unit);
  const pending = rootEntries(unit).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { content, indent, at } = next;
    if (typeof content === "string") {
      lines.push(placeText(unit.sources, at) + "  ".repeat(Math.min(indent, MAX_INDENT)) + content);
      continue;
    }
    for (const child of outline(content).reverse()) {
      pending.push({ content: child.content, indent: indent + child.indent, at: child.at });
    }
  }
  return `${lines.join("\n")}\n`;
}
