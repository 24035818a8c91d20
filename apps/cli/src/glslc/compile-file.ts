/** One input file, through to its outputs. */
import { basename } from "node:path";
import type { CompileOptions } from "@x/compiler";
import {
  classifyFile,
  compileWith,
  preprocessSource,
  refusal,
  type Toolchain,
} from "@x/compiler/internal";
import { defineWarning, hasErrors, type Diagnostic } from "@x/diagnostics";
import { resolveTarget, type Stage } from "@x/intermediate";
import { decode } from "@x/preprocessor";
import { disassemble } from "@x/spirv";
import { hexLines, makeRule, moduleBytes, ruleFor } from "../files/formats.js";
import { readInput } from "../files/read.js";
import { guardOutputs, writeOutput } from "../files/write.js";
import { CommandError, type Io } from "../io.js";
import { glslcIncludes } from "./includes.js";
import { preprocessedText } from "./preprocessed.js";
import type { Settings, SourceFile } from "./settings.js";
import { pragmaStageNames, stageOfName } from "./stages.js";

/** glslc keeps only the suffixes of the six stages that it first had. */
const KEPT_SUFFIX = /\.(vert|tesc|tese|geom|frag|comp)$/;

/** `blur.frag` gives `blur.frag.spv`, and `blur.glsl` gives `blur.spv`, in the current folder. */
export function derivedName(path: string, settings: Settings): string {
  const name = basename(path);
  const stem = KEPT_SUFFIX.test(name) ? name : name.replace(/\.\w+$/, "");
  const isAssembly = settings.assembly && settings.dependencies !== "only" && !settings.preprocess;
  return `${stem}.${isAssembly ? "spvasm" : "spv"}`;
}

function stageOfPragma(source: Uint8Array, options: CompileOptions, toolchain: Toolchain): Stage {
  const names = pragmaStageNames(preprocessSource(source, options, toolchain).text);
  const stage = names.length === 0 ? options.stage : names.length === 1 && stageOfName(names[0]);
  if (stage) return stage;
  const problem =
    names.length === 0 ? "its stage is unknown" : `'${names.join("' with '")}' is not a stage`;
  throw new CommandError(
    `'${options.file}': ${problem}; add -fshader-stage or #pragma shader_stage`,
  );
}

/** Looking for the pragma takes a run of the preprocessor, which a file without these words is spared. */
function mayNameStage(source: Uint8Array): boolean {
  return /shader_stage|#\s*include/.test(decode(source));
}

const versionReplaced = defineWarning(
  "version-replaced",
  (given: string, written: string) => `-std=${given} replaces this file's '#version ${written}'`,
);

function versionWarnings(
  source: Uint8Array,
  file: string | undefined,
  { standard }: Settings,
): Diagnostic[] {
  const written =
    standard && /^[ \t]*#[ \t]*version[ \t]+(\d+[ \t]*[a-z]*)/m.exec(decode(source))?.[1].trim();
  const isReplaced = written && written.replace(/\s/g, "") !== standard;
  return isReplaced ? refusal(file, versionReplaced, standard, written) : [];
}

const nameOf = ({ path }: SourceFile): string => (path === "-" ? "<stdin>" : path);

function optionsFor(
  file: SourceFile,
  settings: Settings,
  sources: Map<string, Uint8Array>,
): CompileOptions {
  const target = resolveTarget(settings.environment);
  const named = classifyFile(file.path);
  const language = file.language ?? named.language;
  const isHlsl = language === "hlsl";
  const { entryPoint = "main", preamble, optimize, debug } = settings.options;
  return {
    ...settings.options,
    file: nameOf(file),
    language,
    stage: file.stage ?? named.stage,
    target: { ...target, spirvVersion: settings.spirvVersion ?? target.spirvVersion },
    entryPoint: isHlsl ? entryPoint : undefined,
    preamble: isHlsl ? undefined : preamble,
    stripNames: optimize !== undefined && debug === undefined,
    include: glslcIncludes(settings.includeFolders, sources),
  };
}

function moduleContent(
  spirv: Uint32Array,
  { assembly, format = "bin" }: Settings,
): string | Uint8Array {
  if (assembly) return disassemble(spirv);
  if (format === "bin") return moduleBytes(spirv);
  const words = hexLines(spirv, 4).join(",\n");
  return format === "c" ? `{${words}}\n` : `${words}\n`;
}

function deliver(path: string, content: string | Uint8Array, io: Io): void {
  if (path === "-" && typeof content === "string") io.stdout.write(content);
  else writeOutput(path === "-" ? "/dev/stdout" : path, content);
}

function judged(diagnostics: readonly Diagnostic[], settings: Settings): Diagnostic[] {
  if (settings.options.suppressWarnings || settings.dependencies === "only") {
    return diagnostics.filter(({ severity }) => severity === "error");
  }
  // What a module needs of the device is nothing that its author could mend.
  return diagnostics.map((item) =>
    settings.warningsAreErrors && item.code !== "needs-device-feature"
      ? { ...item, severity: "error" }
      : item,
  );
}

export function compileFile(
  file: SourceFile,
  settings: Settings,
  toolchain: Toolchain,
  io: Io,
): Diagnostic[] {
  const source = readInput(file.path === "-" ? null : file.path);
  const sources = new Map([[nameOf(file), source]]);
  const options = optionsFor(file, settings, sources);
  const derived = derivedName(file.path, settings);
  const { dependencies, dependencyFile, dependencyTarget, output } = settings;
  const target = (settings.preprocess ? undefined : output) ?? derived;
  const rulePath = dependencyFile ?? `${target}.d`;
  const ruleOf = (name: string): string =>
    dependencyTarget ? ruleFor(dependencyTarget, sources.keys()) : makeRule(name, sources.keys());

  if (settings.preprocess || dependencies === "only") {
    const result = preprocessSource(source, options, toolchain);
    const diagnostics = judged(result.diagnostics, settings);
    if (hasErrors(diagnostics)) return diagnostics;
    const path = (dependencies === "only" ? dependencyFile : undefined) ?? output ?? "-";
    const rule = dependencies !== "only" && dependencies && ruleOf(target);
    guardOutputs([path, rule ? rulePath : undefined], [...sources.keys()]);
    const text =
      dependencies === "only"
        ? ruleOf(derived)
        : preprocessedText(result.text, options.file!, sources.size > 1);
    deliver(path, text, io);
    if (rule) deliver(rulePath, rule, io);
    return diagnostics;
  }

  if (!file.stage && (!options.stage || mayNameStage(source)))
    options.stage = stageOfPragma(source, options, toolchain);
  const result = compileWith(toolchain, source, options);
  const diagnostics = judged(
    [...versionWarnings(source, options.file, settings), ...result.diagnostics],
    settings,
  );
  if (hasErrors(diagnostics)) return diagnostics;
  const rule = dependencies && ruleOf(target);
  const modulePath = output ?? (settings.separately ? derived : "a.spv");
  guardOutputs([modulePath, rule && rulePath], [...sources.keys()]);
  deliver(modulePath, moduleContent(result.spirv, settings), io);
  if (rule) deliver(rulePath, rule, io);
  return diagnostics;
}
