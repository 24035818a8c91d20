/** Numbers the ids from 1 without gaps. The nodes are of no further use to the passes afterwards. */
import type { Module } from "@x/spirv";
import type { Node, Program } from "../ir/program.js";

export function compactIds({ version, generator, definitions }: Program, nodes: Node[]): Module {
  const renumbered = new Uint32Array(definitions.length);
  let bound = 1;
  for (let i = 0; i < nodes.length; i++)
    if (nodes[i].result !== 0) renumbered[nodes[i].result] = bound++;
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index];
    const { ids, operands } = node;
    node.type = renumbered[node.type];
    node.result = renumbered[node.result];
    for (let i = 0; i < ids.length; i++) operands[ids[i]] = renumbered[operands[ids[i]]];
  }
  return { version, generator, bound, instructions: nodes };
}
