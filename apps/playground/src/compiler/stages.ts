/** Runs the compiler a stage at a time, and keeps each stage's output and time. */
import { reflect, type CompileOptions, type Diagnostic } from "@x/compiler";
import {
  checkSource,
  compileToWgslWith,
  FULL_TOOLCHAIN,
  generateSpirv,
  preprocessSource,
  type Checked,
  type FrontEnd,
} from "@x/compiler/internal";
import { formatCodeFrame, hasErrors, mergeDiagnostics, type SourceTable } from "@x/diagnostics";
import * as glsl from "@x/glsl-parser";
import { check as checkGlsl } from "@x/glsl-parser/check";
import * as hlsl from "@x/hlsl-parser";
import { check as checkHlsl } from "@x/hlsl-parser/check";
import { dump, type Unit } from "@x/intermediate";
import { link } from "@x/linker";
import { disassemble } from "@x/spirv";
import type { Shader } from "../shader.js";
import { outline } from "./outline.js";
import type { Report } from "./report.js";

interface Parser<Tree> extends Required<Pick<FrontEnd, "preprocess">> {
  parse(...args: Parameters<FrontEnd["check"]>): { tree: Tree; diagnostics: readonly Diagnostic[] };
}

/** Mesh and ray tracing shaders need a later target than the default. */
const TARGET = "vulkan1.2";

function timed<Result>(report: Report, stage: string, run: () => Result): Result {
  const start = performance.now();
  const result = run();
  report.timings.set(stage, performance.now() - start);
  return result;
}

function addDiagnostics(report: Report, diagnostics: readonly Diagnostic[]): void {
  for (const diagnostic of diagnostics) report.diagnostics.push(diagnostic);
}

/** A front end that also shows its syntax tree. */
function observed<Tree extends { sources: SourceTable }>(
  report: Report,
  parser: Parser<Tree>,
  check: (tree: Tree, options: CompileOptions) => Checked,
): FrontEnd {
  return {
    preprocess: (...args) => timed(report, "Preprocess", () => parser.preprocess(...args)),
    check(source, options) {
      const { tree, diagnostics } = timed(report, "Parse", () => parser.parse(source, options));
      report.outputs.syntax = outline(tree);
      const checked = timed(report, "Check", () => check(tree, options));
      const merged = mergeDiagnostics(tree.sources, diagnostics, checked.diagnostics);
      return { unit: hasErrors(merged) ? null : checked.unit, diagnostics: merged };
    },
  };
}

function runFrontEnd(report: Report, source: string, options: CompileOptions): Unit | undefined {
  const frontEnds = {
    glsl: observed(report, glsl, checkGlsl),
    hlsl: observed(report, hlsl, checkHlsl),
  };
  report.outputs.preprocessed = preprocessSource(source, options, frontEnds).text;
  const { unit, diagnostics } = checkSource(source, options, frontEnds);
  addDiagnostics(report, diagnostics);
  if (!unit) return undefined;
  report.outputs.intermediate = dump(unit);
  const linked = timed(report, "Link", () => link([unit], options));
  addDiagnostics(report, linked.diagnostics);
  return linked.program?.stages[0];
}

/** What WGSL cannot express is no mistake in the shader, so it is said in WGSL's tab alone. */
function runWgsl(report: Report, source: string, options: CompileOptions, sources: SourceTable) {
  const { ok, diagnostics, ...module } = compileToWgslWith(
    {
      ...FULL_TOOLCHAIN,
      wgsl: (...args) => timed(report, "WGSL", () => FULL_TOOLCHAIN.wgsl!(...args)),
    },
    source,
    options,
  );
  report.outputs.wgsl = ok
    ? module.wgsl
    : diagnostics.map((diagnostic) => formatCodeFrame(diagnostic, sources)).join("\n\n");
  return ok ? module : null;
}

export function runStages({ source, language, stage, optimize }: Shader): Report {
  const report: Report = { diagnostics: [], outputs: {}, timings: new Map() };
  const options: CompileOptions = {
    file: "shader",
    language,
    stage,
    target: TARGET,
    optimize: optimize ? "performance" : undefined,
    preserveBindings: true,
  };
  const unit = runFrontEnd(report, source, options);
  if (!unit) return report;

  const { spirv, diagnostics } = timed(report, "SPIR-V", () =>
    generateSpirv(unit, options, FULL_TOOLCHAIN),
  );
  addDiagnostics(report, diagnostics);
  if (!spirv) return report;
  const reflection = timed(report, "Reflect", () => reflect(spirv));
  report.outputs.spirv = disassemble(spirv);
  report.outputs.reflection = JSON.stringify(reflection, null, 2);

  const module = runWgsl(report, source, options, unit.sources);
  if (module && reflection) report.drawable = { ...module, reflection };
  return report;
}
