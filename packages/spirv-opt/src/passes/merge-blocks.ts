/** Joins a block and its only successor, where the rules of structured control flow allow. */
import { Op } from "@x/spirv/encoding";
import { analyzeControlFlow, isLoopHeader } from "../ir/control-flow.js";
import {
  definition,
  replace,
  tidy,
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

export function mergeBlocks(program: Program, routine: Routine): boolean {
  const absorbed = new Set<Block>();
  for (const block of routine.blocks) {
    if (!block.reachable || absorbed.has(block)) continue;
    while (block.exit.opcode === Op.Branch && canAbsorb(block, block.successors[0])) {
      const [next] = block.successors;
      for (const phi of next.phis) replace(program, phi, phi.operands[0]);
      for (const node of next.body) block.body.push(node);
      block.merge ??= next.merge;
      block.exit = next.exit;
      block.successors = next.successors;
      if (next.role === "continue") block.role = "continue";
      replace(program, definition(program, next.id), block.id);
      absorbed.add(next);
    }
  }
  if (absorbed.size === 0) return false;
  routine.blocks = routine.blocks.filter((block) => !absorbed.has(block));
  tidy(program, routine);
  analyzeControlFlow(program, routine);
  return true;
}
