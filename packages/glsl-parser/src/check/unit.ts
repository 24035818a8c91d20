/** Checks a translation unit, one external declaration at a time. */
import { Log, NO_POSITION, type Diagnostic } from "@x/diagnostics";
import {
  createUnit,
  DEFAULT_RESOURCE_LIMITS,
  featuresOfExtensions,
  resolveTarget,
  type ResourceLimits,
  type Stage,
  type Unit,
} from "@x/intermediate";
import { propagatePrecise, type Recorder } from "@x/semantics";
import type * as syntax from "../syntax/index.js";
import { requireFeature } from "./availability.js";
import { listPrototypes } from "./builtin-functions/index.js";

import type { Context } from "./context.js";
import { checkDeclaration } from "./declarations/declaration.js";
import { checkDerivativeGroup, completePassthrough } from "./declarations/defaults.js";
import { createDeclarationState } from "./declarations/state.js";
import { checkDirective } from "./directives.js";
import { declareFunction, defineFunction } from "./functions/index.js";
import { dropSamplerParameters } from "./functions/sampler-parameters.js";
import * as messages from "./messages.js";
import { lookupName } from "./names.js";
import type { GlslCheckOptions } from "./options.js";
import { STAGE_AVAILABILITY } from "./stages.js";
import { SymbolTable } from "./symbols.js";
import { listBuiltIn } from "./uses.js";
import { varietyOf } from "./variety.js";
import { WEBGL_RULES, type WebGlRules } from "./webgl/rules.js";

export interface CheckResult {
  /** Complete only when there are no errors. */
  readonly unit: Unit;
  /** The checker's own: those of parsing are not repeated. */
  readonly diagnostics: Diagnostic[];
}

function limitsOf(
  tree: syntax.SyntaxTree,
  { limits }: GlslCheckOptions,
  webgl: WebGlRules | null,
): ResourceLimits {
  if (!webgl && !limits) return DEFAULT_RESOURCE_LIMITS;
  return { ...DEFAULT_RESOURCE_LIMITS, ...webgl?.limitsOf(tree), ...limits };
}

function createContext(
  tree: syntax.SyntaxTree,
  stage: Stage,
  options: GlslCheckOptions,
  recorder: Recorder | null,
  webgl: WebGlRules | null,
): Context {
  const { version, profile, sources } = tree;
  const target = webgl ? resolveTarget("none") : tree.target;
  const es = profile === "es";
  return {
    log: new Log(sources),
    unit: createUnit({ language: "glsl", stage, version, profile, target, sources }),
    version,
    profile,
    es,
    stage,
    target,
    webgl: tree.webgl,
    webGlRules: webgl,
    gathersUniforms: tree.webgl || target.relaxed,
    variety: varietyOf(version, profile, stage, target),
    options: tree.relaxedErrors ? { ...options, relaxedErrors: true } : options,
    limits: limitsOf(tree, options, webgl),
    usesPrecision: es || target.api === "vulkan",
    // Desktop GLSL has this one until a shader disables it.
    extensions: new Map(es || version >= 140 ? null : [["GL_ARB_texture_rectangle", "enable"]]),
    storesSmallTypes: false,
    recorder,
    symbols: new SymbolTable(),
    declarations: createDeclarationState(target, stage),
    function: null,
    loopDepth: 0,
    switchDepth: 0,
    controlFlowDepth: 0,
    loopIndices: [],
    chains: [],
    interlockCalls: new Set(),
  };
}

function applyOptions({ unit, options, stage, target }: Context): void {
  const { modes } = unit;
  unit.entryPointName = options.entryPoint ?? "main";
  if (stage === "fragment" && target.api === "vulkan") modes.originUpperLeft = true;
  if (target.spirvVersion >= 0x10300) modes.useStorageBuffer = true;
  if (options.hlslOffsets) modes.hlslOffsets = true;
  if (options.autoMapLocations) modes.autoMapLocations = true;
  if (options.autoMapBindings) modes.autoMapBindings = true;
}

export function checkItem(context: Context, item: syntax.SyntaxTree["items"][number]): void {
  switch (item.kind) {
    case "function-definition":
      return defineFunction(context, item);
    case "function-prototype":
      return declareFunction(context, item);
    case "extension":
    case "pragma":
      return checkDirective(context, item);
    case "empty":
      requireFeature(context, { desktop: 460 }, "a ';' that ends no declaration", item);
      return;
    case "error":
      return;
    case "variable-declaration":
    case "block-declaration":
    case "qualifier-declaration":
    case "precision-declaration": {
      const initializers = checkDeclaration(context, item);
      if (initializers) context.unit.items.push(initializers);
      return;
    }
    default:
      context.log.report(messages.looseStatement, item);
  }
}

/** OpenGL counts these as active inputs of every vertex shader. */
function listVertexCounters(context: Context): void {
  const { target, version, es } = context;
  if (context.stage !== "vertex" || (target.api === "vulkan" && !target.relaxed) || version < 130)
    return;
  const hasInstances = es || version >= 140 || context.extensions.has("GL_EXT_draw_instanced");
  for (const name of hasInstances ? ["gl_VertexID", "gl_InstanceID"] : ["gl_VertexID"]) {
    const entry = lookupName(context, name);
    if (entry?.kind === "variable") listBuiltIn(context, entry.variable, NO_POSITION);
  }
}

function finish(context: Context, end: number): void {
  const { unit, stage } = context;
  const needs = STAGE_AVAILABILITY[stage];
  if (needs) requireFeature(context, needs, `the ${stage} stage`, end);
  for (const check of context.declarations.lateChecks) check();
  checkDerivativeGroup(context, end);
  completePassthrough(unit.modes);
  listVertexCounters(context);
  if (context.options.autoSampledTextures) dropSamplerParameters(unit);
  if (!context.declarations.callsAhead) unit.features.push("callsInOrder");
  unit.features = [...featuresOfExtensions(unit.extensions.sort()), ...new Set(unit.features)];
  if (context.log.errorCount === 0) context.webGlRules?.checkUnit(context);
  if (context.declarations.hasPrecise && context.log.errorCount === 0) propagatePrecise(unit);
}

/** A caller that reads no WebGL passes null for its rules, and its bundle then lacks them. */
export function checkUnder(
  webgl: WebGlRules | null,
  tree: syntax.SyntaxTree,
  options: GlslCheckOptions,
  recorder: Recorder | null,
  checkItems?: (context: Context) => void,
): CheckResult {
  const stage = tree.stage ?? options.stage;
  const context = createContext(tree, stage ?? "vertex", options, recorder, webgl);
  if (!stage) context.log.report(messages.missingStage, NO_POSITION);
  else if (!webgl || webgl.checkVersion(context, tree)) {
    applyOptions(context);
    const items = webgl ? webgl.withExtensionsFirst(context, tree.items) : tree.items;
    if (checkItems) checkItems(context);
    else for (const item of items) checkItem(context, item);
    finish(context, tree.end);
  }
  return { unit: context.unit, diagnostics: context.log.diagnostics };
}

const rulesFor = ({ webgl }: syntax.SyntaxTree): WebGlRules | null => (webgl ? WEBGL_RULES : null);

export function checkTree(
  tree: syntax.SyntaxTree,
  options: GlslCheckOptions,
  recorder: Recorder | null,
): CheckResult {
  return checkUnder(rulesFor(tree), tree, options, recorder);
}

/** The shader's version, stage and extensions, with none of its declarations. */
export function emptyContext(tree: syntax.SyntaxTree, options: GlslCheckOptions): Context {
  const context = createContext(
    tree,
    tree.stage ?? options.stage ?? "vertex",
    options,
    null,
    rulesFor(tree),
  );
  for (const item of tree.items) if (item.kind === "extension") checkDirective(context, item);
  return context;
}

/** The prototypes of the built-in functions that the shader's version, stage and extensions give. */
export function listBuiltinFunctions(
  tree: syntax.SyntaxTree,
  options: GlslCheckOptions = {},
): string[] {
  return listPrototypes(emptyContext(tree, options));
}

/** Applies the rules of the language to a parsed shader. Never throws on bad source. */
export function check(tree: syntax.SyntaxTree, options: GlslCheckOptions = {}): CheckResult {
  return checkTree(tree, options, null);
}
