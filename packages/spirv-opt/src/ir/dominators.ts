/** The dominator tree of the reachable blocks. Structured graphs are reducible: one sweep finds it. */
import type { Block } from "./program.js";

function commonDominator(first: Block, second: Block): Block {
  let a = first;
  let b = second;
  while (a !== b) {
    if (a.index > b.index) a = a.dominator as Block;
    else b = b.dominator as Block;
  }
  return a;
}

/** `blocks` are in reverse postorder, and so are the predecessors of each. */
export function findDominators(blocks: readonly Block[]): void {
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index];
    let dominator: Block | undefined;
    // From the last, so that the many exits of a long construct share one climb up the tree.
    for (let i = block.predecessors.length - 1; i >= 0 && block.reachable; i--) {
      const predecessor = block.predecessors[i];
      if (!predecessor.reachable || predecessor.index >= block.index) continue;
      dominator = dominator ? commonDominator(dominator, predecessor) : predecessor;
    }
    block.dominator = dominator;
    block.treeSize = block.reachable ? 1 : 0;
  }
  for (let i = blocks.length - 1; i > 0; i--) {
    const { dominator, treeSize } = blocks[i];
    if (dominator) dominator.treeSize += treeSize;
  }
  const nextFree = Array<number>(blocks.length);
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index];
    const { dominator } = block;
    block.treeIndex = dominator ? nextFree[dominator.index] : block.reachable ? 0 : -1;
    if (dominator) nextFree[dominator.index] += block.treeSize;
    nextFree[block.index] = block.treeIndex + 1;
  }
}

/** An undefined `a` stands for the place of globals, which comes before every block. */
export const dominates = (a: Block | undefined, b: Block): boolean =>
  !a || (a.treeIndex <= b.treeIndex && b.treeIndex < a.treeIndex + a.treeSize);

export function dominatorTreeOrder(blocks: readonly Block[]): Block[] {
  const order = blocks.slice(0, blocks[0].treeSize);
  for (const block of blocks) if (block.reachable) order[block.treeIndex] = block;
  return order;
}

/** By block index, the blocks where its dominance ends. */
export function dominanceFrontiers(blocks: readonly Block[]): Block[][] {
  const frontiers = blocks.map((): Block[] => []);
  for (const block of blocks) {
    if (block.predecessors.length < 2 || !block.reachable) continue;
    for (const predecessor of block.predecessors) {
      let at = predecessor.reachable ? predecessor : undefined;
      for (
        ;
        at && at !== block.dominator && frontiers[at.index].at(-1) !== block;
        at = at.dominator
      ) {
        frontiers[at.index].push(block);
      }
    }
  }
  return frontiers;
}
