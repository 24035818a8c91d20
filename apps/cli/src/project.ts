/** Joins a project file's settings with a command line's, which win. It loads only if there is one. */
import { dirname, relative } from "node:path";
import { resolveTarget } from "@x/intermediate";
import {
  mergeOptions,
  ProjectError,
  readProject,
  settingsFor,
  withInstalled,
  type Project,
  type ResolvedSettings,
} from "@x/project";
import { targetOf, type Settings } from "./glslang/settings.js";
import { CommandError } from "./io.js";

export function loadProject(file: string): Project {
  try {
    return readProject(relative(".", file));
  } catch (error) {
    throw error instanceof ProjectError ? new CommandError(error.message) : error;
  }
}

/** `-V` alone says only that the target is a Vulkan one. */
function namesTarget(flags: Settings, base: ResolvedSettings): boolean {
  if (flags.environment ?? flags.spirvVersion ?? flags.semanticsVersion) return true;
  return (
    flags.client !== undefined &&
    flags.client !== resolveTarget(base.options.target ?? "vulkan1.0").api
  );
}

export function underFlags(
  base: ResolvedSettings,
  flags: Settings,
  folder = ".",
): ResolvedSettings {
  const options = mergeOptions(base.options, withInstalled(flags.options, folder));
  if (namesTarget(flags, base))
    options.target = targetOf({ ...flags, client: flags.client ?? "vulkan" });
  return {
    ...base,
    options,
    includeFolders: [...flags.includeFolders, ...base.includeFolders],
    includeRoots: flags.includeRoots.length > 0 ? flags.includeRoots : base.includeRoots,
    format: flags.wgsl ? "wgsl" : flags.hex ? "hex" : base.format,
  };
}

/** The settings of the `xshade` command for one of its files. */
export function withProject(
  flags: Settings,
  projectFile: string | undefined,
  file: string,
): Settings {
  if (projectFile === undefined)
    return { ...flags, options: withInstalled(flags.options, dirname(file)) };
  const project = loadProject(projectFile);
  const { options, includeFolders, includeRoots } = underFlags(
    settingsFor(project, file),
    flags,
    dirname(file),
  );
  const folders = includeFolders.map((path) => relative(".", path) || ".");
  return {
    ...flags,
    options,
    includeFolders: folders,
    includeRoots,
    projectFile: relative(".", projectFile),
  };
}
