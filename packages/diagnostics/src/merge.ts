/** Puts diagnostics in the order in which a reader of the source and its includes meets them. */
import type { Diagnostic } from "./diagnostic.js";
import { fileAt, type Position, type SourceTable } from "./sources.js";

/** The `#include` lines that lead to a position, outermost first, and then the position. */
function includePath(sources: SourceTable, position: Position): Position[] {
  const path: Position[] = [];
  for (let at = position; at >= 0; at = fileAt(sources, at)?.includedAt ?? -1) path.push(at);
  // A text that nothing includes, other than the main file, is a preamble.
  if ((path.at(-1) ?? 0) > sources.files[0].text.length) path.push(-1);
  return path.reverse();
}

/** Negative if a reader meets `a` before `b`. */
export function comparePositions(sources: SourceTable, a: Position, b: Position): number {
  const left = includePath(sources, a);
  const right = includePath(sources, b);
  for (let level = 0; level < left.length && level < right.length; level++) {
    if (left[level] !== right[level]) return left[level] - right[level];
  }
  return left.length - right.length;
}

/** A diagnostic without a place comes first. */
function compare(sources: SourceTable, a: Diagnostic, b: Diagnostic): number {
  return comparePositions(sources, a.anchor?.position ?? -1, b.anchor?.position ?? -1);
}

export function sortDiagnostics(sources: SourceTable, list: readonly Diagnostic[]): Diagnostic[] {
  return list.length > 1 ? list.toSorted((a, b) => compare(sources, a, b)) : list.slice();
}

function errorPlace({ severity, anchor, start }: Diagnostic): string | null {
  return severity === "error" && anchor ? `${anchor.position} ${start.offset}` : null;
}

function mergeTwo(
  sources: SourceTable,
  earlier: readonly Diagnostic[],
  later: readonly Diagnostic[],
): Diagnostic[] {
  if (earlier.length === 0) return later.slice();
  const reported = new Set(earlier.map(errorPlace).filter((place) => place !== null));
  const merged: Diagnostic[] = [];
  let next = 0;
  for (const diagnostic of later) {
    if (reported.has(errorPlace(diagnostic) ?? "")) continue;
    while (
      next < earlier.length &&
      (!diagnostic.anchor || compare(sources, earlier[next], diagnostic) <= 0)
    ) {
      merged.push(earlier[next++]);
    }
    merged.push(diagnostic);
  }
  return merged.concat(earlier.slice(next));
}

/**
 * Interleaves the diagnostics of successive phases in source order; each list keeps its own order.
 * An error at the very place of an earlier phase's error is a consequence, and is left out.
 */
export function mergeDiagnostics(
  sources: SourceTable,
  ...lists: (readonly Diagnostic[])[]
): Diagnostic[] {
  let merged: Diagnostic[] = [];
  for (const list of lists) if (list.length > 0) merged = mergeTwo(sources, merged, list);
  return merged;
}
