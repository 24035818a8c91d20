/** Finds included files as glslang does, over whatever file system the caller has. */
import type { IncludeResolver, SourceText } from "@x/preprocessor";

export interface IncludeSearch {
  /** Returns undefined where there is no such file. */
  read(path: string): SourceText | undefined | null;
  /** Follows links, so that `#pragma once` knows a file by any path. */
  realPath?(path: string): string | undefined;
  /** Searched in order, after the folders of the files that are being read. */
  folders?: readonly string[];
  /** Refuses any file outside `roots`. `realPath` makes a path absolute and follows its links. */
  confine?: { roots: readonly string[]; realPath(path: string): string | undefined };
}

const withSlashes = (path: string): string => path.replaceAll("\\", "/");

function folderOf(file: string): string {
  const path = withSlashes(file);
  const end = path.lastIndexOf("/");
  return end < 0 ? "." : path.slice(0, end);
}

function isAllowed(path: string, confine: IncludeSearch["confine"]): boolean {
  if (!confine) return true;
  const real = confine.realPath(path);
  return confine.roots.some((root) => {
    const folder = confine.realPath(root);
    return (
      !!real && !!folder && withSlashes(real).startsWith(withSlashes(folder).replace(/\/?$/, "/"))
    );
  });
}

export function createIncludeResolver(search: IncludeSearch): IncludeResolver {
  return (name, { from, system, includers = [from] }) => {
    const relative = withSlashes(name);
    const near = includers.toReversed().map(folderOf);
    const folders = new Set([...(system ? [] : near), ...(search.folders ?? [])]);
    const isAbsolute = /^(\/|[a-z]:\/)/i.test(relative);
    const paths = isAbsolute
      ? [relative]
      : [...folders].map((folder) => `${withSlashes(folder)}/${relative}`);
    for (const file of paths) {
      const text = isAllowed(file, search.confine) ? search.read(file) : undefined;
      if (text === undefined || text === null) continue;
      const identity = search.realPath?.(file);
      return identity ? { file, text, identity } : { file, text };
    }
    return undefined;
  };
}
