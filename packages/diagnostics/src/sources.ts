/** A position is one number. The source table says which file, line and column it stands for. */

/** An offset into the main file, or into the range that the source table gave another text. */
export type Position = number;

/** The position of something that the compiler made up. */
export const NO_POSITION: Position = -1;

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

export interface SourceFile {
  readonly name: string;
  readonly text: string;
  /** The position of the first character: 0 in the main file. */
  readonly base: Position;
  readonly includedAt: Position;
  readonly lineDirectives: LineDirective[];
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
  return { files: [{ name, text, base: 0, includedAt: NO_POSITION, lineDirectives: [] }] };
}

/** Line starts are found on first use, because a compile without errors may never need them. */
const lineStartCache = new WeakMap<SourceFile, number[]>();

function lineStarts(file: SourceFile): number[] {
  let starts = lineStartCache.get(file);
  if (!starts) {
    starts = [0];
    for (const match of file.text.matchAll(/\r\n?|\n/g)) starts.push(match.index + match[0].length);
    lineStartCache.set(file, starts);
  }
  return starts;
}

/** The index of the last item whose key is at most `value`, or -1. */
function lastAtMost<T>(items: readonly T[], value: number, key: (item: T) => number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (key(items[middle]) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export function locate(sources: SourceTable, position: Position): Location | null {
  const file = sources.files[lastAtMost(sources.files, position, (item) => item.base)];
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
    logicalName: directive?.name ?? (file.includedAt === NO_POSITION ? null : file.name),
  };
}
