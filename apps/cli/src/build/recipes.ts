/** How a shader is compiled: the project's options, then its flags, then those of the command line. */
import { resolve } from "node:path";
import type { ResolvedSettings } from "@x/project";
import { parseFlags } from "../flags/flag.js";
import { FLAGS } from "../glslang/flags.js";
import { createSettings } from "../glslang/settings.js";
import { CommandError } from "../io.js";
import { underFlags } from "../project.js";
import type { Recipe } from "./job.js";
import { fromHere } from "./paths.js";
import { refuseSingleFileFlags, type BuildSettings } from "./settings.js";

export const NO_SETTINGS: ResolvedSettings = {
  options: {},
  includeFolders: [],
  includeRoots: [],
  flags: [],
  dxcFlags: [],
};

function refuseOperand(word: string): never {
  throw new CommandError(`'${word}' is not a flag`);
}

function withOwnFlags(settings: ResolvedSettings, root: string): ResolvedSettings {
  const own = createSettings();
  parseFlags(settings.flags, FLAGS, own, refuseOperand);
  refuseSingleFileFlags(own);
  return underFlags(settings, {
    ...own,
    includeFolders: own.includeFolders.map((path) => resolve(root, path)),
  });
}

async function withDxcFlags(
  settings: ResolvedSettings,
  root: string,
  more: readonly string[],
): Promise<ResolvedSettings> {
  const { parseDxcArguments } = await import("../dxc/arguments.js");
  const { options, includeFolders, files, outputs } = parseDxcArguments(
    [...settings.dxcFlags, ...more],
    settings.options,
  );
  files.forEach(refuseOperand);
  if (Object.keys(outputs).length > 0)
    throw new CommandError("a build names its outputs itself, so -Fo and its kin cannot be used");
  const folders = includeFolders.map((path) => resolve(root, path));
  return { ...settings, options, includeFolders: [...folders, ...settings.includeFolders] };
}

export function recipeOf(
  settings: ResolvedSettings,
  command: BuildSettings,
  manifests: readonly string[],
): Recipe {
  const { options, includeFolders, includeRoots, format = "spirv" } = underFlags(settings, command);
  if (options.target === "none") throw new CommandError('a build needs a target, not "none"');
  return {
    options,
    format,
    includeFolders: includeFolders.map(fromHere),
    includeRoots: includeRoots.map(fromHere),
    validate: command.validate ?? false,
    manifests: manifests.map(fromHere),
  };
}

/** For a shader that has a manifest. The folders in its flags start at `root`. */
export async function listedRecipe(
  settings: ResolvedSettings,
  root: string,
  command: BuildSettings,
  manifests: readonly string[],
): Promise<Recipe> {
  const flagged = settings.options.shaderModel
    ? await withDxcFlags(settings, root, command.dxcFlags)
    : withOwnFlags(settings, root);
  return recipeOf(flagged, command, manifests);
}
