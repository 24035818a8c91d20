/** Gives linked stages their final interfaces: what stays in them, and at which numbers. */
import type { Unit, UsageTable, Variable } from "@x/intermediate";
import type { LinkLog } from "./log.js";
import { assignBindings } from "./mapping/bindings.js";
import { assignLocations } from "./mapping/locations.js";
import { shareBindings } from "./mapping/shared-bindings.js";
import type { LinkOptions } from "./options.js";
import { neighbours, optimizeInterface } from "./program/interfaces.js";

export function assignStage(
  unit: Unit,
  options: LinkOptions,
  log: LinkLog,
  usage?: UsageTable,
): void {
  if (unit.target.api === "none") return;
  const mapsLocations = options.autoMapLocations || unit.modes.autoMapLocations;
  const mapsBindings =
    options.autoMapBindings || unit.modes.autoMapBindings || unit.modes.distinctBindings;
  if (mapsLocations) assignLocations(unit, options);
  const isShifted = options.bindingShifts?.some(({ base }) => base !== 0);
  if (mapsLocations || mapsBindings || isShifted || options.defaultSet !== undefined) {
    assignBindings(unit, options, log, usage);
  }
}

/** What gets a binding though none was asked for. Mapping on request is glslang's, stage by stage. */
function unboundIn({ modes, globals }: Unit, options: LinkOptions): Variable[] {
  if (!modes.distinctBindings || modes.autoMapBindings || options.autoMapBindings) return [];
  return globals.filter(({ qualifier }) => qualifier.layout.binding === undefined);
}

/** `usages` has each stage's static usage where that is known, which saves a walk. */
export function assignAll(
  stages: readonly Unit[],
  options: LinkOptions,
  log: LinkLog,
  usages: readonly (UsageTable | undefined)[],
): void {
  if (options.optimizeInterfaces) {
    for (const [producer, consumer] of neighbours(stages).reverse())
      optimizeInterface(producer, consumer);
  }
  const unbound =
    stages.length > 1 ? new Set(stages.flatMap((unit) => unboundIn(unit, options))) : null;
  stages.forEach((unit, i) => assignStage(unit, options, log, usages[i]));
  if (unbound) shareBindings(stages, (variable) => unbound.has(variable));
}
