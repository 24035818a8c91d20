/** The steps of a compile, which the command line also runs one at a time. */
import {
  createSourceTable,
  Log,
  NO_POSITION,
  type Definition,
  type Diagnostic,
} from "@x/diagnostics";
import { resolveTarget, type Target, type Unit } from "@x/intermediate";
import { link, type LinkResult } from "@x/linker";
import type { SourceText } from "@x/preprocessor";
import type { WgslResult } from "@x/wgsl-emit";
import { classifyFile } from "./file-names.js";
import { missingStage, notInEntry } from "./messages.js";
import type { CompileOptions } from "./options.js";
import type { Checked, FrontEnd, Preprocessed, Toolchain } from "./toolchain.js";

/** An error about the request, not about any place in the source. */
export function refusal<Args extends unknown[]>(
  file: string | undefined,
  definition: Definition<Args>,
  ...args: Args
): Diagnostic[] {
  const log = new Log(createSourceTable(file ?? "", ""));
  log.report(definition, NO_POSITION, ...args);
  return log.diagnostics;
}

/** In V8, a spread that adds keys gives each copy a shape of its own, which slows every reader. */
export function changeOptions(options: CompileOptions, changes: CompileOptions): CompileOptions {
  return Object.assign({}, options, changes);
}

/** An environment is for GLSL, and brings WebGL's rules unless it says otherwise. */
export function withEnvironmentRules(options: CompileOptions): CompileOptions {
  const { environment } = options;
  if (!environment) return options;
  const { language = classifyFile(options.file ?? "").language } = options;
  if (language === "hlsl" || options.hlslVersion)
    return changeOptions(options, { environment: undefined });
  const isWebGl = typeof environment === "string" || environment.webgl !== false;
  return changeOptions(options, { webgl: options.webgl ?? isWebGl });
}

/** A copy with the defaults filled in, and what the file's name says. */
function completeOptions(options: CompileOptions): CompileOptions {
  const named = options.file === undefined ? {} : classifyFile(options.file);
  return changeOptions(withEnvironmentRules(options), {
    stage: options.stage ?? named.stage,
    language:
      options.language ??
      named.language ??
      (options.hlslVersion || options.library ? "hlsl" : "glsl"),
    declarations: options.declarations ?? options.nonSemantic !== undefined,
  });
}

function targetOf(options: CompileOptions): Target {
  return resolveTarget(options.target ?? "vulkan1.0", options.relaxedVulkan);
}

function withTarget(options: CompileOptions): CompileOptions {
  return changeOptions(options, { target: targetOf(options) });
}

function frontEndOf(
  { language, webgl, environment }: CompileOptions,
  toolchain: Toolchain,
): FrontEnd | undefined {
  if (language === "hlsl") return toolchain.hlsl;
  const frontEnd = webgl ? toolchain.webgl?.frontEnd : toolchain.glsl;
  return frontEnd && environment ? toolchain.surround?.(frontEnd) : frontEnd;
}

function missingFrontEnd({ file, language, environment }: CompileOptions): Diagnostic[] {
  if (environment) return refusal(file, notInEntry, "environments");
  return refusal(file, notInEntry, language === "hlsl" ? "HLSL" : "WebGL");
}

export function checkSource(
  source: SourceText,
  given: CompileOptions,
  toolchain: Toolchain,
): Checked {
  const options = completeOptions(given);
  const frontEnd = frontEndOf(options, toolchain);
  const entryPoint = options.sourceEntryPoint ?? options.entryPoint ?? "main";
  options.stage ??= frontEnd
    ?.listEntryPoints?.(source, options)
    .find(({ name }) => name === entryPoint)?.stage;
  if (!frontEnd) return { unit: null, diagnostics: missingFrontEnd(options) };
  if (!options.stage && !options.environment)
    return { unit: null, diagnostics: refusal(options.file, missingStage) };
  options.target = targetOf(options);
  return frontEnd.check(source, options);
}

export function preprocessSource(
  source: SourceText,
  given: CompileOptions,
  toolchain: Toolchain,
): Preprocessed {
  const options = withTarget(completeOptions(given));
  const frontEnd = frontEndOf(options, toolchain);
  return (
    frontEnd?.preprocess?.(source, options) ?? {
      text: "",
      diagnostics: missingFrontEnd(options),
    }
  );
}

export function listBuiltins(
  source: SourceText,
  given: CompileOptions,
  toolchain: Toolchain,
): string[] {
  const options = withTarget(completeOptions(given));
  return toolchain[options.language ?? "glsl"]?.listBuiltins?.(source, options) ?? [];
}

export type Linker = (units: readonly Unit[], options: CompileOptions) => LinkResult;

/** The units are used up. */
export function linkWith(
  units: readonly Unit[],
  given: CompileOptions,
  toolchain: Toolchain,
  linker: Linker,
): LinkResult {
  if (given.convertClipSpace && !toolchain.webgl)
    return { program: null, diagnostics: refusal(given.file, notInEntry, "convertClipSpace") };
  const options = changeOptions(withEnvironmentRules(given), { inPlace: true });
  const isAdapted = options.webgl || options.forWebGpu || options.convertClipSpace;
  return ((isAdapted && toolchain.webgl?.link) || linker)(units, options);
}

export function linkProgram(
  units: readonly Unit[],
  options: CompileOptions,
  toolchain: Toolchain,
): LinkResult {
  return linkWith(units, options, toolchain, link);
}

export function generateWgsl(
  stages: readonly Unit[],
  toolchain: Toolchain,
  options: CompileOptions = {},
): WgslResult {
  return (
    toolchain.wgsl?.({ stages: [...stages] }, options) ?? {
      modules: [],
      diagnostics: refusal(undefined, notInEntry, "WGSL"),
    }
  );
}
