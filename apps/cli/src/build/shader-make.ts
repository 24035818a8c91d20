/** ShaderMake's configuration files: a line for each shader, with `{a,b}` for its permutations. */
import { basename, dirname, join, resolve } from "node:path";
import { profileOptions } from "@x/compiler/internal";
import { decode } from "@x/preprocessor";
import { withProfile, type Permutation, type ResolvedSettings } from "@x/project";
import { readInput } from "../files/read.js";
import { setting, valued } from "../flags/common.js";
import { parseFlags, splitWords, type Flag } from "../flags/flag.js";
import { CommandError } from "../io.js";
import { EXTENSIONS, permutationTag, type Recipe } from "./job.js";
import { fromHere, mirror } from "./paths.js";
import type { Plan } from "./plan.js";
import { listedRecipe } from "./recipes.js";
import type { BuildSettings } from "./settings.js";

interface Line {
  readonly files: string[];
  readonly defines: Permutation;
  readonly dxcFlags: string[];
  profile?: string;
  model?: string;
  entryPoint?: string;
  folder?: string;
  suffix?: string;
  noShifts?: boolean;
}

/** ShaderMake's own defaults. */
const [DEFAULT_MODEL, DEFAULT_TARGET] = ["6_5", "vulkan1.3"] as const;

/** A short name takes its value joined on or apart, and a long one after `=` or apart. */
function flag(names: string, apply: (line: Line, value: string) => unknown): Flag<Line> {
  const spellings = names
    .split(" ")
    .map((name) => (name.startsWith("--") ? `${name} ${name}=*` : `${name}+`));
  return valued(spellings.join(" "), "", "", (line, args) => void apply(line, args.text()));
}

function lineFlags(): Flag<Line>[] {
  return [
    flag("-T --profile", (line, value) => (line.profile = value)),
    flag("-E --entryPoint", (line, value) => (line.entryPoint = value)),
    flag("-m --shaderModel", (line, value) => (line.model = value)),
    flag("-o --output", (line, value) => (line.folder = value)),
    flag("-s --outputSuffix", (line, value) => (line.suffix = value)),
    flag("-O --optimization", (line, value) =>
      line.dxcFlags.push(value === "0" ? "-Od" : `-O${value}`),
    ),
    flag("-D --define", (line, definition) => {
      const [name, ...value] = definition.split("=");
      line.defines[name] = value.length > 0 ? value.join("=") : 1;
    }),
    flag("-X --compilerOptions --compilerOptionsSPIRV", (line, value) =>
      line.dxcFlags.push(...splitWords(value)),
    ),
    flag("--compilerSPIRV", (_, name) => {
      if (name.toUpperCase() !== "DXC")
        throw new CommandError(`xshade stands in for DXC, not for ${name}`);
    }),
    // These are for other platforms.
    flag("--compilerDXIL --compilerOptionsDXIL --metalShaderConverterOptions", () => {}),
    setting("--noRegShifts", { noShifts: true }, ""),
  ];
}

/** The lines that its comments and conditionals leave, with their numbers. */
function* liveLines(
  file: string,
  isDefined: (name: string) => boolean,
): Generator<[number, string]> {
  const branches: boolean[] = [];
  const lines = decode(readInput(file)).split(/\r\n?|\n/);
  for (const [i, written] of lines.entries()) {
    const text = written.replace(/(^|\s)\/\/.*/, "").trim();
    const [, directive, operand] = /^#\s*(\w*)\s*(.*)/.exec(text) ?? [];
    if (directive === undefined) {
      if (text && !branches.includes(false)) yield [i + 1, text];
    } else if (directive === "ifdef") branches.push(isDefined(operand));
    else if (directive === "if" && /^[01]$/.test(operand)) branches.push(operand === "1");
    else if (directive === "else" && branches.length > 0) branches.push(!branches.pop());
    else if (directive === "endif" && branches.length > 0) branches.pop();
    else throw new CommandError(`${file}:${i + 1}: '${text}' cannot stand here`);
  }
  if (branches.length > 0) throw new CommandError(`${file}:${lines.length}: an #endif is missing`);
}

function expandBraces(text: string): string[] {
  const [, before, choices, after] = /^(.*?)\{([^{}]*)\}(.*)$/.exec(text) ?? [];
  if (choices === undefined) return [text];
  const rests = expandBraces(after);
  return choices.split(",").flatMap((choice) => rests.map((rest) => before + choice.trim() + rest));
}

function readLine(
  text: string,
  flags: readonly Flag<Line>[],
  model: string = DEFAULT_MODEL,
): Line & { profile: string } {
  const line: Line = { files: [], defines: {}, dxcFlags: [] };
  parseFlags(splitWords(text), [{ title: "", flags }], line, (file) => line.files.push(file));
  if (line.files.length !== 1 || !line.profile)
    throw new CommandError("a line needs one file, and -T");
  const profile = line.profile.includes("_")
    ? line.profile
    : `${line.profile}_${line.model ?? model}`;
  if (!profileOptions(profile)) throw new CommandError(`'${profile}' is no profile for SPIR-V`);
  return { ...line, profile };
}

/** `Blur.cs.hlsl -s _Big -E Rows` gives `Blur_Big_Rows.cs`, as it does in ShaderMake. */
function stemOf(path: string, { suffix = "", entryPoint = "main" }: Line): string {
  const name = basename(path).replace(/\.[^.]*$/, "");
  const added = suffix + (entryPoint === "main" ? "" : `_${entryPoint}`);
  return join(
    dirname(path),
    name.replace(/^[^.]*/, (first) => first + added),
  );
}

/** Adds the jobs of the last of `manifests` to the plan. */
export async function shaderMakeJobs(
  plan: Plan,
  manifests: readonly string[],
  settings: ResolvedSettings,
  command: BuildSettings,
): Promise<void> {
  const file = manifests[manifests.length - 1];
  const root = resolve(dirname(file), command.sourceFolder ?? ".");
  const defines = {
    __spirv__: 1,
    ...settings.options.defines,
    ...command.options.defines,
  } as Permutation;
  const [flags, mirrored] = [lineFlags(), mirror(root, plan.outputFolder)];
  const recipes = new Map<string, Recipe>();

  async function addLine(text: string): Promise<void> {
    const line = readLine(
      text,
      flags,
      command.shaderModel ?? settings.options.shaderModel?.replace(".", "_"),
    );
    const { profile, entryPoint, folder, defines: permutation } = line;
    const dxcFlags = [
      ...settings.dxcFlags,
      ...(line.noShifts ? [] : command.registerShifts),
      ...line.dxcFlags,
    ];
    const key = JSON.stringify([profile, entryPoint, dxcFlags]);
    const options = withProfile(
      { target: DEFAULT_TARGET, ...settings.options, entryPoint },
      profile,
    );
    const recipe =
      recipes.get(key) ??
      (await listedRecipe({ ...settings, options, dxcFlags }, plan.root, command, manifests));
    recipes.set(key, recipe);
    const source = resolve(root, line.files[0].replaceAll("\\", "/"));
    const path =
      folder === undefined ? mirrored(source) : join(plan.outputFolder, folder, basename(source));
    const output = stemOf(path, line) + permutationTag(permutation) + EXTENSIONS[recipe.format];
    plan.jobs.push({ source: fromHere(source), output, recipe, permutation });
  }

  for (const [number, text] of liveLines(
    fromHere(file),
    (name) => (defines[name] ?? null) !== null,
  )) {
    try {
      for (const each of expandBraces(text)) await addLine(each);
    } catch (error) {
      if (error instanceof CommandError)
        error.message = `${fromHere(file)}:${number}: ${error.message}`;
      throw error;
    }
  }
}
