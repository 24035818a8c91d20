/** Turns a changed list of children into edits that leave comments and directives where they are. */
import type { BaseNode } from "./node.js";
import { DEDENT, INDENT, separated, type Part } from "./parts.js";

/** Replaces a range of the source. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly part: Part;
}

export interface ListChange {
  readonly text: string;
  readonly owner: BaseNode;
  readonly isRoot: boolean;
  readonly before: readonly BaseNode[];
  /** Each item as it is to be written, with the original of its node. */
  readonly after: readonly { readonly part: Part; readonly original: BaseNode | undefined }[];
  readonly separator: string;
}

const COMMENT = String.raw`\/\/.*|\/\*[^]*?\*\/`;

/** The first match between two offsets that is outside comments and directives. */
export function findInCode(text: string, start: number, end: number, pattern: string): number {
  const search = new RegExp(`${COMMENT}|#(?:\\\\\\r?\\n|.)*|(${pattern})`, "g");
  for (const match of text.slice(start, end).matchAll(search))
    if (match[1]) return start + match.index;
  return -1;
}

function lineStart(text: string, offset: number): number {
  while (offset > 0 && text[offset - 1] !== "\n" && text[offset - 1] !== "\r") offset--;
  return offset;
}

function matchAt(pattern: RegExp, text: string, offset: number): string | null {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? null;
}

/** The end of the line, if only a comment stands between it and `offset`. */
function pastTrailingComment(text: string, offset: number): number {
  return offset + (matchAt(/[ \t]*\/\/.*/y, text, offset)?.length ?? 0);
}

function removeLine(text: string, { start, end }: BaseNode): Edit {
  const from = lineStart(text, start);
  const rest = matchAt(/[ \t]*(?:\r\n?|\n)/y, text, end);
  if (rest !== null && text.slice(from, start).trim() === "")
    return { start: from, end: end + rest.length, part: "" };
  return { start, end, part: "" };
}

/** Removes an item with the separator after it, or before it if no item is kept after it. */
function removal(
  { text, before, separator }: ListChange,
  index: number,
  keptLater: boolean,
): Edit[] {
  const item = before[index];
  if (separator === "\n") return [removeLine(text, item)];
  const [from, to] = keptLater
    ? [item.end, before[index + 1].start]
    : [before[index - 1].end, item.start];
  const removed = { start: item.start, end: item.end, part: "" };
  if (/^[\s,]*$/.test(text.slice(from, to))) return [removed, { start: from, end: to, part: "" }];
  const comma = separator === ", " ? findInCode(text, from, to, ",") : -1;
  return comma < 0 ? [removed] : [removed, { start: comma, end: comma + 1, part: "" }];
}

/** Where lines that come first or last go: outside any `#if` that holds their neighbour. */
function listEdge({ text, owner, isRoot, before }: ListChange, first: boolean): number {
  if (isRoot && first) {
    const header = text.slice(0, before[0].start).matchAll(/^[ \t]*#[ \t]*version\b.*/gm);
    const [version] = header;
    return version ? version.index + version[0].length : 0;
  }
  if (first)
    return pastTrailingComment(text, findInCode(text, owner.start, before[0].start, "\\{") + 1);
  const last = before[before.length - 1].end;
  const brace = isRoot ? -1 : findInCode(text, last, owner.end, "\\}");
  return last + text.slice(last, brace < 0 ? owner.end : brace).trimEnd().length;
}

function insertion(
  change: ListChange,
  parts: Part[],
  previous: BaseNode | null,
  next: BaseNode | null,
): Edit {
  const { text, separator, before } = change;
  const insert = (at: number, part: Part): Edit => ({ start: at, end: at, part });
  if (separator !== "\n") {
    if (previous) return insert(previous.end, [separator, separated(parts, separator)]);
    return insert((next ?? before[0]).start, [separated(parts, separator), separator]);
  }
  const neighbour = previous ?? next ?? before[0];
  const lead = text.slice(lineStart(text, neighbour.start), neighbour.start);
  const at =
    previous && next ? pastTrailingComment(text, previous.end) : listEdge(change, !previous);
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const inline =
    lead.trim() !== "" &&
    !change.isRoot &&
    !/[\r\n]/.test(text.slice(change.owner.start, change.owner.end));
  const gap = inline ? " " : lineEnd + (/^[ \t]*/.exec(lead)?.[0] ?? "");
  return insert(
    at,
    parts.map((part) => (at === 0 ? [part, gap] : [gap, part])),
  );
}

/** Lines for braces that held no item, and perhaps comments. */
function fillEmpty({ text, owner, isRoot, after }: ListChange): Edit[] | null {
  const lines = after.map(({ part }) => ["\n", part]);
  if (isRoot) return [{ start: owner.end, end: owner.end, part: [lines, "\n"] }];
  if (text[owner.start] !== "{") return null;
  const start = owner.start + text.slice(owner.start, owner.end - 1).trimEnd().length;
  return [{ start, end: owner.end - 1, part: [INDENT, lines, DEDENT] }];
}

/** The edits for a list, or null if its owner must be respelt. */
export function listEdits(change: ListChange): Edit[] | null {
  const { before, after, separator } = change;
  if (before.length === 0) return separator === "\n" ? fillEmpty(change) : null;
  const indices = new Map(before.map((node, index) => [node, index]));
  const edits: Edit[] = [];
  const kept = new Set<number>();
  let last = -1;
  let added: Part[] = [];
  for (const { part, original } of after) {
    const index = (original && indices.get(original)) ?? -1;
    if (index <= last) {
      added.push(part);
      continue;
    }
    if (added.length > 0) edits.push(insertion(change, added, before[last] ?? null, before[index]));
    edits.push({ start: before[index].start, end: before[index].end, part });
    kept.add(index);
    last = index;
    added = [];
  }
  if (last < 0 && separator !== "\n") return null;
  if (added.length > 0) edits.push(insertion(change, added, before[last] ?? null, null));
  return edits.concat(
    before.flatMap((_, index) => (kept.has(index) ? [] : removal(change, index, index < last))),
  );
}
