/** The order of the passes. Every loop here has a fixed bound, which keeps the time near-linear. */
import { findCallGraph } from "./ir/call-graph.js";
import { checkGlobals, checkRoutine } from "./ir/check-structure.js";
import { choosesHandle } from "./ir/choices.js";
import { analyzeControlFlow } from "./ir/control-flow.js";
import type { Node, Program, Routine } from "./ir/program.js";
import { findVariableUses } from "./ir/variable-uses.js";
import { choosesHandlesFreely } from "./passes/check-legality.js";
import { markConstantOffsets, needsConstant } from "./passes/constant-operands.js";
import { convertBranches } from "./passes/convert-branches.js";
import { declareRayFlags } from "./passes/declare-ray-flags.js";
import { expandCopies } from "./passes/expand-copies.js";
import { fixPointers } from "./passes/fix-pointers.js";
import { flattenResourceArrays } from "./passes/flatten-resource-arrays.js";
import { forwardStores } from "./passes/forward-stores.js";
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
import { removeDeadComponents } from "./passes/remove-dead-components.js";
import { removeUnreadGlobals } from "./passes/remove-unread-globals.js";
import { replaceNegativeIndices } from "./passes/replace-negative-indices.js";
import { resolveHandles } from "./passes/resolve-handles.js";
import { simplifyPhis } from "./passes/simplify-phis.js";
import { splitAggregates } from "./passes/split-aggregates.js";
import { spreadNonUniform } from "./passes/spread-non-uniform.js";
import { switchOnHandles, switchOnIndices } from "./passes/switch-on-handles.js";
import { unrollHintedLoops, unrollNeededLoops } from "./passes/unroll-loops.js";
import { widenAtomics } from "./passes/widen-atomics.js";

export type Level = "legalize" | "performance" | "size";

const MAX_ROUNDS = 12;
/** How deep aggregates are split in one round, and loops unrolled or choices of handles resolved. */
const MAX_DEPTH = 16;

type Pass = (program: Program, routine: Routine) => boolean | void;

/** Told of each function that a pass has been over. */
export type Observer = (routine: Routine, pass: string) => void;

interface Run {
  readonly program: Program;
  readonly level: Level;
  readonly observer: Observer | undefined;
}

/** For what simplifying leaves illegal, from the best remedy to the last. */
const LEGALIZERS = [unrollNeededLoops, resolveHandles, switchOnIndices, switchOnHandles];

/** What `-O` and `-Os` add. Simplifying follows each that changes something. */
const IMPROVERS = [unrollHintedLoops, forwardStores, removeDeadComponents];

/** These run once and last, since simplifying would undo some of their work. */
const FINISHERS = [
  expandCopies,
  fixPointers,
  interpolateInputs,
  placeSampledImages,
  replaceNegativeIndices,
];

const withBodies = (routines: readonly Routine[]): Routine[] =>
  routines.filter(({ blocks }) => blocks.length > 0);

function apply({ program, observer }: Run, pass: Pass, routine: Routine): boolean {
  const changed = pass(program, routine) === true;
  observer?.(routine, pass.name);
  return changed;
}

export function runPasses(program: Program, level: Level, observer?: Observer): void {
  const run: Run = { program, level, observer };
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
    for (const routine of used) simplify(run, routine);
    graph = findCallGraph(program);
  }
  const plan = planInlining(program, graph, level === "size" ? "small" : "all");
  inlineCalls(program, graph, plan, (callee) => simplify(run, callee));
  localizePrivates(program);
  for (const routine of withBodies(program.routines)) {
    observer?.(routine, inlineCalls.name);
    legalize(run, routine);
    if (level !== "legalize") improve(run, routine);
  }
  for (let depth = 0; depth < MAX_DEPTH && level !== "legalize"; depth++) {
    const changed = removeUnreadGlobals(program);
    if (changed.size === 0) break;
    for (const routine of changed) simplify(run, routine);
  }
  for (const routine of withBodies(program.routines)) finish(run, routine);
  flattenResourceArrays(program);
  widenAtomics(program);
  if (program.routines.length > 1) {
    const stillUsed = new Set(findCallGraph(program).map(({ routine }) => routine));
    program.routines = program.routines.filter((routine) => stillUsed.has(routine));
  }
}

function legalize(run: Run, routine: Routine): void {
  const { program } = run;
  simplify(run, routine);
  const isIllegal = (node: Node) => choosesHandle(program, node) || needsConstant(program, node);
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    if (!routine.blocks.some(({ phis, body }) => phis.some(isIllegal) || body.some(isIllegal)))
      break;
    if (choosesHandlesFreely(program) || !LEGALIZERS.some((pass) => apply(run, pass, routine)))
      break;
    simplify(run, routine);
  }
}

function improve(run: Run, routine: Routine): void {
  for (const pass of IMPROVERS) {
    // Unrolling may show which of several resources is meant, or leave a choice between them.
    for (let depth = 0; depth < MAX_DEPTH && apply(run, pass, routine); depth++)
      legalize(run, routine);
  }
}

function finish(run: Run, routine: Routine): void {
  apply(run, markConstantOffsets, routine);
  const changes = FINISHERS.map((pass) => apply(run, pass, routine));
  if (changes.includes(true)) apply(run, removeDeadCode, routine);
  apply(run, spreadNonUniform, routine);
  apply(run, declareRayFlags, routine);
}

function simplify(run: Run, routine: Routine): void {
  apply(run, mergeBlocks, routine);
  let reshaped = true;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    // Folding may have made the indices into the remaining variables constant.
    if (lowerVariables(run, routine)) apply(run, simplifyPhis, routine);
    else if (!reshaped) return;
    reshaped = apply(run, propagateConstants, routine);
    reshaped = apply(run, simplifyPhis, routine) || reshaped;
    reshaped = apply(run, removeDeadCode, routine) || reshaped;
    apply(run, mergeBlocks, routine);
    if (run.level !== "legalize") reshaped = apply(run, convertBranches, routine) || reshaped;
  }
}

/** Gets values out of variables. Gives whether any variable changed. */
function lowerVariables({ program, observer }: Run, routine: Routine): boolean {
  if (routine.variables.length === 0) return false;
  let uses = findVariableUses(program, routine);
  let depth = 0;
  while (
    depth < MAX_DEPTH &&
    (propagateCopies(program, routine, uses) || splitAggregates(program, routine, uses))
  ) {
    observer?.(routine, splitAggregates.name);
    uses = findVariableUses(program, routine);
    depth++;
  }
  const changed = promoteVariables(program, routine, uses) || depth > 0;
  observer?.(routine, promoteVariables.name);
  return changed;
}
