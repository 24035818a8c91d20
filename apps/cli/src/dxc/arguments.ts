/** From DXC's command line to compile options. Mistakes in it are thrown as `CommandError`. */
import { existsSync } from "node:fs";
import type { CompileOptions } from "@x/compiler";
import { decode } from "@x/preprocessor";
import { readInput } from "../files/read.js";
import { parseFlags, splitWords } from "../flags/flag.js";
import { CommandError } from "../io.js";
import { FLAGS } from "./flags.js";
import { createSettings, type Settings } from "./settings.js";

/** `@file` stands for the words of that file. */
function expandResponseFile(word: string): string[] {
  // Build scripts pass an unset variable as an empty word.
  if (!word.startsWith("@")) return word === "" ? [] : [word];
  return splitWords(decode(readInput(word.slice(1))).replace(/^\s*#.*/gm, ""));
}

/** A flag may start with a slash, as an absolute path does too, or with two dashes. */
function withOneDash(word: string): string {
  const dashed = word.replace(/^(\/|--)/, "-");
  if (dashed === word) return word;
  const flags = FLAGS.flatMap((group) => group.flags);
  if (flags.some(({ names }) => names.includes(dashed))) return dashed;
  const isJoined = flags.some(({ prefixes }) =>
    prefixes?.some((prefix) => dashed.startsWith(prefix)),
  );
  return isJoined && !existsSync(word) ? dashed : word;
}

/** What several flags decide together. */
function settle({ options, exportedName, skipLegalization }: Settings): void {
  if (options.registerMap && options.registerShifts)
    throw new CommandError("-fvk-bind-register and the -fvk-*-shift flags exclude each other");
  if (options.enable16BitTypes && /^6\.[01]$/.test(options.shaderModel ?? ""))
    throw new CommandError("-enable-16bit-types needs a profile of Shader Model 6.2 or later");
  if (
    options.invertY &&
    ["fragment", "compute", "task", "tessellation-control"].includes(options.stage ?? "")
  )
    throw new CommandError("-fvk-invert-y is for vertex, domain, geometry and mesh shaders");
  if (exportedName !== undefined) {
    options.sourceEntryPoint = options.entryPoint ?? "main";
    options.entryPoint = exportedName;
  }
  if (options.nonSemantic) options.debug = undefined;
  // Only legalization can resolve a variable index into a flattened array.
  if (skipLegalization)
    Object.assign(options, {
      optimize: "none",
      flattenUniformArrays: false,
    } satisfies CompileOptions);
}

/** `settings.options` is ready for `compile`, once it has a `file` and an `include`. */
export function parseDxcArguments(args: readonly string[], given: CompileOptions = {}): Settings {
  const settings = createSettings();
  Object.assign(settings.options, given);
  parseFlags(
    args.flatMap(expandResponseFile),
    FLAGS,
    settings,
    (file) => settings.files.push(file),
    withOneDash,
  );
  settle(settings);
  return settings;
}
