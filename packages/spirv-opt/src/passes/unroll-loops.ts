/**
 * Unrolls the loops that ask for it, or whose counters must become constants for the module to be legal.
 * The loop stays as a construct that runs once and holds all of the copies, so that its breaks keep their target.
 */
import { LoopControl, Op } from "@x/spirv/encoding";
import { cloneBlocks, type Renaming } from "../ir/clone.js";
import {
  analyzeControlFlow,
  continueTargetOf,
  isLoopHeader,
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
  /** Of all the copies, in instructions. */
  readonly size: number;
}

export const unrollNeededLoops = (program: Program, routine: Routine): boolean =>
  unrollAll(program, routine, findNeeded(program, routine));

export const unrollHintedLoops = (program: Program, routine: Routine): boolean =>
  unrollAll(program, routine, findHinted(program, routine));

function unrollAll(program: Program, routine: Routine, loops: readonly Loop[]): boolean {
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
function findNeeded(program: Program, routine: Routine): Loop[] {
  const loops: Loop[] = [];
  const tried = new Set<Block>();
  let room = MAX_SIZE - sizeOf(routine.blocks);
  let end = 0;
  for (const block of routine.blocks) {
    let header = block.index >= end && loopAround(block);
    if (!header || !block.body.some((node) => needsConstant(program, node))) continue;
    for (; header && header.index >= end && !tried.has(header); header = header.loop) {
      tried.add(header);
      const loop = measure(program, routine, header, room);
      if (!loop) continue;
      room -= loop.size;
      end = header.index + loop.blocks.length;
      loops.push(loop);
    }
  }
  return loops;
}

/** The innermost of those that can be unrolled; one that holds another waits for the next time. */
function findHinted(program: Program, routine: Routine): Loop[] {
  const loops: Loop[] = [];
  for (const header of routine.blocks.filter(isLoopHeader).reverse()) {
    if (mergeBlockOf(program, header).index > (loops.at(-1)?.header.index ?? Infinity)) continue;
    // A loop that never goes round needs no hint.
    const isWanted =
      header.merge!.operands[2] & LoopControl.Unroll ||
      (canUnroll(program, header) && countIterations(program, header, 1));
    const loop = isWanted && measure(program, routine, header, program.room);
    if (!loop) continue;
    program.room -= loop.size;
    loops.push(loop);
  }
  return loops;
}

/** Undefined for a loop that cannot be unrolled into `room` instructions. */
function measure(
  program: Program,
  routine: Routine,
  header: Block,
  room: number,
): Loop | undefined {
  if (!canUnroll(program, header)) return undefined;
  const blocks = routine.blocks.slice(header.index, mergeBlockOf(program, header).index);
  const size = sizeOf(blocks);
  const iterations = countIterations(program, header, room / size);
  return iterations ? { header, blocks, iterations, size: iterations * size } : undefined;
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
  rewrite(program, header.merge as Node, Op.LoopMerge, [merge.id, unreached.id, LoopControl.None]);
  header.phis = [];
  header.body = [];
  header.exit = branchTo(program, first);
}
