/** A linked program to one WGSL module a stage. */
import { hasErrors, Log, NO_POSITION, type Diagnostic } from "@x/diagnostics";
import type { Node, Program, Unit } from "@x/intermediate";
import { functionsOf, lowerForWebGpu, someNode, Unsupported } from "@x/lower";
import { unprovenConditions } from "./analysis/uniformity.js";
import { analyzeUsage, type Usage } from "./analysis/usage.js";
import { becomesBarrier, checkCoherence } from "./builtins/barriers.js";
import type { Context, Shared } from "./context.js";
import { UnfedInput } from "./entry-point/varyings.js";
import { emitEntryPoint } from "./entry-point/wrapper.js";
import { emitFunction } from "./functions.js";
import { needBindingLimits } from "./globals/bindings.js";
import { BindingPlan } from "./globals/descriptors.js";
import { sizingConstants } from "./globals/overrides.js";
import { atModuleScope, constantValue } from "./globals/variables.js";
import { OverLimit, type DeviceLimits } from "./limits.js";
import { fixedConstant, notInWebGpu, overWgslLimit, unfedInput } from "./messages.js";
import type { WgslModule, WgslPipeline } from "./module.js";
import { Names } from "./names.js";
import { describePipeline } from "./pipeline.js";
import { sourceMapOf } from "./source-map.js";
import { printModule, textOf } from "./syntax/print.js";
import { isInWgsl } from "./types.js";

export interface WgslOptions {
  /** The device's limits, where they are above WebGPU's defaults. A `GPUSupportedLimits` will do. */
  readonly deviceLimits?: DeviceLimits;
}

export interface WgslResult {
  /** In the program's order. Empty when there are errors. */
  readonly modules: WgslModule[];
  /** Absent when there are errors. */
  readonly pipeline?: WgslPipeline;
  readonly diagnostics: Diagnostic[];
}

const STAGES: readonly string[] = ["vertex", "fragment", "compute"];

function createContext(unit: Unit, usage: Usage, shared: Shared, log: Log): Context {
  return {
    unit,
    usage,
    shared,
    log,
    names: new Names(),
    unproven:
      unit.stage === "compute"
        ? unprovenConditions(unit, (node) => becomesBarrier(usage, node))
        : new Set(),
    items: [],
    bindings: [],
    overrides: [],
    extensions: new Set(),
    features: new Set(),
    languageFeatures: new Set(),
    limits: {},
    workgroupBytes: 0,
    functionNames: new Map(),
    made: new Map(),
    structureNames: new Map(),
    storedTypes: new Map(),
    places: new Map(),
    tables: new Map(),
    builtIns: new Map(),
    scope: null,
    at: NO_POSITION,
  };
}

const entryPointAt = (unit: Unit): number =>
  functionsOf(unit).get(unit.entryPointFunction)?.at ?? NO_POSITION;

/** The source languages leave derivatives in divergent flow undefined, and define subgroups there. */
function directivesOf({ unit, extensions, languageFeatures }: Context): string[] {
  return [
    ...[...extensions].map((name) => `enable ${name}`),
    ...[...languageFeatures].map((name) => `requires ${name}`),
    ...(unit.stage === "fragment" ? ["diagnostic(off, derivative_uniformity)"] : []),
    ...(extensions.has("subgroups") ? ["diagnostic(off, subgroup_uniformity)"] : []),
  ];
}

function emitStage(context: Context): WgslModule {
  const { unit, names, functionNames } = context;
  const functions = functionsOf(unit);
  context.at = entryPointAt(unit);
  const entryPoint = names.global(unit.entryPointName);
  for (const [mangledName, { signature }] of functions)
    functionNames.set(
      mangledName,
      names.global(mangledName === unit.entryPointFunction ? `${entryPoint}_body` : signature.name),
    );
  checkCoherence(context);
  // A host may set a constant that the code never reads.
  for (const variable of unit.globals)
    if (variable.qualifier.layout.constantId !== undefined && isInWgsl(variable.type))
      atModuleScope(context, () => constantValue(context, variable));
  const items = [...functions].map(([mangledName, definition]) =>
    emitFunction(context, functionNames.get(mangledName) ?? "", definition),
  );
  for (const item of items) context.items.push(item);
  context.at = entryPointAt(unit);
  needBindingLimits(context);
  const { inputs, outputs } = emitEntryPoint(context, entryPoint);
  const lines = printModule(directivesOf(context), context.items);
  return {
    stage: unit.stage,
    entryPoint,
    code: textOf(lines),
    bindings: context.bindings.toSorted((a, b) => a.group - b.group || a.binding - b.binding),
    inputs,
    outputs,
    overrides: context.overrides,
    features: [...context.features],
    languageFeatures: [...context.languageFeatures],
    limits: context.limits,
    sourceMap: sourceMapOf(lines, unit.sources),
  };
}

function hasClipDistances(unit: Unit): boolean {
  const isClip = (node: Node): boolean =>
    "qualifier" in node && node.qualifier.builtIn === "ClipDistance";
  return unit.stage === "vertex" && unit.items.some((item) => someNode(item, isClip));
}

/** `current` tells the caller which stage a refusal is about. */
function emitProgram(
  given: readonly Unit[],
  options: WgslOptions,
  logs: readonly Log[],
  current: { stage: number },
): WgslModule[] {
  const stages = given.map((unit, i) => {
    current.stage = i;
    if (!STAGES.includes(unit.stage))
      throw new Unsupported(`${unit.stage} stage`, entryPointAt(unit));
    return lowerForWebGpu(unit);
  });
  const usages = stages.map(analyzeUsage);
  const [fixedIds, bindings] = [new Set<number>(), new BindingPlan()];
  stages.forEach((unit, i) => {
    current.stage = i;
    bindings.addStage(unit, usages[i]);
    for (const [id, { name, at }] of sizingConstants(unit, usages[i])) {
      if (!fixedIds.has(id)) logs[i].report(fixedConstant, at < 0 ? entryPointAt(unit) : at, name);
      fixedIds.add(id);
    }
  });
  const shared: Shared = {
    bindings,
    fixedIds,
    deviceLimits: options.deviceLimits ?? {},
    varyings: null,
    isPair: ["vertex", "fragment"].every((name) => stages.some(({ stage }) => stage === name)),
    clipRows: stages.some(hasClipDistances) ? 2 : 0,
  };
  const modules: WgslModule[] = [];
  // The fragment stage goes first, because it decides how the vertex stage's outputs travel.
  for (current.stage = stages.length - 1; current.stage >= 0; current.stage--) {
    const i = current.stage;
    modules.unshift(emitStage(createContext(stages[i], usages[i], shared, logs[i])));
  }
  return modules;
}

export function emitWgsl({ stages }: Program, options: WgslOptions = {}): WgslResult {
  const logs = stages.map(({ sources }) => new Log(sources));
  const current = { stage: 0 };
  let modules: WgslModule[] = [];
  try {
    modules = emitProgram(stages, options, logs, current);
  } catch (error) {
    if (error instanceof UnfedInput) {
      const log = logs[stages.findIndex(({ stage }) => stage === "fragment")];
      log.report(unfedInput, error.input.variable.at, error.input.name, error.output?.name);
      return { modules: [], diagnostics: log.diagnostics };
    }
    if (!(error instanceof Unsupported || error instanceof OverLimit)) throw error;
    const at = error.at < 0 ? entryPointAt(stages[current.stage]) : error.at;
    logs[current.stage].report(
      error instanceof OverLimit ? overWgslLimit : notInWebGpu,
      at,
      error.message,
    );
  }
  const diagnostics = logs.flatMap((log) => log.diagnostics);
  if (hasErrors(diagnostics)) return { modules: [], diagnostics };
  const vertex = stages.find(({ stage }) => stage === "vertex");
  return { modules, pipeline: describePipeline(modules, vertex?.modes), diagnostics };
}
