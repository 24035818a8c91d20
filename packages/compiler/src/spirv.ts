/** From a linked stage to its module: the target's rules, the emitter, and the optimizer. */
import { hasErrors, Log, NO_POSITION, type Diagnostic } from "@x/diagnostics";
import { hasFeature, hasMembers, innermostElement, type Unit } from "@x/intermediate";
import { checkTarget, mayNeedLayoutFeature, needsDeviceFeature } from "@x/linker";
import { emitSpirv, layoutFeatures } from "@x/spirv-emit";
import type { Level } from "@x/spirv-opt";
import { notInEntry } from "./messages.js";
import type { CompileOptions } from "./options.js";
import { processesOf } from "./processes.js";
import type { Toolchain } from "./toolchain.js";

export interface Generated {
  /** Null when there are errors. */
  readonly spirv: Uint32Array | null;
  readonly diagnostics: Diagnostic[];
}

const VULKAN_1_1 = 110;

function optimizationLevel(unit: Unit, { optimize }: CompileOptions): Level | null {
  if (optimize === undefined) return hasFeature(unit, "resourceValues") ? "legalize" : null;
  return optimize === "none" ? null : optimize;
}

function warnOfLayouts(spirv: Uint32Array, unit: Unit, log: Log): void {
  const types = unit.globals.map(({ type }) => innermostElement(type)).filter(hasMembers);
  for (const { block, feature } of layoutFeatures(spirv)) {
    if (feature === "relaxedBlockLayout" && unit.target.apiVersion >= VULKAN_1_1) continue;
    const at = types.find(({ name }) => name === block)?.at ?? NO_POSITION;
    log.report(
      needsDeviceFeature,
      at,
      `the layout of ${block ? `'${block}'` : "a block"}`,
      feature,
    );
  }
}

export function generateSpirv(
  unit: Unit,
  options: CompileOptions,
  toolchain: Toolchain,
): Generated {
  const broken = checkTarget(unit);
  if (hasErrors(broken)) return { spirv: null, diagnostics: broken };
  const hasDebugInfo = options.debug !== undefined || options.nonSemantic !== undefined;
  const level = optimizationLevel(unit, options);
  const settings =
    level && hasFeature(unit, "resourceValues")
      ? Object.assign({}, options, { logicalCopies: true })
      : options;
  const emitted = emitSpirv(
    unit,
    hasDebugInfo ? { ...settings, processes: processesOf(unit, options) } : settings,
  );
  if (hasErrors(emitted.diagnostics)) return { spirv: null, diagnostics: emitted.diagnostics };

  const log = new Log(unit.sources);
  let { spirv } = emitted;
  // A toolchain may load its optimizer when it is first asked for.
  const optimizer = level && toolchain.optimizer;
  if (level && optimizer) spirv = optimizer(emitted, unit, settings, level, log);
  else if (level) log.report(notInEntry, NO_POSITION, "the optimizer");
  if (log.errorCount === 0 && mayNeedLayoutFeature(unit)) warnOfLayouts(spirv, unit, log);
  return {
    spirv: log.errorCount > 0 ? null : spirv,
    diagnostics: [...broken, ...emitted.diagnostics, ...log.diagnostics],
  };
}
