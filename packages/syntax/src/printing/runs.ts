/** Statements and declarations that come to a new place, with the text that belongs to them. */
import type { Range } from "@x/preprocessor/internal";
import type { BaseNode } from "../node.js";
import { OWN_LINE, type Part } from "../parts.js";
import { isConditional } from "../text/document.js";
import { verbatim, type Place, type Source } from "./source.js";
import { moved } from "./write.js";

/** An item of an edited list. */
export interface Item {
  readonly part: Part;
  readonly original: BaseNode | undefined;
  readonly source: Source | undefined;
}

/** The text between the braces of a list, or of a whole file after its `#version`. */
export function interiorOf(source: Source, owner: BaseNode, items: readonly BaseNode[]): Range {
  if (owner === source.fresh) return { start: source.versionEnd() ?? 0, end: owner.end };
  const first = items[0].start;
  const last = items[items.length - 1].end;
  const opening = source
    .within({ start: owner.start, end: first })
    .find(({ text }) => text === "{");
  const closing = source
    .within({ start: last, end: owner.end })
    .findLast(({ text }) => text === "}");
  return { start: opening?.end ?? first, end: closing?.start ?? last };
}

/** From another text, items also bring the directives before them, and all at their list's ends. */
function rangeOfRun(
  source: Source,
  { siblings, index }: Place,
  count: number,
  interior: Range,
): Range {
  const last = siblings[index + count - 1];
  const from = index === 0 ? interior.start : source.commentsAfter(siblings[index - 1].end);
  const before = source.within({ start: from, end: siblings[index].start });
  const [lead] = index === 0 ? before : before.slice(before.findLastIndex(isConditional) + 1);
  const isLast = index + count === siblings.length;
  const trail = isLast ? source.within({ start: last.end, end: interior.end }).at(-1) : undefined;
  return {
    start: lead?.start ?? siblings[index].start,
    end: trail?.end ?? source.commentsAfter(last.end),
  };
}

/** The directives that open the conditionals around a place, down from `outside`. */
function openers(source: Source, position: number, outside: number): string[][] {
  const lines: string[][] = [];
  for (
    let branch = source.branches.at(position);
    branch.parent && branch.start > outside;
    branch = branch.parent
  ) {
    const upTo = branch.group.slice(0, branch.group.indexOf(branch) + 1);
    lines.unshift(upTo.map(({ start }) => source.lexemes[source.indexAt(start) - 1].text));
  }
  return lines;
}

function runPart(items: readonly Item[], source: Source, place: Place, isForeign: boolean): Part {
  const originals = place.siblings.slice(place.index, place.index + items.length);
  const bare = { start: originals[0].start, end: originals[originals.length - 1].end };
  const interior = interiorOf(source, place.owner, place.siblings);
  const { start, end } = isForeign
    ? rangeOfRun(source, place, items.length, interior)
    : source.extentOf(bare);
  if (!isForeign && !source.isBalanced(bare))
    throw new Error("a node that starts and ends in different branches of an #if cannot be moved");
  const parts = items.map(({ part }, index) => [
    source.copy(originals[index - 1]?.end ?? start, originals[index].start),
    part,
  ]);
  const line = (text: string): Part => [OWN_LINE, verbatim(text), OWN_LINE];
  const lexemes = source.within({ start, end });
  const last = lexemes[lexemes.length - 1];
  return [
    isForeign && openers(source, start, interior.start).flat().map(line),
    lexemes[0]?.kind === "directive" && OWN_LINE,
    moved([parts, source.copy(bare.end, end)], source.indentAt(bare.start)),
    (last?.kind === "directive" || last?.text.startsWith("//")) && OWN_LINE,
    isForeign && openers(source, end, interior.start).map(() => line("#endif")),
  ];
}

/** One part for each run of items that were neighbours. `home` is the text that they come to. */
export function runsOf(
  items: readonly Item[],
  home: Source | undefined,
  isList: (place: Place) => boolean,
): Part[] {
  const parts: Part[] = [];
  for (let first = 0, count = 1; first < items.length; first += count) {
    const { original, source, part } = items[first];
    const place = original && source?.places.get(original);
    count = 1;
    if (!place || !source || !isList(place)) {
      parts.push(part);
      continue;
    }
    const follows = (): boolean => {
      const next = items.at(first + count)?.original;
      return next !== undefined && next === place.siblings[place.index + count];
    };
    while (source !== home && follows()) count++;
    parts.push(runPart(items.slice(first, first + count), source, place, source !== home));
  }
  return parts;
}
