/**
 * One sweep that folds instructions, reuses values and decides constant branches. It follows only the
 * edges that can still be taken, so a whole chain of dependent conditions falls in a single sweep.
 */
import { Op } from "@x/spirv/encoding";
import { fold } from "../fold/fold.js";
import { analyzeControlFlow, targetPositions } from "../ir/control-flow.js";
import { effectOf } from "../ir/effects.js";
import {
  blockOf,
  refresh,
  replace,
  tidy,
  type Block,
  type Program,
  type Routine,
} from "../ir/program.js";
import { foldBranch } from "./fold-branches.js";
import { numberValue, type ValueTable } from "./number-values.js";
import { simplifyPhi } from "./simplify-phis.js";

/** Gives whether the control flow changed. */
export function propagateConstants(program: Program, routine: Routine): boolean {
  const table: ValueTable = new Map();
  const reached = new Set([routine.blocks[0]]);
  /** For each block whose branch was decided, the one that it goes to. */
  const decided = new Map<Block, Block>();
  for (const block of routine.blocks) {
    if (!reached.has(block)) continue;
    const isTaken = (from: Block) =>
      from.index >= block.index
        ? from.reachable
        : reached.has(from) && (decided.get(from) ?? block) === block;
    for (const phi of block.phis) simplifyPhi(program, phi, isTaken);
    foldBody(program, block, table);
    refresh(program, block.exit);
    if (foldBranch(program, routine, block)) {
      const target = blockOf(program, block.exit.operands[targetPositions(block.exit)[0]]);
      decided.set(block, target);
      reached.add(target);
    } else {
      for (const successor of block.successors) reached.add(successor);
    }
  }
  tidy(program, routine);
  if (decided.size > 0) analyzeControlFlow(program, routine);
  return decided.size > 0;
}

function foldBody(program: Program, { body }: Block, table: ValueTable): void {
  for (const node of body) {
    if (!node.result || node.opcode === Op.Nop || effectOf(program, node) !== "pure") continue;
    refresh(program, node);
    const same = fold(program, node) || numberValue(program, table, node);
    if (same) replace(program, node, same);
  }
}
