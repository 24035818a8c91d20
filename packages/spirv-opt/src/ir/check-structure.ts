/**
 * The passes follow operands and edges back to where they start, and a cycle there would never end.
 * So the specification's rules that exclude such cycles are checked first.
 */
import { Op } from "@x/spirv/encoding";
import { isLoopHeader } from "./control-flow.js";
import { dominates } from "./dominators.js";
import {
  OptimizeError,
  blockOf,
  operand,
  type Block,
  type Node,
  type Program,
  type Routine,
} from "./program.js";
import { isPhysicalPointer } from "./types.js";

const MAX_COMPONENTS = 1024;

const usedTooEarly = ({ result }: Node): OptimizeError =>
  new OptimizeError(`id ${result} is used where its definition does not reach`);

export function checkGlobals(program: Program): void {
  const defined = ++program.mark;
  for (const node of program.preamble) node.mark = defined;
  for (const node of program.globals) {
    if (node.opcode !== Op.TypeForwardPointer && node.opcode !== Op.ExtInstWithForwardRefsKHR) {
      for (let i = 0; i < node.ids.length; i++) {
        const used = operand(program, node, node.ids[i]);
        if (used.mark !== defined && used.opcode !== Op.Function && !isPhysicalPointer(used))
          throw usedTooEarly(used);
      }
    }
    if (node.opcode === Op.TypeVector && node.operands[1] >>> 0 > MAX_COMPONENTS) {
      throw new OptimizeError(
        `vector type ${node.result} has ${node.operands[1] >>> 0} components`,
      );
    }
    node.mark = defined;
  }
}

/** For a function whose control flow has been analyzed. */
export function checkRoutine(program: Program, { blocks }: Routine): void {
  const defined = ++program.mark;
  const checkUse = (user: Node, at: number, place: Block) => {
    const used = operand(program, user, at);
    if (!used.block || used.opcode === Op.Label) return;
    if (used.mark !== defined || !dominates(used.block, place)) throw usedTooEarly(used);
  };
  for (const block of blocks) {
    for (const phi of block.phis) phi.mark = defined;
    for (let index = 0; index < block.body.length; index++) {
      const node = block.body[index];
      for (let i = 0; i < node.ids.length; i++) checkUse(node, node.ids[i], block);
      node.mark = defined;
    }
    for (const at of block.exit.ids) checkUse(block.exit, at, block);
    for (const successor of block.successors) {
      const isOwn = blocks[successor.index] === successor && successor.index > 0;
      if (isOwn && (successor.index > block.index || isLoopHeader(successor))) continue;
      throw new OptimizeError(`the branch to block ${successor.id} is not structured`);
    }
  }
  for (const { phis } of blocks) {
    for (const phi of phis) {
      for (let at = 0; at < phi.operands.length; at += 2)
        checkUse(phi, at, blockOf(program, phi.operands[at + 1]));
    }
  }
}
