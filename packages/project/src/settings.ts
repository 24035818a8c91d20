/** The settings of a project and of one of its entries, joined. */
import { dirname, resolve } from "node:path";
import type { CompileOptions } from "@x/compiler";
import { DXC_DEFAULTS, profileOptions } from "@x/compiler/internal";
import type { Entry, Format, Settings } from "./config.js";
import { withInstalled } from "./installed.js";
import { matcherOf } from "./patterns.js";
import type { Project } from "./read.js";

export interface ResolvedSettings {
  /** Ready for `compile`, once they have a `file` and an `include`. */
  readonly options: CompileOptions;
  /** Absolute paths. */
  readonly includeFolders: string[];
  readonly includeRoots: string[];
  readonly format?: Format;
  readonly flags: string[];
  readonly dxcFlags: string[];
}

/** The later options win. Tables are joined, so that one macro does not drop the others. */
export function mergeOptions(base: CompileOptions, later: CompileOptions): CompileOptions {
  const merged = { ...base, ...later };
  if (base.defines && later.defines) merged.defines = { ...base.defines, ...later.defines };
  if (base.limits && later.limits) merged.limits = { ...base.limits, ...later.limits };
  if (base.warnings && later.warnings) merged.warnings = { ...base.warnings, ...later.warnings };
  return merged;
}

/** A profile brings DXC's defaults, below all that is said. */
export function withProfile(options: CompileOptions, profile: string): CompileOptions {
  return { ...DXC_DEFAULTS, ...options, ...profileOptions(profile) };
}

const NOT_OPTIONS = new Set<string>([
  "$schema",
  "outDir",
  "shaders",
  ...([
    "includeFolders",
    "includeRoots",
    "profile",
    "format",
    "flags",
    "dxcFlags",
  ] satisfies (keyof Settings)[]),
  ...(["files", "shaderMake", "entryPoints", "permutations", "suffix"] satisfies (keyof Entry)[]),
]);

function optionsOf(settings: Settings): CompileOptions {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !NOT_OPTIONS.has(name)));
}

/** An environment's packages are looked for from `folder`. */
export function resolveSettings(
  { root, config }: Project,
  entry: Entry = {},
  folder: string = root,
): ResolvedSettings {
  const options = withInstalled(mergeOptions(optionsOf(config), optionsOf(entry)), folder);
  const profile = entry.profile ?? config.profile;
  const absolute = (folders: readonly string[] = []): string[] =>
    folders.map((folder) => resolve(root, folder));
  return {
    options: profile ? withProfile(options, profile) : options,
    includeFolders: [...absolute(entry.includeFolders), ...absolute(config.includeFolders)],
    includeRoots: absolute(entry.includeRoots ?? config.includeRoots),
    format: entry.format ?? config.format,
    flags: [...(config.flags ?? []), ...(entry.flags ?? [])],
    dxcFlags: [...(config.dxcFlags ?? []), ...(entry.dxcFlags ?? [])],
  };
}

/** Finds the first entry that names a file. Keep it for many files: making it reads the disk. */
export function entryFinder({ root, config }: Project): (file: string) => Entry | undefined {
  const entries = config.shaders ?? [];
  const matchers = entries.map(({ files = [] }) => matcherOf([files].flat(), root));
  return (file) => entries.find((_, i) => matchers[i](resolve(file)));
}

/** What holds for a file, whichever of its entry points and permutations is compiled. */
export function settingsFor(project: Project, file: string): ResolvedSettings {
  return resolveSettings(project, entryFinder(project)(file), dirname(file));
}
