/** One input file, through to its outputs. */
import { basename } from "node:path";
import type { CompileOptions } from "@x/compiler";
import {
  classifyFile,
  compileWith,
  preprocessSource,
  stageOfSuffix,
  type Toolchain,
} from "@x/compiler/internal";
import { hasErrors, type Diagnostic } from "@x/diagnostics";
import { resolveTarget, type Stage } from "@x/intermediate";
import { disassemble } from "@x/spirv";
import { hexLines, makeRule, moduleBytes } from "../files/formats.js";
import { fileIncludes, readInput } from "../files/read.js";
import { writeOutput } from "../files/write.js";
import { CommandError, type Io } from "../io.js";
import type { Settings, SourceFile } from "./settings.js";
import { pragmaStageNames, stageOfName } from "./stages.js";

/** `blur.frag` gives `blur.frag.spv`, and `blur.glsl` gives `blur.spv`, in the current folder. */
function derivedName(path: string, settings: Settings): string {
  const [, stem, suffix = ""] = /^(.*?)(?:\.(\w+))?$/s.exec(basename(path)) ?? [];
  return `${stageOfSuffix(suffix) ? basename(path) : stem}.${settings.assembly ? "spvasm" : "spv"}`;
}

function stageOfPragma(source: Uint8Array, options: CompileOptions, toolchain: Toolchain): Stage {
  const names = pragmaStageNames(preprocessSource(source, options, toolchain).text);
  const stage = names.length === 1 ? stageOfName(names[0]) : undefined;
  if (stage) return stage;
  const problem =
    names.length === 0 ? "its stage is unknown" : `'${names.join("' with '")}' is not a stage`;
  throw new CommandError(
    `'${options.file}': ${problem}; add -fshader-stage or #pragma shader_stage`,
  );
}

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
    file: file.path === "-" ? "<stdin>" : file.path,
    language,
    stage: file.stage ?? named.stage,
    target: { ...target, spirvVersion: settings.spirvVersion ?? target.spirvVersion },
    entryPoint: isHlsl ? entryPoint : undefined,
    preamble: isHlsl ? undefined : preamble,
    stripNames: optimize !== undefined && debug === undefined,
    include: fileIncludes(settings, sources),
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

/** glslc names a file beside the source without "./". */
function dependenciesOf(sources: ReadonlyMap<string, Uint8Array>): string[] {
  return [...sources.keys()].map((path) => path.replace(/^(\.\/)+/, ""));
}

export function compileFile(
  file: SourceFile,
  settings: Settings,
  toolchain: Toolchain,
  io: Io,
): Diagnostic[] {
  const source = readInput(file.path === "-" ? null : file.path);
  const sources = new Map([[file.path, source]]);
  const options = optionsFor(file, settings, sources);
  const derived = derivedName(file.path, settings);
  const { dependencies, dependencyFile, dependencyTarget, output } = settings;

  if (settings.preprocess || dependencies === "only") {
    const result = preprocessSource(source, options, toolchain);
    const diagnostics = judged(result.diagnostics, settings);
    if (hasErrors(diagnostics)) return diagnostics;
    if (dependencies === "only")
      deliver(
        dependencyFile ?? output ?? "-",
        makeRule(dependencyTarget ?? derived, dependenciesOf(sources)),
        io,
      );
    else deliver(output ?? "-", result.text, io);
    return diagnostics;
  }

  options.stage ??= stageOfPragma(source, options, toolchain);
  const result = compileWith(toolchain, source, options);
  const diagnostics = judged(result.diagnostics, settings);
  if (hasErrors(diagnostics)) return diagnostics;
  const rule =
    dependencies && makeRule(dependencyTarget ?? output ?? derived, dependenciesOf(sources));
  deliver(
    output ?? (settings.separately ? derived : "a.spv"),
    moduleContent(result.spirv, settings),
    io,
  );
  if (rule) deliver(dependencyFile ?? `${output ?? derived}.d`, rule, io);
  return diagnostics;
}
