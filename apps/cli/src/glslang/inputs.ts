/** From the files of a command line to checked units. */
import type { CompileOptions } from "@x/compiler";
import { checkSource, classifyFile, type Checked, type Toolchain } from "@x/compiler/internal";
import { deserialize, type Unit } from "@x/intermediate";
import { decode } from "@x/preprocessor";
import { fileIncludes, readInput } from "../files/read.js";
import { CommandError } from "../io.js";
import { targetOf, type Settings } from "./settings.js";

export interface Input {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The command's, with what the project file says of this input. */
  readonly settings: Settings;
}

export function isSerialized(name: string): boolean {
  return /\.xir$/i.test(name);
}

export function readInputs(
  files: readonly string[],
  shared: Settings,
  settingsOf: (file: string) => Settings,
): Input[] {
  if (shared.stdin && files.length > 0)
    throw new CommandError("--stdin cannot be used with input files");
  if (shared.stdin)
    return [{ name: "stdin", bytes: readInput(null), settings: settingsOf("stdin") }];
  if (files.length === 0) throw new CommandError("no shader was given");
  return files.map((name) => {
    const [bytes, settings] = [readInput(name), settingsOf(name)];
    const { stage, environment } = settings.options;
    if (stage || environment || classifyFile(name).stage || isSerialized(name))
      return { name, bytes, settings };
    throw new CommandError(
      `the stage of '${name}' is unknown: give it a suffix such as .vert or .frag, or add -S`,
    );
  });
}

/** Every file that is read goes into `sources`. */
export function optionsFor(
  { name, bytes, settings }: Input,
  sources: Map<string, Uint8Array>,
): CompileOptions {
  sources.set(name, bytes);
  return {
    ...settings.options,
    file: name,
    target: targetOf(settings),
    include: fileIncludes(settings, sources),
  };
}

/** The target decided the macros and rules that a unit was checked with, so it cannot change. */
function checkStoredTarget(name: string, { target }: Unit, settings: Settings): void {
  const wanted = targetOf(settings);
  const isExact = settings.environment !== undefined || settings.spirvVersion !== undefined;
  const fits =
    target.api === wanted.api && (!isExact || target.spirvVersion === wanted.spirvVersion);
  if (settings.client && !fits) {
    throw new CommandError(
      `'${name}' was checked for another target; give --emit-ir the same -V, -G or --target-env`,
    );
  }
}

/** A serialized program holds several units. */
export function checkInput(
  input: Input,
  toolchain: Toolchain,
  sources: Map<string, Uint8Array>,
): Checked[] {
  if (!isSerialized(input.name))
    return [checkSource(input.bytes, optionsFor(input, sources), toolchain)];
  sources.set(input.name, input.bytes);
  const { units, diagnostics } = deserialize(decode(input.bytes), input.name);
  for (const unit of units) checkStoredTarget(input.name, unit, input.settings);
  return units.length > 0
    ? units.map((unit) => ({ unit, diagnostics: [] }))
    : [{ unit: null, diagnostics }];
}
