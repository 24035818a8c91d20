/** "Did you mean": finds the name that a misspelt one was probably meant to be. */
import type { Report } from "./log.js";

/** Longer names are not typed by hand, and comparing them would take quadratic time. */
const LONGEST_NAME = 64;

/** Insertions, deletions, substitutions and swaps of neighbours that turn `a` into `b`. */
function editDistance(a: string, b: string): number {
  let older: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let row = 1; row <= a.length; row++) {
    const current = [row];
    for (let column = 1; column <= b.length; column++) {
      const substitution = previous[column - 1] + (a[row - 1] === b[column - 1] ? 0 : 1);
      const swapped =
        row > 1 && column > 1 && a[row - 1] === b[column - 2] && a[row - 2] === b[column - 1];
      const swap = swapped ? older[column - 2] + 1 : Infinity;
      current.push(Math.min(substitution, swap, previous[column] + 1, current[column - 1] + 1));
    }
    older = previous;
    previous = current;
  }
  return previous[b.length];
}

/** The first of the closest candidates, if one is close enough. Case counts for nothing. */
export function closestName(name: string, candidates: Iterable<string>): string | null {
  if (name.length > LONGEST_NAME) return null;
  const lowerCase = name.toLowerCase();
  let closest: string | null = null;
  let bound = Math.min(Math.floor(name.length / 3), 3) + 1;
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) >= bound) continue;
    const distance = editDistance(lowerCase, candidate.toLowerCase());
    if (distance < bound) {
      closest = candidate;
      bound = distance;
    }
  }
  return closest;
}

/** Adds a "did you mean" note, if a candidate is close to `name`. A costly list may be a function. */
export function suggest(
  report: Report,
  name: string,
  candidates: Iterable<string> | (() => Iterable<string>),
): Report {
  if (!report.detailed) return report;
  const closest = closestName(name, typeof candidates === "function" ? candidates() : candidates);
  return closest === null ? report : report.note(`did you mean '${closest}'?`);
}
