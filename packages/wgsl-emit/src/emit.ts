/** A linked program to one WGSL module a stage. */
import { Log, NO_POSITION, type Diagnostic } from "@x/diagnostics";
import type { Program, Unit } from "@x/intermediate";
import { checkUniformity } from "./analysis/uniformity.js";
import { analyzeUsage } from "./analysis/usage.js";
import { Lacking, lacking, type Context, type Pipeline } from "./context.js";
import { BUILT_INS } from "./entry-point/built-ins.js";
import { emitEntryPoint } from "./entry-point/wrapper.js";
import { emitFunction } from "./functions.js";
import { BindingPlan } from "./globals/bindings.js";
import { notInWebGpu } from "./messages.js";
import type { WgslModule } from "./module.js";
import { Names } from "./names.js";

export interface WgslResult {
  /** In the program's order. Empty when there are errors. */
  readonly modules: WgslModule[];
  readonly diagnostics: Diagnostic[];
}

/** The source languages leave derivatives in divergent flow undefined; WGSL would refuse them. */
const DERIVATIVE_DIRECTIVE = "diagnostic(off, derivative_uniformity);";

function createContext(unit: Unit, pipeline: Pipeline): Context {
  return {
    unit,
    usage: analyzeUsage(unit),
    pipeline,
    names: new Names(),
    structures: [],
    globals: [],
    helpers: [],
    bindings: [],
    functionNames: new Map(),
    made: new Map(),
    structureNames: new Map(),
    storedTypes: new Map(),
    places: new Map(),
    opaques: new Map(),
    block: [],
    depth: 0,
    hoisted: [],
    at: NO_POSITION,
  };
}

function emitStage(context: Context): WgslModule {
  const { unit, usage, names } = context;
  context.at = usage.functions.get(unit.entryPointFunction)?.at ?? NO_POSITION;
  if (!BUILT_INS[unit.stage]) lacking(context, `${unit.stage} stage`);
  const entryPoint = names.global(unit.entryPointName);
  for (const [mangledName, { signature }] of usage.functions) {
    const isMain = mangledName === unit.entryPointFunction;
    context.functionNames.set(
      mangledName,
      names.global(isMain ? `${entryPoint}_body` : signature.name),
    );
  }
  const functions = [...usage.functions.values()].map((definition) =>
    emitFunction(context, definition),
  );
  const { code, inputs, outputs } = emitEntryPoint(context, entryPoint);
  if (functions.some((text) => text.includes("workgroupBarrier()"))) checkUniformity(context);

  const directives = unit.stage === "fragment" ? [DERIVATIVE_DIRECTIVE] : [];
  const sections = [
    ...directives,
    ...context.structures,
    context.globals.join("\n"),
    ...context.helpers,
    ...functions,
    code,
  ];
  const bindings = context.bindings.toSorted((a, b) => a.group - b.group || a.binding - b.binding);
  return {
    stage: unit.stage,
    entryPoint,
    code: `${sections.filter(Boolean).join("\n\n")}\n`,
    bindings,
    inputs,
    outputs,
  };
}

export function emitWgsl({ stages }: Program): WgslResult {
  const pipeline: Pipeline = { bindings: new BindingPlan(stages), interpolations: new Map() };
  const modules: WgslModule[] = [];
  // The fragment stage goes first, because it decides how the vertex stage's outputs are interpolated.
  for (const unit of stages.toReversed()) {
    try {
      modules.unshift(emitStage(createContext(unit, pipeline)));
    } catch (error) {
      if (!(error instanceof Lacking)) throw error;
      const log = new Log(unit.sources);
      log.report(notInWebGpu, error.at, error.message);
      return { modules: [], diagnostics: log.diagnostics };
    }
  }
  return { modules, diagnostics: [] };
}
