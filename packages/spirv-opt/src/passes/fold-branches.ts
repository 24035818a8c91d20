/**
 * Decides a branch on a constant, and dissolves constructs that have nothing left to do. A construct
 * stays for as long as something nested or conditional in it needs its merge block to break to.
 */
import { Op } from "@x/spirv/encoding";
import { continueTargetOf, isLoopHeader, mergeBlockOf } from "../ir/control-flow.js";
import {
  blockOf,
  branchTo,
  createBlock,
  operand,
  rewrite,
  type Block,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { booleanValue } from "../ir/types.js";

/** The one block that `exit` can go to, if there is only one. */
function onlyTarget(program: Program, exit: Node): Block | undefined {
  const { opcode, operands, ids } = exit;
  if (opcode === Op.BranchConditional) {
    const condition = operands[1] === operands[2] || booleanValue(operand(program, exit, 0));
    return condition === undefined ? undefined : blockOf(program, operands[condition ? 1 : 2]);
  }
  if (opcode !== Op.Switch) return undefined;
  const selector = operand(program, exit, 0);
  if (ids.length > 2 && selector.opcode !== Op.Constant) return undefined;
  const width = selector.operands.length;
  const matches = (at: number) =>
    selector.operands.every((word, i) => word === operands[at - width + i]);
  return blockOf(program, operands[ids.slice(2).find(matches) ?? 1]);
}

/** Whether control only ever falls into `target` from the end of the construct's own code. */
const isOnlyFallenInto = (target: Block, header: Block): boolean =>
  target.predecessors.every(
    (each) =>
      each === header ||
      !each.reachable ||
      (each.construct === header && each.exit.opcode === Op.Branch),
  );

/** Gives whether anything changed; the block then has a single successor. */
export function foldBranch(program: Program, routine: Routine, block: Block): boolean {
  const { exit, merge } = block;
  if (isLoopHeader(block) && exit.opcode === Op.Branch) return dissolveLoop(program, block);
  const target = onlyTarget(program, exit);
  if (!target) return false;
  if (merge?.opcode === Op.SelectionMerge) {
    if (!isOnlyFallenInto(mergeBlockOf(program, block), block)) {
      if (exit.opcode !== Op.Switch || exit.operands.length === 2) return false;
      rewrite(program, exit, Op.Switch, [exit.operands[0], target.id]);
      return true;
    }
    block.merge = undefined;
  } else {
    const header = block.successors.find(({ index }) => index <= block.index);
    if (header && header !== target && !dropBackEdge(program, routine, header)) return false;
  }
  rewrite(program, exit, Op.Branch, [target.id]);
  return true;
}

/** A loop must have a back edge, so it gets a continue target that nothing reaches. */
function dropBackEdge(program: Program, routine: Routine, header: Block): boolean {
  if (!isLoopHeader(header) || !isOnlyFallenInto(continueTargetOf(program, header), header))
    return false;
  const unreached = createBlock(program, branchTo(program, header));
  routine.blocks.push(unreached);
  (header.merge as Node).operands[1] = unreached.id;
  return true;
}

function dissolveLoop(program: Program, header: Block): boolean {
  if (continueTargetOf(program, header).reachable) return false;
  if (!isOnlyFallenInto(mergeBlockOf(program, header), header)) return false;
  header.merge = undefined;
  return true;
}
