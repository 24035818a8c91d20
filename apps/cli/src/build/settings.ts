/** `xshade build` takes the flags of `xshade`, and a few of its own. */
import { setting, valued } from "../flags/common.js";
import { parseFlags, type FlagGroup } from "../flags/flag.js";
import { completeSettings } from "../glslang/command.js";
import { FLAGS } from "../glslang/flags.js";
import { createSettings, type Settings } from "../glslang/settings.js";
import { CommandError, type Io } from "../io.js";

export interface BuildSettings extends Settings {
  patterns: string[];
  outputFolder: string;
  watch?: boolean;
  jobs?: number;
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
    setting(
      "--watch",
      { watch: true },
      "Stay, and rebuild a shader when it or a file that it includes changes.",
    ),
    valued(
      "-j --jobs",
      "N",
      "Use N threads. The default depends on the cores and on the size of the tree.",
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

export function parseBuildSettings(args: readonly string[], io: Io): BuildSettings {
  const settings: BuildSettings = { ...createSettings(), patterns: [], outputFolder: "" };
  const operands: string[] = [];
  parseFlags(args, [BUILD_FLAGS, ...FLAGS], settings, (word) => operands.push(word));
  if (settings.print) return settings;
  const misplaced = Object.entries(SINGLE_FILE_FLAGS).find(([key]) => key in settings);
  if (misplaced)
    throw new CommandError(`${misplaced[1]} is for one shader, and cannot be used with build`);
  settings.client ??= "vulkan";
  settings.patterns = completeSettings(operands, settings, io);
  if (settings.patterns.length === 0)
    throw new CommandError("build needs a pattern, such as 'shaders/**/*'");
  if (!settings.outputFolder) throw new CommandError("build needs --out-dir");
  return settings;
}
