/**
 * The control-flow graph and its structured constructs. A pass changes blocks' exits and then calls
 * `analyzeControlFlow`, which brings everything else into line.
 */
import { Op } from "@x/spirv/encoding";
import { findDominators } from "./dominators.js";
import { branches } from "./effects.js";
import { undefinedOf } from "./intern.js";
import {
  OptimizeError,
  blockOf,
  branchTo,
  create,
  operand,
  rewrite,
  type Block,
  type Node,
  type Program,
  type Routine,
} from "./program.js";

export const isLoopHeader = (block: Block): boolean => block.merge?.opcode === Op.LoopMerge;

export const mergeBlockOf = (program: Program, header: Block): Block =>
  blockOf(program, (header.merge as Node).operands[0]);

export const continueTargetOf = (program: Program, header: Block): Block =>
  blockOf(program, (header.merge as Node).operands[1]);

/** Where the labels are among a block's last instruction's operands. */
export function targetPositions({ opcode, ids }: Node): readonly number[] {
  if (!branches(opcode)) return [];
  return opcode === Op.Branch ? ids : ids.slice(1);
}

export function retarget({ exit }: Block, from: Block, to: Block): void {
  for (const at of targetPositions(exit))
    if (exit.operands[at] === from.id) exit.operands[at] = to.id;
}

/** The header of the innermost loop that runs a block again and again. */
export const loopAround = (block: Block): Block | undefined =>
  isLoopHeader(block) ? block : block.loop;

/**
 * Drops the blocks that nothing reaches and orders the rest so that each construct is a run that
 * ends just before its merge block. Then finds the edges, constructs and dominators, and gives each
 * phi one value for each predecessor.
 */
export function analyzeControlFlow(program: Program, routine: Routine): void {
  findReachable(program, routine);
  routine.blocks = structuredOrder(program, routine.blocks[0]);
  const { blocks } = routine;
  findConstructs(program, blocks);
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index];
    if (!block.reachable) {
      block.exit = deadEnd(program, block);
      findSuccessors(program, block);
    }
    const { successors } = block;
    for (let i = 0; i < successors.length; i++) {
      const successor = successors[i];
      // A literal takes less room than a list that has grown, and most stay at one.
      if (successor.predecessors.length === 0) successor.predecessors = [block];
      else successor.predecessors.push(block);
    }
  }
  for (let index = 0; index < blocks.length; index++) {
    const { phis } = blocks[index];
    for (let i = 0; i < phis.length; i++) matchPredecessors(program, phis[i], blocks[index]);
  }
  findDominators(blocks);
}

function labelAt(program: Program, exit: Node, position: number): Node {
  const label = operand(program, exit, position);
  if (label.opcode !== Op.Label) throw new OptimizeError(`id ${label.result} is not a block`);
  return label;
}

function findSuccessors(program: Program, block: Block): void {
  const { exit } = block;
  if (exit.opcode === Op.Branch) {
    block.successors = [labelAt(program, exit, 0).block as Block];
    return;
  }
  const mark = ++program.mark;
  block.successors = [];
  for (let i = 1; i < exit.ids.length && branches(exit.opcode); i++) {
    const label = labelAt(program, exit, exit.ids[i]);
    if (label.mark !== mark) block.successors.push(label.block as Block);
    label.mark = mark;
  }
}

function findReachable(program: Program, { blocks }: Routine): void {
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index];
    block.reachable = false;
    block.index = -1;
    block.predecessors = [];
    block.role = "plain";
    block.construct = block.breakable = block.loop = block.continueOf = undefined;
  }
  blocks[0].reachable = true;
  const pending = [blocks[0]];
  for (let block; (block = pending.pop());) {
    findSuccessors(program, block);
    for (let i = 0; i < block.successors.length; i++) {
      const successor = block.successors[i];
      if (!successor.reachable) pending.push(successor);
      successor.reachable = true;
    }
  }
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index];
    if (block.reachable) continue;
    block.phis = [];
    block.body = [];
    block.successors = [];
    block.merge = undefined;
  }
}

/** Reverse postorder, in which a header's merge block is explored first and so comes last. */
function structuredOrder(program: Program, entry: Block): Block[] {
  const ENTERED = -2;
  const LEFT = -3;
  const order: Block[] = [];
  const stack = [entry];
  while (stack.length > 0) {
    const block = stack[stack.length - 1];
    if (block.index !== -1) {
      if (block.index === ENTERED) order.push(block);
      block.index = LEFT;
      stack.pop();
      continue;
    }
    block.index = ENTERED;
    const { successors } = block;
    for (let i = 0; i < successors.length; i++)
      if (successors[i].index === -1) stack.push(successors[i]);
    if (!block.merge) continue;
    if (isLoopHeader(block) && continueTargetOf(program, block).index === -1) {
      stack.push(continueTargetOf(program, block));
    }
    if (mergeBlockOf(program, block).index === -1) stack.push(mergeBlockOf(program, block));
  }
  order.reverse();
  for (let index = 0; index < order.length; index++) order[index].index = index;
  return order;
}

function findConstructs(program: Program, blocks: readonly Block[]): void {
  const placed = blocks.map(({ index }) => index === 0);
  const place = (block: Block, role: Block["role"], construct?: Block, continueOf?: Block) => {
    if (placed[block.index]) return;
    placed[block.index] = true;
    block.role = role;
    block.construct = construct;
    block.continueOf = continueOf;
    if (!construct) return;
    block.loop = loopAround(construct);
    const isBreakable = isLoopHeader(construct) || construct.exit.opcode === Op.Switch;
    block.breakable = isBreakable ? construct : construct.breakable;
  };
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index];
    const { construct, continueOf, merge, successors } = block;
    if (merge) {
      place(mergeBlockOf(program, block), "merge", construct, continueOf);
      if (isLoopHeader(block)) place(continueTargetOf(program, block), "continue", block, block);
    }
    for (let i = 0; i < successors.length; i++)
      place(successors[i], "plain", merge ? block : construct, continueOf);
  }
}

/** The exit for a block that control never leaves. In a continue construct, even that must lead on. */
export function deadEnd(program: Program, { construct, continueOf }: Block): Node {
  if (!construct || !continueOf) return create(program, Op.Unreachable, 0, []);
  return branchTo(program, construct === continueOf ? construct : mergeBlockOf(program, construct));
}

function matchPredecessors(program: Program, phi: Node, { predecessors }: Block): void {
  const { operands } = phi;
  let matches = operands.length === 2 * predecessors.length;
  for (let i = 0; i < predecessors.length; i++)
    matches &&= predecessors[i].reachable && operands[2 * i + 1] === predecessors[i].id;
  if (matches) return;
  const values = new Map<Block, number>();
  for (let at = 0; at < operands.length; at += 2)
    values.set(blockOf(program, operands[at + 1]), operands[at]);
  const matched: number[] = [];
  for (const each of predecessors) {
    matched.push((each.reachable && values.get(each)) || undefinedOf(program, phi.type), each.id);
  }
  rewrite(program, phi, Op.Phi, matched);
}
