/**
 * Unrolls the loops whose counters must become constants for the module to be legal. The loop stays
 * as a construct that runs once and holds all of the copies, so that its breaks keep their target.
 */
import { Op } from "@x/spirv/encoding";
import { cloneBlocks, type Renaming } from "../ir/clone.js";
import {
  analyzeControlFlow,
  continueTargetOf,
  loopAround,
  mergeBlockOf,
  retarget,
} from "../ir/control-flow.js";
import { unsignedConstant } from "../ir/intern.js";
import {
  blockOf,
  branchTo,
  create,
  createBlock,
  rewrite,
  sizeOf,
  tidy,
  type Block,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { spillUses } from "../ir/spill.js";
import { needsConstant } from "./constant-operands.js";
import { countIterations, incoming } from "./count-iterations.js";

/** The size in instructions beyond which a function is not unrolled any further. */
const MAX_SIZE = 500_000;

interface Loop {
  readonly header: Block;
  readonly blocks: readonly Block[];
  readonly iterations: number;
}

export function unrollLoops(program: Program, routine: Routine): boolean {
  const loops = chooseLoops(program, routine);
  if (loops.length === 0) return false;
  const owners = new Map(loops.flatMap((loop) => loop.blocks.map((block) => [block, loop])));
  spillUses(
    program,
    routine,
    (from, to) => owners.has(from) && owners.get(from) !== owners.get(to),
  );
  for (const loop of loops) unroll(program, routine, loop);
  tidy(program, routine);
  analyzeControlFlow(program, routine);
  return true;
}

/** Around each instruction in need, the innermost loop that can be unrolled. No two overlap. */
function chooseLoops(program: Program, routine: Routine): Loop[] {
  const loops: Loop[] = [];
  const tried = new Set<Block>();
  let room = MAX_SIZE - sizeOf(routine.blocks);
  let end = 0;
  for (const block of routine.blocks) {
    let header = block.index >= end && loopAround(block);
    if (!header || !block.body.some((node) => needsConstant(program, node))) continue;
    for (; header && header.index >= end && !tried.has(header); header = header.loop) {
      tried.add(header);
      const iterations = canUnroll(program, header) && countIterations(program, header);
      if (!iterations) continue;
      const blocks = routine.blocks.slice(header.index, mergeBlockOf(program, header).index);
      if (iterations * sizeOf(blocks) > room) continue;
      room -= iterations * sizeOf(blocks);
      end = header.index + blocks.length;
      loops.push({ header, blocks, iterations });
    }
  }
  return loops;
}

/** A `continue` becomes a break from a switch, which it cannot be from inside another switch. */
function canUnroll(program: Program, header: Block): boolean {
  if (header.predecessors.length !== 2 || !header.predecessors[1].reachable) return false;
  const target = continueTargetOf(program, header);
  const isOutsideSwitch = (each: Block) =>
    each === header || (each.breakable === header && each.exit.opcode !== Op.Switch);
  return target === header || target.predecessors.every(isOutsideSwitch);
}

function unroll(program: Program, routine: Routine, { header, blocks, iterations }: Loop): void {
  const [entry, latch] = header.predecessors;
  const merge = mergeBlockOf(program, header);
  const continueTarget = continueTargetOf(program, header);
  const exitValues = merge.phis.map((phi) => phi.operands.slice());
  let renaming: Renaming = new Map();
  const renamed = (id: number) => renaming.get(id) ?? id;
  const first = createBlock(program, create(program, Op.Unreachable, 0, []));
  let start = first;
  for (let iteration = 0; iteration < iterations; iteration++) {
    const from = iteration === 0 ? entry : latch;
    renaming = new Map(header.phis.map((phi) => [phi.result, renamed(incoming(phi, from))]));
    const copies = cloneBlocks(program, blocks, renaming);
    copies[0].merge = undefined;
    if (continueTarget === header) start.exit = branchTo(program, copies[0]);
    else {
      start.merge = create(program, Op.SelectionMerge, 0, [renamed(continueTarget.id), 0]);
      start.exit = create(program, Op.Switch, 0, [unsignedConstant(program, 0), copies[0].id]);
    }
    for (const block of [start, ...copies]) routine.blocks.push(block);
    start = createBlock(program, create(program, Op.Unreachable, 0, []));
    retarget(blockOf(program, renamed(latch.id)), copies[0], start);
    merge.phis.forEach((phi, index) => phi.operands.push(...exitValues[index].map(renamed)));
  }
  for (const phi of merge.phis) rewrite(program, phi, Op.Phi, phi.operands);
  const unreached = createBlock(program, branchTo(program, header));
  routine.blocks.push(start, unreached);
  (header.merge as Node).operands[1] = unreached.id;
  header.phis = [];
  header.body = [];
  header.exit = branchTo(program, first);
}
