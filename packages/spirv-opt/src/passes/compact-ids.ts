/** Numbers the ids from 1 without gaps. The nodes are of no further use to the passes afterwards. */
import type { Module } from "@x/spirv";
import type { Node, Program } from "../ir/program.js";

export function compactIds({ version, generator, definitions }: Program, nodes: Node[]): Module {
  const renumbered = new Uint32Array(definitions.length);
  let bound = 1;
  for (const { result } of nodes) if (result) renumbered[result] = bound++;
  for (const node of nodes) {
    node.type = renumbered[node.type];
    node.result = renumbered[node.result];
    for (const at of node.ids) node.operands[at] = renumbered[node.operands[at]];
  }
  return { version, generator, bound, instructions: nodes };
}
