/**
 * Every path through a loop's continue construct must reach the back edge, which a function inlined
 * there may not do. Each of its aborts, such as a discard, moves into a function of its own.
 */
import { Op } from "@x/spirv/encoding";
import { analyzeControlFlow, deadEnd } from "../ir/control-flow.js";
import { aborts } from "../ir/effects.js";
import { intern } from "../ir/intern.js";
import {
  append,
  create,
  createBlock,
  tidy,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { restoreDominance } from "../ir/spill.js";

export function wrapAborts(program: Program, routine: Routine): void {
  const stuck = routine.blocks.filter(
    ({ continueOf, exit }) =>
      continueOf &&
      (exit.opcode === Op.Unreachable || (aborts(exit.opcode) && exit.operands.length === 0)),
  );
  if (stuck.length === 0) return;
  for (const block of stuck) {
    if (aborts(block.exit.opcode)) {
      const wrapper = createWrapper(program, block.exit);
      append(program, block.body, block.exit, Op.FunctionCall, wrapper.type, [wrapper.result]);
    }
    block.exit = deadEnd(program, block);
  }
  tidy(program, routine);
  analyzeControlFlow(program, routine);
  restoreDominance(program, routine);
}

function createWrapper(program: Program, abort: Node): Node {
  const type = intern(program, Op.TypeVoid, 0, []);
  const header = create(program, Op.Function, type, [
    0,
    intern(program, Op.TypeFunction, 0, [type]),
  ]);
  const block = createBlock(program, create(program, abort.opcode, 0, []));
  const wrapper = { header, parameters: [], variables: [], blocks: [block] };
  analyzeControlFlow(program, wrapper);
  program.routines.push(wrapper);
  return header;
}
