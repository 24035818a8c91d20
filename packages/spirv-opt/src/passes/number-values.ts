/** Value numbering: finds an earlier instruction that computes the same, and is always run before. */
import { Op } from "@x/spirv/encoding";
import { dominates } from "../ir/dominators.js";
import { decorationsOf, type Block, type Node, type Program } from "../ir/program.js";

/** By hash, the latest instruction. Each one's slot leads to the one before it in `earlier`. */
export interface ValueTable {
  readonly latest: (Node | undefined)[];
  readonly earlier: (Node | undefined)[];
}

/** Twins in branches that have ended pile up, so only the latest few are looked at. */
const MAX_CANDIDATES = 8;

export const createValueTable = (size: number): ValueTable => ({
  latest: Array<Node | undefined>(1 << (32 - Math.clz32(size))),
  earlier: [],
});

const COMMUTATIVE = [
  Op.IAdd,
  Op.FAdd,
  Op.IMul,
  Op.FMul,
  Op.Dot,
  Op.BitwiseOr,
  Op.BitwiseXor,
  Op.BitwiseAnd,
  Op.LogicalEqual,
  Op.LogicalNotEqual,
  Op.LogicalOr,
  Op.LogicalAnd,
  Op.IEqual,
  Op.INotEqual,
  Op.FOrdEqual,
  Op.FUnordEqual,
  Op.FOrdNotEqual,
  Op.FUnordNotEqual,
];

const CONVERSES = [
  [Op.ULessThan, Op.UGreaterThan],
  [Op.SLessThan, Op.SGreaterThan],
  [Op.FOrdLessThan, Op.FOrdGreaterThan],
  [Op.FUnordLessThan, Op.FUnordGreaterThan],
  [Op.ULessThanEqual, Op.UGreaterThanEqual],
  [Op.SLessThanEqual, Op.SGreaterThanEqual],
  [Op.FOrdLessThanEqual, Op.FOrdGreaterThanEqual],
  [Op.FUnordLessThanEqual, Op.FUnordGreaterThanEqual],
];

/** By opcode, the one that gives the same result for swapped operands. */
const SWAPPED: (number | undefined)[] = [];
for (const opcode of COMMUTATIVE) SWAPPED[opcode] = opcode;
for (const [less, greater] of CONVERSES) [SWAPPED[less], SWAPPED[greater]] = [greater, less];

const mix = (hash: number, word: number): number =>
  Math.imul(hash ^ (hash >>> 15) ^ word, 0x85ebca6b);

function hashOf({ opcode, type, operands }: Node): number {
  const swapped = opcode < SWAPPED.length ? SWAPPED[opcode] : undefined;
  let hash = mix(opcode + (swapped ?? 0), type << 10);
  if (swapped) hash = mix(hash, operands[0]) + mix(hash, operands[1]);
  else for (let i = 0; i < operands.length; i++) hash = mix(hash, operands[i]);
  return hash ^ (hash >>> 15);
}

function sameFrom(start: number, a: readonly number[], b: readonly number[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = start; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

const computeSame = (a: Node, b: Node): boolean =>
  a.type === b.type &&
  ((a.opcode === b.opcode && sameFrom(0, a.operands, b.operands)) ||
    (a.opcode === SWAPPED[b.opcode] &&
      a.operands[0] === b.operands[1] &&
      a.operands[1] === b.operands[0]));

/** Decorations such as RelaxedPrecision and NoContraction are part of what an instruction computes. */
function sameDecorations(program: Program, a: Node, b: Node): boolean {
  const ofA = decorationsOf(program, a.result);
  const ofB = decorationsOf(program, b.result);
  return (
    ofA === ofB ||
    (ofA.length === ofB.length &&
      ofA.every((each, at) => sameFrom(1, each.operands, ofB[at].operands)))
  );
}

/** For a pure instruction. Gives the id of its earlier twin, or records it and gives 0. */
export function numberValue(program: Program, { latest, earlier }: ValueTable, node: Node): number {
  const hash = hashOf(node) & (latest.length - 1);
  let other = latest[hash];
  for (let tries = 0; other && tries < MAX_CANDIDATES; tries++, other = earlier[other.slot]) {
    const isTwin =
      computeSame(other, node) &&
      dominates(other.block, node.block as Block) &&
      sameDecorations(program, other, node);
    if (isTwin) return other.result;
  }
  node.slot = earlier.push(latest[hash]) - 1;
  latest[hash] = node;
  return 0;
}
