/** The order of the passes. Every loop here has a fixed bound, which keeps the time near-linear. */
import { findCallGraph } from "./ir/call-graph.js";
import { checkGlobals, checkRoutine } from "./ir/check-structure.js";
import { analyzeControlFlow } from "./ir/control-flow.js";
import type { Program, Routine } from "./ir/program.js";
import { findVariableUses } from "./ir/variable-uses.js";
import { choosesHandlesFreely } from "./passes/check-legality.js";
import { markConstantOffsets } from "./passes/constant-operands.js";
import { convertBranches } from "./passes/convert-branches.js";
import { declareRayFlags } from "./passes/declare-ray-flags.js";
import { fixPointers } from "./passes/fix-pointers.js";
import { flattenResourceArrays } from "./passes/flatten-resource-arrays.js";
import { inlineCalls } from "./passes/inline.js";
import { interpolateInputs, loadInterpolants } from "./passes/interpolate-inputs.js";
import { localizePrivates } from "./passes/localize-privates.js";
import { mergeBlocks } from "./passes/merge-blocks.js";
import { placeSampledImages } from "./passes/place-sampled-images.js";
import { planInlining } from "./passes/plan-inlining.js";
import { promoteVariables } from "./passes/promote-variables.js";
import { propagateConstants } from "./passes/propagate-constants.js";
import { propagateCopies } from "./passes/propagate-copies.js";
import { removeDeadCode } from "./passes/remove-dead-code.js";
import { replaceNegativeIndices } from "./passes/replace-negative-indices.js";
import { resolveHandles } from "./passes/resolve-handles.js";
import { simplifyPhis } from "./passes/simplify-phis.js";
import { splitAggregates } from "./passes/split-aggregates.js";
import { spreadNonUniform } from "./passes/spread-non-uniform.js";
import { switchOnHandles, switchOnIndices } from "./passes/switch-on-handles.js";
import { unrollLoops } from "./passes/unroll-loops.js";
import { widenAtomics } from "./passes/widen-atomics.js";

export type Level = "legalize" | "performance" | "size";

const MAX_ROUNDS = 12;
/** How deep aggregates are split in one round, and loops unrolled or choices of handles resolved. */
const MAX_DEPTH = 16;

/** For what simplifying leaves illegal, from the best remedy to the last. */
const LEGALIZERS = [unrollLoops, resolveHandles, switchOnIndices, switchOnHandles];

/** These run once and last, since simplifying would undo some of their work. */
const FINISHERS = [fixPointers, interpolateInputs, placeSampledImages, replaceNegativeIndices];

const withBodies = (routines: readonly Routine[]): Routine[] =>
  routines.filter(({ blocks }) => blocks.length > 0);

export function runPasses(program: Program, level: Level): void {
  let graph = findCallGraph(program);
  const used = withBodies(graph.map(({ routine }) => routine));
  checkGlobals(program);
  for (const routine of used) {
    analyzeControlFlow(program, routine);
    checkRoutine(program, routine);
    loadInterpolants(program, routine);
  }
  if (level === "size" && used.length > 1) {
    // Whether inlining a function saves space shows only once it is small.
    for (const routine of used) simplify(program, routine, level);
    graph = findCallGraph(program);
  }
  inlineCalls(program, graph, planInlining(program, graph, level === "size" ? "small" : "all"));
  localizePrivates(program);
  for (const routine of withBodies(program.routines)) {
    mergeBlocks(program, routine);
    legalize(program, routine, level);
  }
  flattenResourceArrays(program);
  widenAtomics(program);
  if (program.routines.length > 1) {
    const stillUsed = new Set(findCallGraph(program).map(({ routine }) => routine));
    program.routines = program.routines.filter((routine) => stillUsed.has(routine));
  }
}

function legalize(program: Program, routine: Routine, level: Level): void {
  simplify(program, routine, level);
  for (let depth = 0; depth < MAX_DEPTH && !choosesHandlesFreely(program); depth++) {
    if (!LEGALIZERS.some((pass) => pass(program, routine))) break;
    simplify(program, routine, level);
  }
  markConstantOffsets(program, routine);
  const changes = FINISHERS.map((pass) => pass(program, routine));
  if (changes.includes(true)) removeDeadCode(program, routine);
  spreadNonUniform(program, routine);
  declareRayFlags(program, routine);
}

function simplify(program: Program, routine: Routine, level: Level): void {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const lowered = lowerVariables(program, routine);
    simplifyPhis(program, routine);
    let reshaped = propagateConstants(program, routine);
    reshaped = simplifyPhis(program, routine) || reshaped;
    reshaped = removeDeadCode(program, routine) || reshaped;
    mergeBlocks(program, routine);
    if (level !== "legalize") reshaped = convertBranches(program, routine) || reshaped;
    // Folding may have made the indices into the remaining variables constant.
    const mayLowerMore = routine.variables.length > 0 && (lowered || round === 0);
    if (!reshaped && !mayLowerMore) return;
  }
}

/** Gets values out of variables. Gives whether any variable changed. */
function lowerVariables(program: Program, routine: Routine): boolean {
  if (routine.variables.length === 0) return false;
  let uses = findVariableUses(program, routine);
  let depth = 0;
  while (
    depth < MAX_DEPTH &&
    (propagateCopies(program, routine, uses) || splitAggregates(program, routine, uses))
  ) {
    uses = findVariableUses(program, routine);
    depth++;
  }
  return promoteVariables(program, routine, uses) || depth > 0;
}
