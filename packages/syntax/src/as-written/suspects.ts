/** Finds the parts of a text that keep it from parsing as written: branches, and uses of macros. */
import { lastAtMost, type Position } from "@x/diagnostics";
import type { Token, Outline, Range } from "@x/preprocessor/internal";

/** How many tokens before an error a macro may stand, and still be taken for its cause. */
const REACH = 40;

/** Where each branch opens a bracket that is closed once, only the first can stand in the tree. */
export function unbalancedBranches({ branches }: Outline): Range[] {
  return branches.filter((branch) => {
    const [first] = branch.group;
    return branch !== first && branch.balance !== 0 && first.balance !== 0;
  });
}

/** The index of the last token of the macro's use that starts at `index`. */
export function useEnd(tokens: readonly Token[], index: number, takesArguments: boolean): number {
  if (!takesArguments || tokens[index + 1].kind !== "(") return index;
  let depth = 0;
  do {
    const { kind } = tokens[++index];
    if (kind === "(") depth++;
    else if (kind === ")") depth--;
  } while (depth > 0 && tokens[index + 1].kind !== "end");
  return index;
}

function macroBefore(outline: Outline, tokens: readonly Token[], error: number): Range | null {
  let found: Range | null = null;
  for (let index = error; index >= Math.max(error - REACH, 0); index--) {
    const token = tokens[index];
    const takesArguments = token.id < 0 ? undefined : outline.macros.get(token.text);
    if (takesArguments === undefined) continue;
    const last = useEnd(tokens, index, takesArguments);
    // The error is in the use, or at most one name after it. The earliest such use is the cause.
    if (last >= error - 2 && (index < error || !found))
      found = { start: token.start, end: tokens[last].end };
  }
  return found;
}

function branchAround({ branches }: Outline, position: Position): Range | null {
  for (let index = lastAtMost(branches, position, ({ start }) => start); index >= 0; index--) {
    if (position < branches[index].end) return branches[index];
  }
  return null;
}

/** The part to leave out for an error at `position`, if one may be its cause. */
export function suspectFor(
  outline: Outline,
  tokens: readonly Token[],
  position: Position,
): Range | null {
  const index = lastAtMost(tokens, position, ({ start }) => start);
  if (index < 0) return null;
  return (
    macroBefore(outline, tokens, index) ??
    branchAround(outline, position) ??
    (index > 0 ? branchAround(outline, tokens[index - 1].start) : null)
  );
}

/** The ranges in order, with those that overlap joined. */
export function joinRanges(ranges: readonly Range[]): Range[] {
  const joined: Range[] = [];
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (!last || start >= last.end) joined.push({ start, end });
    else joined[joined.length - 1] = { start: last.start, end: Math.max(last.end, end) };
  }
  return joined;
}
