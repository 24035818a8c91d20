/**
 * Checks one permutation of a shader. Headers are mostly functions that nothing calls. One of them
 * is left out if another permutation found no fault in it, after the same declarations of the names
 * in it, and if it leaves no mark on the unit.
 */
import { hasErrors } from "@x/diagnostics";
import type { SharedWork } from "@x/preprocessor/internal";
import type { SyntaxTree } from "../../syntax/index.js";
import type { Context } from "../context.js";
import type { GlslCheckOptions } from "../options.js";
import { check, checkItem, checkUnder, type CheckResult } from "../unit.js";
import { checkLeavesNoMark } from "./marks.js";
import { neededSteps, planSteps, type Step } from "./plan.js";

function checkSteps(context: Context, steps: readonly Step[]): void {
  for (const step of neededSteps(steps)) {
    const { outline, reading } = step;
    if (outline.functionName === null || outline.changesRules || reading.isSpare)
      checkItem(context, step.item);
    else reading.isSpare = checkLeavesNoMark(context, step);
  }
}

/** As `check`, but the unit may lack functions that nothing calls. */
export function checkPermutation(
  tree: SyntaxTree,
  options: GlslCheckOptions,
  shared: SharedWork,
): CheckResult {
  if (tree.webgl || tree.target.api === "none") return check(tree, options);
  let isPlanned = false;
  const result = checkUnder(null, tree, options, null, (context) => {
    const steps = planSteps(context, tree, shared);
    if (steps) checkSteps(context, steps);
    isPlanned = steps !== null;
  });
  // An error may suggest any function's name.
  return isPlanned && !hasErrors(result.diagnostics) ? result : check(tree, options);
}
