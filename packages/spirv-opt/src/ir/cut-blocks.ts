/** Puts control flow in the place of instructions in the middle of blocks. */
import { analyzeControlFlow, isLoopHeader } from "./control-flow.js";
import {
  branchTo,
  createBlock,
  tidy,
  type Block,
  type Node,
  type Program,
  type Routine,
} from "./program.js";

/**
 * Cuts the blocks at each node that `isCut` picks. `bridge` must give `before` an exit that leads to
 * `after`, and return the blocks in between, which are cut in their turn. `splice` is tried first: it
 * may add straight code to `body` in the node's place, and says whether it did.
 */
export function cutBlocks(
  program: Program,
  routine: Routine,
  isCut: (node: Node) => boolean,
  bridge: (node: Node, before: Block, after: Block) => readonly Block[],
  splice?: (node: Node, body: Node[]) => boolean,
): void {
  /** For each block that was cut, the piece that has its exit. */
  const lastPieces = new Map<number, number>();
  const pieces: Block[] = [];
  for (const block of routine.blocks) {
    if (!block.body.some(isCut)) continue;
    const { body } = block;
    block.body = [];
    let piece = block;
    if (isLoopHeader(block)) pieces.push((piece = splitLoopHeader(program, block)));
    for (const node of body) {
      if (!isCut(node)) {
        piece.body.push(node);
        continue;
      }
      if (splice?.(node, piece.body)) continue;
      const after = createBlock(program, piece.exit);
      after.merge = piece.merge;
      piece.merge = undefined;
      for (const each of bridge(node, piece, after)) routine.blocks.push(each);
      pieces.push((piece = after));
    }
    if (piece !== block) lastPieces.set(block.id, piece.id);
  }
  if (pieces.length === 0) return tidy(program, routine);
  for (const { phis } of routine.blocks) {
    for (const { operands } of phis) {
      for (let at = 1; at < operands.length; at += 2)
        operands[at] = lastPieces.get(operands[at]) ?? operands[at];
    }
  }
  routine.blocks = routine.blocks.concat(pieces);
  tidy(program, routine);
  analyzeControlFlow(program, routine);
}

/** The back edge must find the loop's merge instruction in the block that it goes to. */
function splitLoopHeader(program: Program, header: Block): Block {
  const rest = createBlock(program, header.exit);
  const { operands } = header.merge as Node;
  if (operands[1] === header.id) operands[1] = rest.id;
  header.exit = branchTo(program, rest);
  return rest;
}
