/** Copies blocks under new ids, for inlining and unrolling. */
import {
  addDecoration,
  blockOf,
  createBlock,
  createNode,
  forEachNode,
  newId,
  type Block,
  type Node,
  type Program,
} from "./program.js";

/** From old ids to new ones. Ids that it lacks stay as they are. */
export type Renaming = Map<number, number>;

export function cloneNode(program: Program, node: Node, renaming: Renaming): Node {
  const { opcode, type, ids } = node;
  const result = node.result && (renaming.get(node.result) ?? newId(program));
  const operands = node.operands.slice();
  for (let i = 0; i < ids.length; i++) {
    const id = operands[ids[i]];
    operands[ids[i]] = renaming.get(id) ?? id;
  }
  const copy = createNode(program, opcode, type, result, operands, ids);
  copy.location = node.location;
  if (result) renaming.set(node.result, result);
  const decorations = program.decorations[node.result];
  if (decorations)
    for (const decoration of decorations)
      addDecoration(program, cloneNode(program, decoration, renaming));
  return copy;
}

/** A node that `renaming` already has is left out: the value given stands for it. */
export function cloneBlocks(
  program: Program,
  blocks: readonly Block[],
  renaming: Renaming,
): Block[] {
  const given = new Set(blocks[0].phis.filter((phi) => renaming.has(phi.result)));
  for (const block of blocks) {
    renaming.set(block.id, createBlock(program, block.exit).id);
    forEachNode(block, (node) => {
      if (node.result && !given.has(node)) renaming.set(node.result, newId(program));
    });
  }
  const clone = (node: Node) => cloneNode(program, node, renaming);
  return blocks.map((block) => {
    const copy = blockOf(program, renaming.get(block.id) as number);
    copy.phis = block.phis.filter((phi) => !given.has(phi)).map(clone);
    copy.body = block.body.map(clone);
    copy.merge = block.merge && clone(block.merge);
    copy.exit = clone(block.exit);
    return copy;
  });
}
