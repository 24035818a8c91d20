/** An OpSampledImage must be in the block that uses it, so each such block gets a copy. */
import { Op } from "@x/spirv/encoding";
import { cloneNode } from "../ir/clone.js";
import { operand, type Block, type Node, type Program, type Routine } from "../ir/program.js";

/** Gives whether an original may have lost its last use. */
export function placeSampledImages(program: Program, routine: Routine): boolean {
  const samples = ({ body }: Block) => body.some(({ opcode }) => opcode === Op.SampledImage);
  if (routine.blocks.length === 1 || !routine.blocks.some(samples)) return false;
  let changed = false;
  for (const block of routine.blocks) {
    const copies = new Map<number, number>();
    const body: Node[] = [];
    for (const node of block.body) {
      for (let i = 0; i < node.ids.length; i++) {
        const at = node.ids[i];
        const value = operand(program, node, at);
        if (value.opcode !== Op.SampledImage || value.block === block) continue;
        if (!copies.has(value.result)) {
          const copy = cloneNode(program, value, copies);
          copy.block = block;
          copy.location = node.location;
          body.push(copy);
        }
        node.operands[at] = copies.get(value.result) as number;
        changed = true;
      }
      body.push(node);
    }
    block.body = body;
  }
  return changed;
}
