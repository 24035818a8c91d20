/** A position is one number. The source table says which file, line and column it stands for. */

/** An offset into the main file, or into the range that the source table gave another text. */
export type Position = number;

/** The position of something that the compiler made up. */
export const NO_POSITION: Position = -1;

/** Stands for a file's name, for the text that a caller puts before the shader. */
export const PREAMBLE_NAME = "<preamble>";

/** A range of text. Its anchor, `at`, gives the line that one-line output prints. */
export interface Span {
  readonly start: Position;
  readonly end: Position;
  readonly at: Position;
}

/** The effect of a `#line` directive on the lines that follow it. */
export interface LineDirective {
  /** The first physical line that it applies to, from 1. */
  readonly physicalLine: number;
  readonly line: number;
  readonly sourceNumber: number;
  readonly name: string | null;
}

/** A call of a macro that is written in a file, not one that another macro made. */
export interface Expansion {
  readonly start: Position;
  readonly end: Position;
  readonly name: string;
  /** The macro's name in its `#define`; negative if the compiler or the caller defined it. */
  readonly definedAt: Position;
}

export interface SourceFile {
  readonly name: string;
  readonly text: string;
  /** The position of the first character: 0 in the main file. */
  readonly base: Position;
  readonly includedAt: Position;
  readonly lineDirectives: LineDirective[];
  /** In order. They only add notes to diagnostics, so a stored table may leave them out. */
  readonly expansions?: Expansion[];
}

export interface SourceTable {
  /** In order of `base`; the main file is first. */
  readonly files: SourceFile[];
}

export interface Location {
  readonly file: SourceFile;
  readonly offset: number;
  /** Physical line and column, from 1. */
  readonly line: number;
  readonly column: number;
  /** What `__LINE__` and `__FILE__` would say there. */
  readonly logicalLine: number;
  readonly sourceNumber: number;
  readonly logicalName: string | null;
}

export function createSourceTable(name: string, text: string): SourceTable {
  const sources: SourceTable = { files: [] };
  addSourceFile(sources, name, text, NO_POSITION);
  return sources;
}

/** Gives a text a range of positions, with one more for its end, `gap` after the last text's. */
export function addSourceFile(
  sources: SourceTable,
  name: string,
  text: string,
  includedAt: Position,
  gap = 0,
): SourceFile {
  const last = sources.files.at(-1);
  const base = last ? last.base + last.text.length + 1 + gap : 0;
  const file = { name, text, base, includedAt, lineDirectives: [], expansions: [] };
  sources.files.push(file);
  return file;
}

/** Line starts are found on first use, because a compile without errors may never need them. */
const lineStartCache = new WeakMap<SourceFile, number[]>();

function lineStarts(file: SourceFile): number[] {
  let starts = lineStartCache.get(file);
  if (!starts) {
    starts = [0];
    const text = file.text.replace(/\r(?!\n)/g, "\n");
    for (let start = 0; (start = text.indexOf("\n", start) + 1) > 0;) starts.push(start);
    lineStartCache.set(file, starts);
  }
  return starts;
}

/** The index of the last item whose key is at most `value`, or -1. */
export function lastAtMost<T>(
  items: readonly T[],
  value: number,
  key: (item: T) => number,
): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (key(items[middle]) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export function fileAt(sources: SourceTable, position: Position): SourceFile | null {
  return sources.files[lastAtMost(sources.files, position, (item) => item.base)] ?? null;
}

/** The macro call that gave the token whose anchor is `at`, if one did. */
export function expansionAt(sources: SourceTable, at: Position): Expansion | null {
  const expansions = fileAt(sources, at)?.expansions ?? [];
  const expansion = expansions[lastAtMost(expansions, at, (item) => item.start)];
  return expansion?.end === at + 1 ? expansion : null;
}

export function locate(sources: SourceTable, position: Position): Location | null {
  const file = fileAt(sources, position);
  if (!file) return null;
  const offset = position - file.base;
  const starts = lineStarts(file);
  const line = lastAtMost(starts, offset, (start) => start) + 1;
  const directives = file.lineDirectives;
  const directive = directives[lastAtMost(directives, line, (item) => item.physicalLine)];
  return {
    file,
    offset,
    line,
    column: offset - starts[line - 1] + 1,
    logicalLine: directive ? directive.line + line - directive.physicalLine : line,
    sourceNumber: directive?.sourceNumber ?? 0,
    logicalName: directive ? directive.name : file.includedAt === NO_POSITION ? null : file.name,
  };
}
