/**
 * Writes a linked unit as a SPIR-V module. Ids are handed out as they are first needed, so the
 * order in which this package lowers types, constants and operands is part of its output.
 */
import { NO_POSITION } from "@x/diagnostics";
import type { Unit } from "@x/intermediate";
import { completeExtensions, completeFeatures, Op, surveyModule } from "@x/spirv/encoding";
import { repeatSampledImages } from "./builtins/sampled-images.js";
import { Context } from "./context.js";
import { createLineWriter } from "./debug/lines.js";
import { createLocator } from "./debug/locator.js";
import { createNonSemanticWriter } from "./debug/non-semantic.js";
import { addSourceInformation, processInstructions } from "./debug/source.js";
import { decorateCounterBuffers } from "./decorations/counter-buffers.js";
import { addExecutionModes, addOpacityMicromapMode } from "./entry-point/execution-modes.js";
import { entryInstructions, mixesMemoryModels } from "./entry-point/header.js";
import { declareEntryPoint, declareFunction } from "./functions/declare.js";
import { defineFunction, defineVariants, enterFunction } from "./functions/define.js";
import { limitExceeded, noSpirvTarget, invalidModule } from "./messages.js";
import { declareInitialized } from "./functions/exports.js";
import { assemble } from "./module/assemble.js";
import { addConversionCapabilities, instructionSet, LimitExceeded } from "./module/index.js";
import type { EmitOptions, EmitResult } from "./options.js";
import { emitStatement } from "./statements/statement.js";
import { hasInlineSpirv } from "./types/intrinsics.js";
import { variableId } from "./variables/variable.js";

function emitModule(context: Context): Uint32Array {
  const { unit, options } = context;
  if (options.positions) context.debug = context.locator = createLocator(context);
  else if (!options.stripNames) {
    addSourceInformation(context);
    if (options.nonSemantic) context.debug = createNonSemanticWriter(context);
    else if (options.debug) context.debug = createLineWriter(context);
  }
  instructionSet(context, "GLSL.std.450");
  const entryPoint = options.noLink || options.exports ? null : declareEntryPoint(context);
  addExecutionModes(context, entryPoint?.id ?? 0);

  const definitions = unit.items.filter((item) => item.kind === "function");
  const declared = definitions.map((definition) => declareFunction(context, definition));
  // The initializers of globals run at the start of the entry point.
  if (entryPoint) enterFunction(context, entryPoint);
  const initialize = options.exports ? declareInitialized : emitStatement;
  for (const item of unit.items) if (item.kind !== "function") initialize(context, item);
  definitions.forEach((definition, i) => defineFunction(context, declared[i], definition));
  defineVariants(context);
  if (entryPoint) enterFunction(context, entryPoint);
  for (const variable of unit.globals) {
    context.locator?.markPosition(variable.at);
    variableId(context, variable);
  }

  repeatSampledImages(context);
  if (entryPoint) addOpacityMicromapMode(context, entryPoint.id);
  if (options.hlslFunctionality1) decorateCounterBuffers(context);
  context.debug?.finish?.();
  addConversionCapabilities(context);
  if (options.stripNames) context.names.length = 0;
  const entry = entryInstructions(context, entryPoint?.id ?? 0);
  return assemble(context, entry, processInstructions(context));
}

/** Adds the features that the grammar asks for, and reports what the grammar does not allow. */
function checkWords(context: Context, written: Uint32Array): EmitResult {
  const { unit, options, log, locator, inlineInstructions } = context;
  const survey = surveyModule(written);
  const copy = survey.needs.findIndex(({ at }) => (written[at] & 0xffff) === Op.CopyLogical);
  if (options.logicalCopies && copy >= 0) survey.needs.splice(copy, 1);
  const { words, fault } = hasInlineSpirv(context)
    ? { words: completeExtensions(survey), fault: null }
    : completeFeatures(survey);
  if (!fault) return { spirv: words, diagnostics: log.diagnostics, inlineInstructions };
  if (!locator) {
    const located = emitSpirv(unit, { ...options, positions: true });
    if (located.spirv.length === 0) return located;
  }
  log.report(invalidModule, locator?.locate(words, fault) ?? NO_POSITION, fault.message);
  return { spirv: new Uint32Array(0), diagnostics: log.diagnostics };
}

export function emitSpirv(unit: Unit, options: EmitOptions = {}): EmitResult {
  const context = new Context(unit, options);
  const { log } = context;
  try {
    if (unit.target.api === "none") log.report(noSpirvTarget, context.at);
    else {
      const spirv = emitModule(context);
      if (mixesMemoryModels(context)) {
        return emitSpirv(
          { ...unit, modes: { ...unit.modes, useVulkanMemoryModel: true } },
          options,
        );
      }
      if (log.errorCount === 0) return checkWords(context, spirv);
    }
  } catch (error) {
    if (!(error instanceof LimitExceeded)) throw error;
    log.report(limitExceeded, context.at, error.limit);
  }
  return { spirv: new Uint32Array(0), diagnostics: log.diagnostics };
}
