/** Checks a translation unit, one declaration at a time. */
import { NO_POSITION, type Diagnostic } from "@x/diagnostics";
import type { Unit } from "@x/intermediate";
import type { SourceText } from "@x/preprocessor/internal";
import type { Recorder } from "@x/semantics";
import { parseExpanded, startExpanded, type ParseResult } from "../parse.js";
import type { ParseOptions } from "../options.js";
import type { Declaration, Statement, TranslationUnit } from "../syntax/index.js";
import { assignBindings } from "./bindings.js";
import { checkBufferLayouts } from "./buffer-layouts.js";
import { createContext, type Context } from "./context.js";
import { dropUnusedCounters } from "./counters.js";
import { assignedNames } from "./declarations/assigned-uniforms.js";
import { checkDeclaration } from "./declarations/index.js";
import { reportUndefinedTypes } from "./declarations/numbered-types.js";
import { completeEntryPoint, completeInterface } from "./entry/wrapper.js";
import { finishExpressions } from "./expressions/index.js";
import { reportUnflattenedUses } from "./flatten.js";
import { misplaced, missingStage } from "./messages.js";
import { nameAsDxc, recordUserTypes } from "./module-names.js";
import type { HlslCheckOptions } from "./options.js";
import { applyPrecise } from "./precise.js";
import { linearizeResourceArrays } from "./resource-arrays.js";
import {
  dropEmptyBlocks,
  dropOtherShaderRecords,
  nameBufferTypes,
  placeLooseGlobals,
} from "./resources.js";
import { defineCalledInstances } from "./templates/functions.js";
import { applyWarningPragmas } from "./warnings/pragmas.js";

export interface CheckResult {
  /** Fit for later stages only if neither parsing nor checking gave an error. */
  readonly unit: Unit;
  /** The checker's own. */
  readonly diagnostics: Diagnostic[];
}

function finish(context: Context): void {
  completeEntryPoint(context);
  defineCalledInstances(context);
  completeInterface(context);
  finishExpressions(context);
  reportUnflattenedUses(context);
  reportUndefinedTypes(context);
  if (context.log.errorCount === 0) applyPrecise(context);
  dropUnusedCounters(context);
  linearizeResourceArrays(context);
  if (context.dialect.registerBindings) placeLooseGlobals(context);
  checkBufferLayouts(context);
  dropEmptyBlocks(context);
  dropOtherShaderRecords(context);
  nameBufferTypes(context);
  if (context.dialect.registerBindings) assignBindings(context);
  else context.unit.modes.distinctBindings = true;
  if (context.dialect.dxcNames) nameAsDxc(context);
  if (context.earlyCallers.size === 0) context.unit.features.push("callsInOrder");
  if (context.options.userTypes) recordUserTypes(context);
}

const STATEMENT_KINDS: ReadonlySet<string> = /* @__PURE__ */ new Set([
  "block",
  "expressionStatement",
  "if",
  "switch",
  "case",
  "while",
  "do",
  "for",
  "jump",
]);

function isDeclaration(node: Statement): node is Declaration {
  return !STATEMENT_KINDS.has(node.kind);
}

function start(
  tree: TranslationUnit,
  options: HlslCheckOptions,
  recorder: Recorder | null,
): Context {
  const stage = options.stage ?? tree.stage;
  const context = createContext(tree, stage ?? "vertex", options, recorder);
  const { unit, log } = context;
  if (!stage) log.report(missingStage, NO_POSITION);
  unit.entryPointName = options.entryPoint ?? "main";
  unit.entryPointFunction = `${unit.entryPointName}(`;
  if (context.dialect.packsIntoPadding) unit.modes.hlslOffsets = true;
  if (stage === "fragment") unit.modes.originUpperLeft = true;
  if (options.autoMapLocations) unit.modes.autoMapLocations = true;
  if (options.autoMapBindings) unit.modes.autoMapBindings = true;

  if (options.vulkanMemoryModel) unit.modes.useVulkanMemoryModel = true;
  if (options.maximalReconvergence) unit.modes.maximalReconvergence = true;
  if (options.backwardCompatible) context.uniforms.assigned = assignedNames(tree);
  return context;
}

function checkItem(context: Context, node: Statement): void {
  if (isDeclaration(node)) checkDeclaration(context, node);
  else context.log.report(misplaced, node, "a statement", "inside a function");
}

export function checkTree(
  tree: TranslationUnit,
  options: HlslCheckOptions,
  recorder: Recorder | null,
): Context {
  const context = start(tree, options, recorder);
  for (const node of tree.declarations) checkItem(context, node);
  finish(context);
  return context;
}

function resultOf(context: Context): CheckResult {
  return { unit: context.unit, diagnostics: applyWarningPragmas(context) };
}

/** Applies the rules of the language to a parsed shader. Never throws on bad source. */
export function check(tree: TranslationUnit, options: HlslCheckOptions = {}): CheckResult {
  return resultOf(checkTree(tree, options, null));
}

/**
 * `parseExpanded` and `check` by turns, a batch at a time. Syntax is then checked while it is in the
 * processor's cache, and is gone before the collector would copy it. The tree is left empty.
 */
export function parseAndCheck(
  source: SourceText,
  options: ParseOptions & HlslCheckOptions,
): { parsed: ParseResult; result: CheckResult } {
  // Which uniforms are assigned must be known before the first is declared.
  if (options.backwardCompatible) {
    const parsed = parseExpanded(source, options);
    return { parsed, result: check(parsed.tree, options) };
  }
  const reading = startExpanded(source, options);
  const { tree } = reading;
  const context = start(tree, options, null);
  for (let items; (items = reading.next());)
    for (let i = 0; i < items.length; i++) checkItem(context, items[i]);
  const { diagnostics, halted } = reading.finish();
  const parsed = { tree, diagnostics };
  if (halted) return { parsed, result: check(tree, options) };
  finish(context);
  return { parsed, result: resultOf(context) };
}
