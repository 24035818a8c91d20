/** What holds for one shader: the nearest xshade.json, under the plugin's own options. */
import { dirname, join, resolve } from "node:path";
import type { CompileOptions, Stage } from "@x/compiler";
import { checkOptions, classifyFile } from "@x/compiler/internal";
import { findProjectFile, mergeOptions, readProject, settingsFor, withInstalled } from "@x/project";
import { projectOf } from "./confine.js";
import type { Files, Search, ShaderFile } from "./files.js";
import type { GlslOptions, Options } from "./types.js";

export interface Shader {
  readonly file: ShaderFile;
  /** With `file` and `language`, and with `stage` where a setting or the suffix gives it. */
  readonly options: CompileOptions;
  readonly search: Search;
}

const SHORT_SUFFIXES: Readonly<Record<string, Stage>> = { vs: "vertex", fs: "fragment" };

function withoutUndefined(options: CompileOptions): CompileOptions {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

/** Throws a `ProjectError` for a mistake in the project file. */
export function shaderOf(
  file: ShaderFile,
  files: Files,
  bundlerRoot: string,
  plugin: Options & Pick<GlslOptions, "root" | "defaultExtension">,
): Shader {
  const folder = dirname(file.path);
  const projectFile = findProjectFile(folder);
  if (projectFile) files.settings.add(projectFile);
  const project = projectFile ? settingsFor(readProject(projectFile), file.path) : undefined;

  const { compile, environment, root = "/", defaultExtension = "glsl" } = plugin;
  const given = typeof compile === "function" ? compile(file.path) : compile;
  const own = withoutUndefined({ environment, ...given });
  checkOptions(own);
  const options = mergeOptions(project?.options ?? {}, withInstalled(own, folder));
  const named = classifyFile(file.name);
  const suffix = /\.(\w+)(\.glsl)?$/.exec(file.name)?.[1] ?? "";
  options.file = file.name;
  options.stage ??= named.stage ?? SHORT_SUFFIXES[suffix];
  options.language ??= named.language ?? (options.hlslVersion ? "hlsl" : "glsl");

  const absolute = (paths: readonly string[] = []): string[] => paths.map((path) => resolve(path));
  const slashRoots = [...new Set([join(process.cwd(), root), join(bundlerRoot, root)])];
  const search = {
    project: [projectOf(bundlerRoot), ...(projectFile ? [dirname(projectFile)] : [])],
    includeFolders: [...absolute(plugin.includeFolders), ...(project?.includeFolders ?? [])],
    includeRoots: absolute(plugin.includeRoots ?? project?.includeRoots),
    slashRoots,
    defaultExtension,
  };
  return { file, options, search };
}
