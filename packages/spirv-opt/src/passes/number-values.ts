/** Value numbering: finds an earlier instruction that computes the same, and is always run before. */
import { dominates } from "../ir/dominators.js";
import type { Block, Node, Program } from "../ir/program.js";

/** The latest instruction for each hash. A collision only costs a chance to reuse a value. */
export type ValueTable = Map<number, Node>;

function hashOf({ opcode, type, operands }: Node): number {
  let hash = Math.imul(opcode, 0x9e3779b1) ^ type;
  for (const word of operands) hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) + word;
  return hash & 0x3fffffff;
}

const sameFrom = (start: number, a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && a.every((word, at) => at < start || word === b[at]);

/** Decorations such as RelaxedPrecision and NoContraction are part of what an instruction computes. */
function sameDecorations({ decorations }: Program, a: Node, b: Node): boolean {
  const ofA = decorations.get(a.result) ?? [];
  const ofB = decorations.get(b.result) ?? [];
  return (
    ofA.length === ofB.length &&
    ofA.every((each, at) => sameFrom(1, each.operands, ofB[at].operands))
  );
}

/** For a pure instruction. Gives the id of its earlier twin, or records it and gives 0. */
export function numberValue(program: Program, table: ValueTable, node: Node): number {
  const hash = hashOf(node);
  const earlier = table.get(hash);
  const isTwin =
    earlier?.opcode === node.opcode &&
    earlier.type === node.type &&
    sameFrom(0, earlier.operands, node.operands) &&
    dominates(earlier.block, node.block as Block) &&
    sameDecorations(program, earlier, node);
  if (isTwin) return earlier.result;
  table.set(hash, node);
  return 0;
}
