/** Checks a syntax tree, and lowers it to the intermediate form. */
import type { Diagnostic } from "@x/diagnostics";
import { NO_POSITION } from "@x/diagnostics/internal";
import type { Unit } from "@x/intermediate";
import { type Context, createContext } from "./check/context.js";
import { dropUnusedCounters } from "./check/counters.js";
import { checkDeclaration } from "./check/declarations/index.js";
import { completeEntryPoint, completeInterface } from "./check/entry/wrapper.js";
import { checkStageUse, declareTextureVariants } from "./check/expressions/index.js";
import { reportUnflattenedUses } from "./check/flatten.js";
import { missingStage } from "./check/messages.js";
import type { HlslCheckOptions } from "./check/options.js";
import { applyPrecise } from "./check/precise.js";
import {
  assignImplicitBindings,
  dropEmptyBlocks,
  nameBufferTypes,
  placeLooseGlobals,
} from "./check/resources.js";
import { defineCalledInstances } from "./check/templates/functions.js";
import type { TranslationUnit } from "./syntax/index.js";

export type { HlslCheckOptions } from "./check/options.js";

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
  checkStageUse(context);
  declareTextureVariants(context);
  reportUnflattenedUses(context);
  if (context.log.errorCount === 0) applyPrecise(context);
  dropUnusedCounters(context);
  dropEmptyBlocks(context);
  nameBufferTypes(context);
  if (context.dialect.name === "dxc") placeLooseGlobals(context);
  if (context.dialect.implicitBindings) assignImplicitBindings(context);
}

export function check(tree: TranslationUnit, options: HlslCheckOptions = {}): CheckResult {
  const stage = options.stage ?? tree.stage;
  const context = createContext(tree, stage ?? "vertex", options);
  const { unit, log } = context;
  if (!stage) log.report(missingStage, NO_POSITION);
  unit.entryPointName = options.entryPoint ?? "main";
  unit.entryPointFunction = `${unit.entryPointName}(`;
  if (context.dialect.name === "glslang") unit.modes.hlslOffsets = true;
  if (stage === "fragment") unit.modes.originUpperLeft = true;
  for (const declaration of tree.declarations) checkDeclaration(context, declaration);
  finish(context);
  return { unit, diagnostics: log.diagnostics };
}
