/** Joins a block and its only successor, where the rules of structured control flow allow. */
import { Op } from "@x/spirv/encoding";
import { analyzeControlFlow, isLoopHeader } from "../ir/control-flow.js";
import {
  definition,
  replace,
  tidy,
  tidyAroundBodies,
  type Block,
  type Program,
  type Routine,
} from "../ir/program.js";

function canAbsorb(block: Block, next: Block): boolean {
  if (next.predecessors.length !== 1 || next.role === "merge" || isLoopHeader(next)) return false;
  if (isLoopHeader(block)) {
    const { opcode } = next.exit;
    return (
      next.role === "plain" &&
      !next.merge &&
      (opcode === Op.Branch || opcode === Op.BranchConditional)
    );
  }
  // The end of a loop's body may become its continue target.
  return next.role === "plain" || (block.role === "plain" && block.construct === next.construct);
}

/** The index of a block that has become part of another. */
const ABSORBED = -2;

function absorb(program: Program, block: Block, next: Block): void {
  for (const phi of next.phis) replace(program, phi, phi.operands[0]);
  for (let i = 0; i < next.body.length; i++) {
    const node = next.body[i];
    node.block = block;
    block.body.push(node);
  }
  block.merge ??= next.merge;
  block.exit = next.exit;
  block.successors = next.successors;
  if (next.role === "continue") block.role = "continue";
  replace(program, definition(program, next.id), block.id);
  next.index = ABSORBED;
}

export function mergeBlocks(program: Program, routine: Routine): boolean {
  const { blocks } = routine;
  let merged = false;
  let hadPhis = false;
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index];
    if (!block.reachable || block.index === ABSORBED) continue;
    while (block.exit.opcode === Op.Branch && canAbsorb(block, block.successors[0])) {
      hadPhis ||= block.successors[0].phis.length > 0;
      absorb(program, block, block.successors[0]);
      merged = true;
    }
  }
  if (!merged) return false;
  routine.blocks = blocks.filter(({ index }) => index !== ABSORBED);
  if (hadPhis) tidy(program, routine);
  else tidyAroundBodies(program, routine);
  analyzeControlFlow(program, routine);
  return true;
}
