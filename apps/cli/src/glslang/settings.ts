/** What a command line asks for. */
import type { CompileOptions } from "@x/compiler";
import { resolveTarget, type Target, type TargetName } from "@x/intermediate";
import type { ReflectionListOptions } from "@x/linker";
import type { IncludeSettings } from "../files/read.js";
import { CommandError } from "../io.js";

export const DIAGNOSTIC_STYLES = ["plain", "pretty", "json"] as const;

export interface Settings extends IncludeSettings {
  readonly options: CompileOptions;
  readonly reflection: ReflectionListOptions;

  client?: "vulkan" | "opengl";
  semanticsVersion?: number;
  environment?: TargetName;
  spirvVersion?: number;

  /** The one that is asked for, and after it has been read, the one that was used. */
  projectFile?: string;
  ignoresProject?: boolean;

  /** Print this and stop. */
  print?: "help" | "version" | "bare-version" | "limits";
  stdin?: boolean;
  preprocess?: boolean;
  link?: boolean;
  dumpTree?: boolean;
  dumpBuiltins?: boolean;
  listModule?: boolean;
  disassemble?: boolean;
  validate?: boolean;
  listReflection?: boolean;
  repeatForLeaks?: boolean;

  output?: string;
  wgsl?: boolean;
  hex?: boolean;
  variableName?: string;
  depfile?: string;
  intermediateFile?: string;
  reflectionFile?: string;

  diagnostics?: (typeof DIAGNOSTIC_STYLES)[number];
  silent?: boolean;
  quiet?: boolean;
  errorColumn?: boolean;
  absolutePaths?: boolean;
}

export function createSettings(): Settings {
  return { options: {}, reflection: {}, includeFolders: [], includeRoots: [] };
}

export function setClient(settings: Settings, client: NonNullable<Settings["client"]>): void {
  if (settings.client && settings.client !== client)
    throw new CommandError("a module is for Vulkan or for OpenGL, not both");
  settings.client = client;
}

export function targetOf({
  client,
  environment,
  spirvVersion,
  semanticsVersion,
  options,
}: Settings): Target {
  // Only a project file sets this option.
  if (client && options.target) return resolveTarget(options.target);
  const base = resolveTarget(
    environment ?? (client === "vulkan" ? "vulkan1.0" : (client ?? "none")),
  );
  return {
    ...base,
    spirvVersion: spirvVersion ?? base.spirvVersion,
    semanticsVersion: semanticsVersion ?? base.semanticsVersion,
  };
}

export function links(settings: Settings): boolean {
  return !settings.preprocess && (settings.link || settings.client !== undefined);
}

type Conflict = readonly [test: (settings: Settings) => unknown, message: string];

const needsModule = (flag: string): string => `${flag} needs a module: add -V, -G or --target-env`;

const CONFLICTS: readonly Conflict[] = [
  [(s) => s.preprocess && s.link, "-E cannot be used with -l"],
  [
    (s) => s.preprocess && (s.listReflection || s.intermediateFile),
    "-E stops before there is anything to reflect or to store",
  ],
  [(s) => s.listReflection && !links(s), "-q needs linking: add -l"],
  [
    (s) => s.options.noLink && (s.listReflection || s.link),
    "--no-link cannot be used with -l or -q",
  ],
  [(s) => s.stdin && !s.options.stage, "--stdin needs the stage: add -S"],
  [(s) => !s.client && s.spirvVersion, "a SPIR-V version needs a client too: add -V or -G"],
  [(s) => !s.client && s.output, needsModule("-o")],
  [(s) => !s.client && s.hex, needsModule("-x or --vn")],
  [(s) => !s.client && s.depfile, needsModule("--depfile")],
  [(s) => !s.client && s.disassemble, needsModule("--spirv-dis")],
  [(s) => !s.client && s.validate, needsModule("--spirv-val")],
  [(s) => !s.client && s.reflectionFile, needsModule("--reflect-json")],
  [
    (s) => s.wgsl && (s.hex || s.listModule || s.disassemble || s.validate),
    "--wgsl cannot be used with the flags that are about SPIR-V",
  ],
  [(s) => s.wgsl && s.client !== "vulkan", "--wgsl reads shaders by Vulkan's rules, not OpenGL's"],
  [
    (s) => s.options.webgl && s.client !== "vulkan",
    "--webgl makes modules for Vulkan or WebGPU, not OpenGL",
  ],
  [
    (s) => s.options.noLink && (s.options.webgl || s.options.convertClipSpace),
    "--no-link cannot be used with --webgl or --convert-clip-space",
  ],
  [(s) => !s.client && s.options.convertClipSpace, needsModule("--convert-clip-space")],
  [(s) => s.options.relaxedVulkan && s.client !== "vulkan", "-R relaxes Vulkan's rules: add -V"],
  [(s) => s.options.flattenUniformArrays && s.options.language === "glsl", "--fua is for HLSL"],
];

export function checkSettings(settings: Settings): void {
  const conflict = CONFLICTS.find(([test]) => test(settings));
  if (conflict) throw new CommandError(conflict[1]);
}
