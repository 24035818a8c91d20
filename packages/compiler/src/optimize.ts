/** Runs the optimizer on a stage's module, and finds the place in the source of what it refuses. */
import { NO_POSITION, type Log } from "@x/diagnostics";
import { hasFeature, isFunction, type Unit } from "@x/intermediate";
import { emitSpirv, positionOfLine, type EmitResult } from "@x/spirv-emit";
import { optimize, type Level } from "@x/spirv-opt";
import { nothingToOptimize, optimizerFailed } from "./messages.js";
import type { CompileOptions } from "./options.js";

/** HLSL links without one, as in glslang. */
function definesEntryPoint({ items, entryPointFunction }: Unit): boolean {
  return items.some(
    (item) => isFunction(item) && item.signature.mangledName === entryPointFunction,
  );
}

export function optimizeModule(
  emitted: EmitResult,
  unit: Unit,
  options: CompileOptions,
  level: Level,
  log: Log,
): Uint32Array {
  const run = ({ spirv, inlineInstructions }: EmitResult) =>
    optimize(spirv, {
      level,
      preserveBindings: options.preserveBindings,
      preserveInterface: options.preserveInterface,
      requireConstantOffsets: hasFeature(unit, "resourceValues"),
      keep: { capabilities: unit.spirvCapabilities, extensions: unit.spirvExtensions },
      inlineInstructions,
    });
  const { spirv, error } = run(emitted);
  if (!error) return spirv;
  if (options.exports || definesEntryPoint(unit)) {
    const { line = 0 } = run(emitSpirv(unit, { ...options, positions: true }));
    log.report(optimizerFailed, positionOfLine(line), error);
  } else log.report(nothingToOptimize, NO_POSITION, unit.entryPointName);
  return spirv;
}
