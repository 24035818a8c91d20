/** Runs the compiler a stage at a time, and keeps each stage's output and time. */
import { reflect, type CompileOptions, type Diagnostic, type Reflection } from "@x/compiler";
import { checkInEnvironment } from "@x/compiler/environments";
import {
  checkSource,
  compileToWgslWith,
  FULL_TOOLCHAIN,
  generateSpirv,
  linkProgram,
} from "@x/compiler/internal";
import { formatDiagnostic } from "@x/diagnostics";
import * as glsl from "@x/glsl-parser";
import * as hlsl from "@x/hlsl-parser";
import { dump, type Unit } from "@x/intermediate";
import { disassemble } from "@x/spirv";
import { detect, type Detection } from "../detect/detect.js";
import type { Shader } from "../shader.js";
import { drawableOf } from "./drawable.js";
import { optionsOf } from "./options.js";
import { dumpOrigins, preprocessedOrigins, spirvOrigins, wgslOrigins } from "./origins.js";
import { outline } from "./outline.js";
import type { Report } from "./report.js";

function timed<Result>(report: Report, stage: string, run: () => Result): Result {
  const start = performance.now();
  const result = run();
  report.timings.set(stage, performance.now() - start);
  return result;
}

function addDiagnostics(report: Report, diagnostics: readonly Diagnostic[]): void {
  for (const diagnostic of diagnostics) report.diagnostics.push(diagnostic);
}

/** The text and the options that the parser is given, once the environment is applied. */
function surrounded(source: string, options: CompileOptions): [string, CompileOptions] {
  if (!options.environment) return [source, options];
  const { text, own } = checkInEnvironment(source, options, (text, own) => ({
    ...checkSource(text, own, FULL_TOOLCHAIN),
    text,
    own,
  }));
  return [text, own];
}

/** Returns the text for a browser, if the shader follows WebGL's rules. */
function runParser(report: Report, source: string, given: CompileOptions): string | undefined {
  const [text, options] = surrounded(source, given);
  const parser = options.language === "hlsl" ? hlsl : glsl;
  const preprocessed = timed(report, "Preprocess", () => parser.preprocess(text, options));
  report.outputs.preprocessed = {
    text: preprocessed.text,
    origins: preprocessedOrigins(preprocessed),
  };
  const { tree } = timed(report, "Parse", () => parser.parse(text, options));
  report.outputs.syntax = outline(tree);
  if (!options.webgl || !("version" in tree)) return undefined;
  const body = preprocessed.text.replace(/^\s*#\s*(version|line|extension GL_GOOGLE_).*/gm, "");
  return (tree.version === 300 ? "#version 300 es\n" : "") + body;
}

function runFrontEnd(report: Report, source: string, options: CompileOptions): Unit | undefined {
  const { unit, diagnostics } = timed(report, "Parse and check", () =>
    checkSource(source, options, FULL_TOOLCHAIN),
  );
  addDiagnostics(report, diagnostics);
  if (!unit) return undefined;
  const linked = timed(report, "Link", () => linkProgram([unit], options, FULL_TOOLCHAIN));
  addDiagnostics(report, linked.diagnostics);
  const stage = linked.program?.stages[0];
  const text = dump(stage ?? unit);
  report.outputs.intermediate = { text, origins: dumpOrigins(text) };
  return stage;
}

function runSpirv(report: Report, unit: Unit, options: CompileOptions): Reflection | null {
  const { spirv, diagnostics } = timed(report, "SPIR-V", () =>
    generateSpirv(unit, options, FULL_TOOLCHAIN),
  );
  addDiagnostics(report, diagnostics);
  if (!spirv) return null;
  const text = disassemble(spirv);
  const withPositions = { ...options, positions: true };
  const located = generateSpirv(unit, withPositions, FULL_TOOLCHAIN).spirv;
  report.outputs.spirv = {
    text,
    words: spirv,
    origins: located ? spirvOrigins(text, located, unit.sources) : [],
  };
  const reflection = reflect(spirv);
  report.outputs.reflection = { text: JSON.stringify(reflection, null, 2) };
  return reflection;
}

/** What WGSL cannot express is no mistake in the shader, so it is said in WGSL's tab alone. */
function runWgsl(report: Report, source: string, options: CompileOptions) {
  const module = compileToWgslWith(
    {
      ...FULL_TOOLCHAIN,
      wgsl: (...args) => timed(report, "WGSL", () => FULL_TOOLCHAIN.wgsl!(...args)),
    },
    source,
    options,
  );
  report.outputs.wgsl = module.ok
    ? { text: module.wgsl, origins: wgslOrigins(module.sourceMap) }
    : { text: module.diagnostics.map((each) => formatDiagnostic(each).trim()).join("\n") };
  return module;
}

export function detectReading(shader: Shader): Detection {
  return detect(shader, (reading) => {
    const { diagnostics } = checkSource(
      shader.source,
      optionsOf(reading, shader.settings),
      FULL_TOOLCHAIN,
    );
    return diagnostics.filter(({ severity }) => severity === "error").length;
  });
}

export function runStages(shader: Shader): Report {
  const { source, settings } = shader;
  const report: Report = {
    ...detectReading(shader),
    diagnostics: [],
    outputs: {},
    timings: new Map(),
    drawable: "The picture resumes when the errors are mended.",
  };
  const options = optionsOf(report.reading, settings);
  const essl = runParser(report, source, options);
  const unit = runFrontEnd(report, source, options);
  if (unit?.target.api === "none")
    return { ...report, drawable: "This target only checks the shader." };
  const reflection = unit && runSpirv(report, unit, options);
  if (!reflection) return report;
  const module = runWgsl(report, source, options);
  report.drawable = module.ok
    ? drawableOf(module, reflection, essl)
    : "This shader has no WGSL form to draw. The WGSL tab says why.";
  return report;
}
