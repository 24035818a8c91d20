/** Which files a build compiles, and where each module goes. */
import { statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { classifyFile } from "@x/compiler/internal";
import { globSync, isDynamicPattern } from "tinyglobby";
import { CommandError } from "../io.js";
import type { BuildSettings } from "./settings.js";

export interface Job {
  readonly source: string;
  readonly output: string;
}

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** The folder before the first wildcard. */
function baseOf(pattern: string): string {
  if (isFile(pattern)) return dirname(pattern);
  const segments = pattern.split("/");
  const wild = segments.findIndex((segment) => segment !== "" && isDynamicPattern(segment));
  return wild < 0 ? pattern : segments.slice(0, wild).join("/") || ".";
}

const isExclusion = (pattern: string): boolean => pattern.startsWith("!");

export function isInside(folder: string, path: string): boolean {
  return resolve(path).startsWith(resolve(folder) + sep);
}

/**
 * The folder that outputs are named from. A shell may have expanded the pattern into many files,
 * so it is the deepest one that holds them all.
 */
export function rootOf({ patterns }: BuildSettings): string {
  const bases = patterns
    .filter((pattern) => !isExclusion(pattern))
    .map((pattern) => resolve(baseOf(pattern)));
  return bases.reduce((root, base) => {
    while (root !== base && !isInside(root, base) && root !== dirname(root)) root = dirname(root);
    return root;
  }, bases[0] ?? ".");
}

/** Files whose names give no stage are taken for headers, unless `-S` gives one for all. */
export function findJobs(settings: BuildSettings): Job[] {
  const { patterns, outputFolder, options } = settings;
  const root = rootOf(settings);
  const wild = patterns.filter((pattern) => !isFile(pattern));
  const files = new Set([
    ...patterns.filter(isFile).map((path) => relative(".", path)),
    ...(wild.length > 0 ? globSync(wild) : []),
  ]);
  const suffix = settings.wgsl ? ".wgsl" : settings.hex ? ".inc" : ".spv";
  const jobs = [...files]
    .filter((file) => classifyFile(file).stage ?? (options.stage && !file.endsWith(suffix)))
    .sort()
    .map((source) => ({ source, output: join(outputFolder, relative(root, source) + suffix) }));
  if (jobs.length === 0 && !settings.watch)
    throw new CommandError(`no shader matches ${patterns.join(" ")}`);
  return jobs;
}
