/**
 * One sweep that folds instructions, reuses values and decides constant branches. It follows only the
 * edges that can still be taken, so a whole chain of dependent conditions falls in a single sweep.
 */
import { fold } from "../fold/fold.js";
import { analyzeControlFlow, targetPositions } from "../ir/control-flow.js";
import { effectOf } from "../ir/effects.js";
import {
  blockOf,
  refresh,
  replace,
  sizeOf,
  tidyAroundBodies,
  type Block,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { foldBranch } from "./fold-branches.js";
import { createValueTable, numberValue, type ValueTable } from "./number-values.js";
import { simplifyPhi } from "./simplify-phis.js";

/** Gives whether the control flow changed. */
export function propagateConstants(program: Program, routine: Routine): boolean {
  const table = createValueTable(sizeOf(routine.blocks));
  const reached = routine.blocks.map(({ index }) => index === 0);
  /** By the index of a block whose branch was decided, the one that it goes to. */
  const decided = routine.blocks.map((): Block | undefined => undefined);
  const simplifyPhisOf = (block: Block) => {
    const isTaken = (from: Block) =>
      from.index >= block.index
        ? from.reachable
        : reached[from.index] && (decided[from.index] ?? block) === block;
    for (const phi of block.phis) simplifyPhi(program, phi, isTaken);
  };
  for (const block of routine.blocks) {
    if (!reached[block.index]) continue;
    if (block.phis.length > 0) simplifyPhisOf(block);
    foldBody(program, block, table);
    refresh(program, block.exit);
    if (foldBranch(program, routine, block)) {
      const target = blockOf(program, block.exit.operands[targetPositions(block.exit)[0]]);
      decided[block.index] = target;
      reached[target.index] = true;
    } else {
      for (const successor of block.successors) reached[successor.index] = true;
    }
  }
  tidyAroundBodies(program, routine);
  const changed = decided.some(Boolean);
  if (changed) analyzeControlFlow(program, routine);
  return changed;
}

/** What a body uses stands before it and is settled, so the body needs no tidying afterwards. */
function foldBody(program: Program, block: Block, table: ValueTable): void {
  const nodes = block.body;
  if (nodes.length === 0) return;
  const body: Node[] = [];
  const added: Node[] = [];
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    refresh(program, node);
    let same = 0;
    if (node.result !== 0 && effectOf(program, node) === "pure") {
      same = fold(program, node, added);
      if (added.length > 0) {
        for (const each of added.splice(0)) {
          const twin = numberValue(program, table, each);
          if (twin) replace(program, each, twin);
          else body.push(each);
        }
        refresh(program, node);
      }
      if (same === 0) same = numberValue(program, table, node);
    }
    if (same === 0) body.push(node);
    else replace(program, node, same);
  }
  block.body = body;
}
