/** The rules that Vulkan and OpenGL put on a linked stage, whatever its language. */
import { Log, type Diagnostic } from "@x/diagnostics";
import { hasFeature, liveVariables, type Unit } from "@x/intermediate";
import { checkCode } from "./code.js";
import { checkMemberOverlaps } from "./layouts.js";
import { reportMisfit, misfitOf } from "./variables.js";

/** What a stage breaks of the rules for SPIR-V on its target. Its locations must be assigned. */
export function checkTarget(unit: Unit): Diagnostic[] {
  const log = new Log(unit.sources);
  if (unit.target.api === "none") return log.diagnostics;
  for (const variable of unit.globals) {
    const misfit = misfitOf(variable, unit);
    // Legalization removes what is not used.
    if (misfit && (!hasFeature(unit, "resourceValues") || liveVariables(unit).has(variable)))
      reportMisfit(log, unit, misfit, variable.at);
    checkMemberOverlaps(variable, unit, log);
  }
  checkCode(unit, log);
  return log.diagnostics;
}
