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
  sizeOf,
  tidy,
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
  for (const block of routine.blocks) {
    if (!reached[block.index]) continue;
    const isTaken = (from: Block) =>
      from.index >= block.index
        ? from.reachable
        : reached[from.index] && (decided[from.index] ?? block) === block;
    for (const phi of block.phis) simplifyPhi(program, phi, isTaken);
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
  tidy(program, routine);
  const changed = decided.some(Boolean);
  if (changed) analyzeControlFlow(program, routine);
  return changed;
}

function foldBody(program: Program, block: Block, table: ValueTable): void {
  const body: Node[] = [];
  for (const node of block.body) {
    if (node.result && node.opcode !== Op.Nop && effectOf(program, node) === "pure") {
      refresh(program, node);
      const start = body.length;
      const folded = fold(program, node, body);
      for (let at = start; at < body.length; at++) {
        const twin = numberValue(program, table, body[at]);
        if (twin) replace(program, body[at], twin);
        refresh(program, node);
      }
      const same = folded || numberValue(program, table, node);
      if (same) replace(program, node, same);
    }
    body.push(node);
  }
  block.body = body;
}
