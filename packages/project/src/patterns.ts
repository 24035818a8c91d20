/** Files, folders and globs. What exists is taken as it is spelled, so a name may have `[` or `(`. */
import { statSync, type Stats } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import picomatch from "picomatch";
import { globSync, isDynamicPattern } from "tinyglobby";

/** An absolute path that exists, and what is to be matched below it; null for a file. */
interface Pattern {
  readonly base: string;
  readonly glob: string | null;
}

export interface Expansion {
  /** Absolute, and sorted. */
  readonly files: string[];
  /** The patterns that have no wildcard, and name nothing. */
  readonly missing: string[];
  /** The deepest folder that holds all that the patterns can match. */
  readonly root: string;
}

function statusOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    // A path that goes on below a file names nothing.
    return undefined;
  }
}

export function isInside(folder: string, path: string): boolean {
  return path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

function readPattern(pattern: string, from: string): Pattern {
  const below: string[] = [];
  let base = resolve(from, pattern);
  let status = statusOf(base);
  if (status) return { base, glob: status.isDirectory() ? "**" : null };
  while (!status?.isDirectory() && base !== dirname(base)) {
    below.unshift(relative(dirname(base), base));
    base = dirname(base);
    status = statusOf(base);
  }
  return { base, glob: below.join("/") };
}

const isExclusion = (pattern: string): boolean => pattern.startsWith("!");

function anyOf(patterns: readonly string[], from: string): (path: string) => boolean {
  const tests = patterns.map((pattern) => {
    const { base, glob } = readPattern(pattern, from);
    if (glob === null) return (path: string) => path === base;
    const isMatch = picomatch([glob, `${glob}/**`]);
    return (path: string) =>
      isInside(base, path) && isMatch(relative(base, path).replaceAll(sep, "/"));
  });
  return (path) => tests.some((test) => test(path));
}

function exclusionsOf(patterns: readonly string[], from: string): (path: string) => boolean {
  return anyOf(
    patterns.filter(isExclusion).map((pattern) => pattern.slice(1)),
    from,
  );
}

/** Says whether the patterns take an absolute path, which need not exist. */
export function matcherOf(patterns: readonly string[], from: string): (path: string) => boolean {
  const isIncluded = anyOf(
    patterns.filter((pattern) => !isExclusion(pattern)),
    from,
  );
  const isExcluded = exclusionsOf(patterns, from);
  return (path) => isIncluded(path) && !isExcluded(path);
}

function commonFolder(a: string, b: string): string {
  while (a !== b && !isInside(a, b) && a !== dirname(a)) a = dirname(a);
  return a;
}

/** What the glob `ignore` matches, below a pattern's folder, is not even searched. */
export function expandPatterns(
  patterns: readonly string[],
  from: string,
  ignore?: string,
): Expansion {
  const files = new Set<string>();
  const missing: string[] = [];
  let root: string | undefined;
  for (const pattern of patterns.filter((each) => !isExclusion(each))) {
    const { base, glob } = readPattern(pattern, from);
    const folder = glob === null ? dirname(base) : base;
    root = commonFolder(root ?? folder, folder);
    if (glob === null) files.add(base);
    else if (!isDynamicPattern(glob)) missing.push(pattern);
    else for (const file of globSync(glob, { cwd: base, ignore })) files.add(join(base, file));
  }
  const isExcluded = exclusionsOf(patterns, from);
  return {
    files: [...files].filter((file) => !isExcluded(file)).sort(),
    missing,
    root: root ?? from,
  };
}
