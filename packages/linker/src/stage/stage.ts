/** What linking does to a stage once its units are one. */
import {
  hasFeature,
  reachedUsage,
  staticUsage,
  variablesOf,
  type Unit,
  type UsageTable,
  type Variable,
} from "@x/intermediate";
import { fixArraySizes, shareArraySizes } from "../array-sizes.js";
import type { LinkLog } from "../log.js";
import type { Aliases } from "../merge/globals.js";
import type { LinkOptions } from "../options.js";
import { checkCalls } from "./calls.js";
import { checkFeedback } from "./feedback.js";
import { checkGlobals } from "./globals.js";
import { completeModes } from "./modes.js";

export interface LinkedStage {
  readonly unit: Unit;
  /** Null for a stage of one unit. */
  readonly aliases: Aliases | null;
  readonly used: ReadonlySet<Variable>;
  readonly usage: UsageTable;
}

export function checkStage(
  unit: Unit,
  aliases: Aliases | null,
  options: LinkOptions,
  log: LinkLog,
): LinkedStage {
  // Large shaders are mostly functions that nothing calls. Without a target, their uses count too.
  const skipsUncalled =
    !options.keepUncalled &&
    !options.exports &&
    unit.target.api !== "none" &&
    hasFeature(unit, "callsInOrder");
  const usage = skipsUncalled ? reachedUsage(unit) : staticUsage(unit);
  const used = variablesOf(usage, usage.keys());
  checkGlobals(unit, used, log);
  checkFeedback(unit, aliases, options.limits, log);
  completeModes(unit, log);
  checkCalls(unit, usage, options, log);
  return { unit, aliases, used, usage };
}

export function sizeArrays({ unit, aliases, used }: LinkedStage): void {
  aliases?.forEach((first, alias) => {
    if (alias.type.kind === "block") shareArraySizes(alias.type, first.type);
  });
  unit.globals.forEach(fixArraySizes);
  aliases?.forEach((_, alias) => fixArraySizes(alias));
  used.forEach(fixArraySizes);
}
