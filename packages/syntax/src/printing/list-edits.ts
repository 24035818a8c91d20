/** Turns a changed list of children into edits that leave every other item in its conditional. */
import { lastAtMost } from "@x/diagnostics";
import type { BaseNode } from "../node.js";
import { DEDENT, INDENT, OWN_LINE, separated, type Part } from "../parts.js";
import { isConditional } from "../text/document.js";
import { directiveName, isCode } from "../text/lexemes.js";
import { interiorOf, type Item } from "./runs.js";
import { verbatim, type Source } from "./source.js";

/** Replaces a range of the source. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly part: Part;
}

export interface ListChange {
  readonly source: Source;
  readonly owner: BaseNode;
  readonly before: readonly BaseNode[];
  readonly after: readonly Item[];
  readonly separator: string;
  /** The list starts with items of an included file, which are in neither `before` nor `after`. */
  readonly followsInclude: boolean;
  /** Gives the lines for items that are new here. */
  readonly lines: (items: readonly Item[]) => Part[];
}

const insertAt = (at: number, part: Part): Edit => ({ start: at, end: at, part });

/** The longest choice of items that are still in their old order, as indices of `after`. */
function stayers(oldIndices: readonly number[]): Set<number> {
  interface Link {
    readonly index: number;
    readonly previous: Link | undefined;
  }
  const tails: Link[] = [];
  for (const [index, old] of oldIndices.entries()) {
    if (old < 0) continue;
    const length = lastAtMost(tails, old - 1, (link) => oldIndices[link.index]) + 1;
    tails[length] = { index, previous: tails[length - 1] };
  }
  const chosen = new Set<number>();
  for (let link = tails.at(-1); link; link = link.previous) chosen.add(link.index);
  return chosen;
}

/** Removes an item with a separator in its own branch: the one after it, or else the one before. */
function removal(
  { source, before, separator }: ListChange,
  index: number,
  keptLater: boolean,
): Edit[] {
  const item = before[index];
  if (separator === "\n") {
    const { start, end, text } = source.removal(item);
    return [{ start, end, part: verbatim(text) }];
  }
  const gaps = [
    index + 1 < before.length && { start: item.end, end: before[index + 1].start },
    index > 0 && { start: before[index - 1].end, end: item.start },
  ].filter((gap) => gap !== false);
  if (!keptLater) gaps.reverse();
  const removed = { start: item.start, end: item.end, part: "" };
  if (source.within(gaps[0]).every(({ text }) => text === ","))
    return [removed, { ...gaps[0], part: "" }];
  if (separator !== ", ") return [removed];
  const comma = gaps
    .flatMap((gap) => source.within(gap))
    .find(
      ({ text, start }) =>
        text === "," && source.branches.at(start) === source.branches.at(item.start),
    );
  if (!comma || !source.isBalanced(item))
    throw new Error("an item whose comma is in another branch of an #if cannot be removed");
  return [removed, { start: comma.start, end: comma.end, part: "" }];
}

function depthAt({ branches }: Source, position: number): number {
  let depth = 0;
  for (let branch = branches.at(position); branch.parent; branch = branch.parent) depth++;
  return depth;
}

/** The end of a line between two items that is under the fewest conditionals, and the last such. */
function placeBetween(source: Source, previous: BaseNode, next: BaseNode): number {
  const start = source.commentsAfter(previous.end);
  const directives = source
    .within({ start, end: next.start })
    .filter(({ kind }) => kind === "directive");
  const places = [start, ...directives.map(({ end }) => end)];
  const depths = places.map((place) => depthAt(source, place));
  const least = Math.min(...depths);
  // Between `#if` and `#else`, it goes with the item before it.
  const isSplit = directives.some(isConditional) && depths.every((depth) => depth === least);
  return places[isSplit ? 0 : depths.lastIndexOf(least)];
}

/** Where lines that come first or last go: outside any `#if` that holds their neighbour. */
function listEdge({ source, owner, before, followsInclude }: ListChange, first: boolean): number {
  const { start, end } = interiorOf(source, owner, before);
  if (!first) return source.lexemes[source.indexAt(end) - 1].end;
  const lead = followsInclude ? source.within({ start, end: before[0].start }) : [];
  const include = lead.findLast(
    ({ kind, text }) => kind === "directive" && directiveName(text) === "include",
  );
  if (include) return placeBetween(source, { ...include, at: include.start }, before[0]);
  if (owner === source.fresh) return start;
  // Each branch of an `#if` may have its own header and brace.
  let at = start;
  for (
    let branch = source.branches.at(at);
    branch.parent && branch.end < end;
    branch = branch.parent
  )
    at = source.conditionalOf(branch).end;
  return source.commentsAfter(at);
}

/** Items of a list with commas or spaces go outside any `#if` that holds only their neighbour. */
function inlineInsertion(
  { source, separator, before, owner }: ListChange,
  parts: Part,
  index: number,
): Edit {
  const next = before.at(index);
  if (index === 0) {
    const { start } = source.balanced({ start: before[0].start, end: owner.end });
    return insertAt(start, [parts, separator, start < before[0].start && OWN_LINE]);
  }
  const previous = before[index - 1];
  let at = previous.end;
  const limit = next?.start ?? owner.end;
  for (
    let branch = source.branches.at(previous.start);
    branch.parent && source.conditionalOf(branch).end <= limit;
    branch = branch.parent
  )
    at = source.conditionalOf(branch).end;
  if (at === previous.end) return insertAt(at, [separator, parts]);
  const hasComma = source.within({ start: previous.end, end: at }).findLast(isCode)?.text === ",";
  return insertAt(at, [OWN_LINE, hasComma ? [parts, separator.trim()] : [separator, parts]]);
}

/** `index` is that of the old item that they come before, or replace. */
function insertion(
  change: ListChange,
  items: readonly Item[],
  index: number,
  replaces: boolean,
): Edit {
  const { source, separator, before, owner } = change;
  const previous = index > 0 ? before[index - 1] : undefined;
  const next = before.at(index);
  if (separator !== "\n") {
    const parts = separated(
      items.map(({ part }) => part),
      separator,
    );
    return inlineInsertion(change, parts, index);
  }
  const neighbour = (replaces ? next : previous) ?? before[0];
  const inline =
    owner !== source.fresh && !/[\r\n]/.test(source.text.slice(owner.start, owner.end));
  const gap = verbatim(inline ? " " : source.lineEnd + source.indentAt(neighbour.start));
  const lines = change.lines(items);
  if (replaces)
    return {
      start: neighbour.start,
      end: neighbour.end,
      part: lines.map((part, at) => [at > 0 && gap, part]),
    };
  const at = previous && next ? placeBetween(source, previous, next) : listEdge(change, !previous);
  return insertAt(
    at,
    lines.map((part) => (at === 0 ? [part, gap] : [gap, part])),
  );
}

/** Lines for braces that held no item, and perhaps comments. */
function fillEmpty({ source, owner, after, lines }: ListChange): Edit[] | null {
  const { text } = source;
  const parts = lines(after).map((part) => ["\n", part]);
  if (owner === source.fresh) return [insertAt(owner.end, [parts, "\n"])];
  if (text[owner.start] !== "{") return null;
  const start = owner.start + text.slice(owner.start, owner.end - 1).trimEnd().length;
  return [{ start, end: owner.end - 1, part: [INDENT, parts, DEDENT] }];
}

/** The edits for a list, or null if its owner must be respelt. */
export function listEdits(change: ListChange): Edit[] | null {
  const { source, before, after, separator } = change;
  if (before.length === 0) return separator === "\n" ? fillEmpty(change) : null;
  const indices = new Map(before.map((node, index) => [node, index]));
  const oldIndices = after.map(({ original }) => (original && indices.get(original)) ?? -1);
  const staying = stayers(oldIndices);
  if (staying.size === 0 && separator !== "\n") return null;
  const movers = new Set(oldIndices);
  const edits: Edit[] = [];
  let from = 0;
  let added: Item[] = [];
  /** Settles the old items from `from` up to `to`, none of which stays. */
  const settle = (to: number): void => {
    // New lines take the place of the first item that they replace, and so its conditional.
    const replaces =
      separator === "\n" &&
      added.length > 0 &&
      from < to &&
      !movers.has(from) &&
      source.removal(before[from]).text === "";
    if (added.length > 0)
      edits.push(
        insertion(
          change,
          added,
          from === 0 || separator !== "\n" || replaces ? from : to,
          replaces,
        ),
      );
    for (let index = from + Number(replaces); index < to; index++)
      edits.push(...removal(change, index, to < before.length));
    [from, added] = [to + 1, []];
  };
  for (const [at, item] of after.entries()) {
    if (!staying.has(at)) {
      added.push(item);
      continue;
    }
    const { start, end } = before[oldIndices[at]];
    settle(oldIndices[at]);
    edits.push({ start, end, part: item.part });
  }
  settle(before.length);
  return edits;
}
