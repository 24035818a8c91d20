/**
 * Gives a function one return, outside any construct, so that it can be inlined. The body goes into
 * a switch with only a default, and each return becomes a break. A break leaves only the innermost
 * loop or switch, so a return inside one also sets a flag, on which its merge block breaks again.
 */
import { Op } from "@x/spirv/encoding";
import { analyzeControlFlow, mergeBlockOf, retarget } from "../ir/control-flow.js";
import { returns } from "../ir/effects.js";
import { booleanConstant, booleanType, undefinedOf, unsignedConstant } from "../ir/intern.js";
import {
  append,
  blockOf,
  branchTo,
  create,
  createBlock,
  rewrite,
  tidy,
  type Block,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { addVariable, restoreDominance } from "../ir/spill.js";

interface Merger {
  readonly program: Program;
  readonly end: Block;
  /** The variable that says whether the function has returned. */
  readonly flag: number;
  /** By the header of a loop or switch with a return inside, the block that tests the flag. */
  readonly tests: Map<Block, Block>;
}

export function mergeReturns(program: Program, routine: Routine): void {
  const returning = routine.blocks.filter(({ exit }) => returns(exit.opcode));
  if (returning.length <= 1 && !returning[0]?.construct) return;

  const end = createBlock(program, create(program, Op.Return, 0, []));
  const flag = addVariable(program, routine, booleanType(program)).result;
  const merger: Merger = { program, end, flag, tests: new Map() };
  const { type } = routine.header;
  const hasValue = returning[0].exit.opcode === Op.ReturnValue;
  const result = hasValue ? addVariable(program, routine, type).result : 0;
  if (result) {
    rewrite(program, end.exit, Op.ReturnValue, [
      append(program, end.body, end.exit, Op.Load, type, [result]),
    ]);
  }
  for (const block of returning) {
    const { body, exit } = block;
    if (result) append(program, body, exit, Op.Store, 0, [result, exit.operands[0]]);
    append(program, body, exit, Op.Store, 0, [flag, booleanConstant(program, true)]);
    rewrite(program, exit, Op.Branch, [breakTarget(merger, block).id]);
  }
  // This also visits the tests that it adds, from the inner constructs outwards.
  for (const [header, test] of merger.tests) finishTest(merger, header, test);

  const start = createBlock(
    program,
    create(program, Op.Switch, 0, [unsignedConstant(program, 0), routine.blocks[0].id]),
  );
  start.merge = create(program, Op.SelectionMerge, 0, [end.id, 0]);
  append(program, start.body, start.exit, Op.Store, 0, [flag, booleanConstant(program, false)]);
  // This shows that no value reaches the variable from an earlier round of a loop around the call.
  if (result)
    append(program, start.body, start.exit, Op.Store, 0, [result, undefinedOf(program, type)]);
  routine.blocks = [start, ...routine.blocks, ...merger.tests.values(), end];
  tidy(program, routine);
  analyzeControlFlow(program, routine);
  restoreDominance(program, routine);
}

function breakTarget({ program, tests, end }: Merger, block: Block): Block {
  const header = block.breakable;
  if (!header) return end;
  if (!tests.has(header))
    tests.set(header, createBlock(program, create(program, Op.Unreachable, 0, [])));
  return tests.get(header) as Block;
}

/** Puts `test` between a construct and its merge block. */
function finishTest(merger: Merger, header: Block, test: Block): void {
  const { program, flag } = merger;
  const merge = mergeBlockOf(program, header);
  const isInside = (block: Block) => block.index >= header.index && block.index < merge.index;
  for (const predecessor of merge.predecessors) {
    if (isInside(predecessor)) retarget(predecessor, merge, test);
  }
  for (const phi of merge.phis) splitPhi(program, phi, test, isInside);
  (header.merge as Node).operands[0] = test.id;
  const outwards = breakTarget(merger, header);
  if (merge.reachable) {
    const returned = append(program, test.body, test.exit, Op.Load, booleanType(program), [flag]);
    test.exit = create(program, Op.BranchConditional, 0, [returned, outwards.id, merge.id]);
  } else {
    test.exit = branchTo(program, outwards);
  }
}

/** Moves the values that now arrive through `test` into a phi there. */
function splitPhi(
  program: Program,
  phi: Node,
  test: Block,
  isMoved: (block: Block) => boolean,
): void {
  const moved: number[] = [];
  const kept: number[] = [];
  for (let at = 0; at < phi.operands.length; at += 2) {
    const label = phi.operands[at + 1];
    (isMoved(blockOf(program, label)) ? moved : kept).push(phi.operands[at], label);
  }
  const inner = append(program, test.phis, phi, Op.Phi, phi.type, moved);
  rewrite(program, phi, Op.Phi, [...kept, inner, test.id]);
}
