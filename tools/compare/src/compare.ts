/** Compares two compilers over the shaders of a folder. */
import { readdirSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { classifyFile } from "@x/compiler/internal";
import type { Compiler } from "./compilers.js";
import { judge, KINDS, type Verdict } from "./verdict.js";

const SHORTFALLS = ["equal up to renumbering", "different", "only glslang compiles"] as const;

/** The files under the folder whose suffix names a stage, by their full paths. */
export function findShaders(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => join(resolve(folder), name))
    .filter(
      (file) => classifyFile(file).stage && statSync(file, { throwIfNoEntry: false })?.isFile(),
    )
    .sort();
}

/** Prints a line for each shader and then the totals. True if xshade can stand in for glslang. */
export async function compareFolder(
  folder: string,
  glslang: Compiler,
  xshade: Compiler,
  print: (line: string) => void,
): Promise<boolean> {
  const files = findShaders(folder);
  const counts = new Map<Verdict["kind"], number>();
  for (const file of files) {
    const { kind, details } = judge(...(await Promise.all([glslang(file), xshade(file)])));
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    print(`${relative(folder, file)}: ${kind}`);
    for (const detail of details) print(`    ${detail}`);
  }
  const totals = KINDS.filter((kind) => counts.has(kind)).map(
    (kind) => `${kind}: ${counts.get(kind)}`,
  );
  print([`shaders: ${files.length}`, ...totals].join(", "));
  return files.length > 0 && !SHORTFALLS.some((kind) => counts.has(kind));
}
