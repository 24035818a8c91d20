/** `xshade build` takes the flags of `xshade`, and a few of its own. */
import { setting, valued } from "../flags/common.js";
import { parseFlags, splitWords, type FlagGroup } from "../flags/flag.js";
import { completeSettings } from "../glslang/command.js";
import { FLAGS } from "../glslang/flags.js";
import { createSettings, type Settings } from "../glslang/settings.js";
import { CommandError, type Io } from "../io.js";

export interface BuildSettings extends Settings {
  patterns: string[];
  outputFolder?: string;
  cacheFolder?: string;
  force?: boolean;
  watch?: boolean;
  jobs?: number;
  dxcFlags: string[];
  /** For ShaderMake's files. The shifts are DXC's flags. */
  registerShifts: string[];
  shaderModel?: string;
  sourceFolder?: string;
}

export const BUILD_FLAGS: FlagGroup<BuildSettings> = {
  title: "Building a tree",
  flags: [
    valued(
      "--out-dir",
      "DIR",
      "Write `DIR/PATH.spv` for each shader, where PATH starts at the pattern's first wildcard.",
      (s, args) => {
        s.outputFolder = args.text("a folder");
      },
    ),
    setting("--watch", { watch: true }, "Stay, and build again whenever something changes."),
    setting("--force", { force: true }, "Compile every shader, changed or not."),
    valued(
      "--cache-dir",
      "DIR",
      "Keep the record of earlier builds in DIR, not in the user's cache folder.",
      (s, args) => {
        s.cacheFolder = args.text("a folder");
      },
    ),
    valued(
      "-X+ --dxc-flags",
      "'FLAG...'",
      "Add flags of DXC, for the shaders that have a profile.",
      (s, args) => {
        s.dxcFlags.push(...splitWords(args.text("DXC's flags")));
      },
    ),
    ...Array.from("tsbu", (type) =>
      valued<BuildSettings>(
        `--${type}RegShift`,
        "N",
        `For ShaderMake's files: add N to each \`${type}\` register.`,
        (s, args) => {
          s.registerShifts.push(`-fvk-${type}-shift`, String(args.number()), "all");
        },
      ),
    ),
    valued(
      "--shaderModel",
      "6_N",
      "For ShaderMake's files: the Shader Model. The default is `6_5`.",
      (s, args) => {
        s.shaderModel = args.text("a Shader Model");
      },
    ),
    valued(
      "--sourceDir",
      "DIR",
      "For ShaderMake's files: where the sources are, from the file's folder.",
      (s, args) => {
        s.sourceFolder = args.text("a folder");
      },
    ),
    valued(
      "-j+ --jobs",
      "N",
      "Use N threads. The default depends on the cores and on how long the build takes.",
      (s, args) => {
        s.jobs = Math.max(args.number(), 1);
      },
    ),
  ],
};

/** These print or name something for one shader. */
const SINGLE_FILE_FLAGS: Partial<Record<keyof Settings, string>> = {
  output: "-o",
  stdin: "--stdin",
  preprocess: "-E",
  dumpTree: "-i",
  dumpBuiltins: "--dump-builtin-symbols",
  listModule: "-H",
  disassemble: "--spirv-dis",
  listReflection: "-q",
  variableName: "--vn",
  depfile: "--depfile",
  intermediateFile: "--emit-ir",
  reflectionFile: "--reflect-json",
  repeatForLeaks: "-m",
};

export function refuseSingleFileFlags(settings: Settings): void {
  const misplaced = Object.entries(SINGLE_FILE_FLAGS).find(([key]) => key in settings);
  if (misplaced)
    throw new CommandError(`${misplaced[1]} is for one shader, and cannot be used with build`);
}

export function parseBuildSettings(args: readonly string[], io: Io): BuildSettings {
  const settings: BuildSettings = {
    ...createSettings(),
    patterns: [],
    dxcFlags: [],
    registerShifts: [],
  };
  const operands: string[] = [];
  parseFlags(args, [BUILD_FLAGS, ...FLAGS], settings, (word) => operands.push(word));
  if (settings.print) return settings;
  refuseSingleFileFlags(settings);
  // The flags are checked as for Vulkan, but a project file may name another target.
  const { client } = settings;
  settings.client ??= "vulkan";
  settings.patterns = completeSettings(operands, settings, io);
  return { ...settings, client };
}
