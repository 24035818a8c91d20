/** Phis and selects of handles, which Vulkan does not allow, and the means to choose something else. */
import { Op } from "@x/spirv/encoding";
import { undefinedOf } from "./intern.js";
import {
  append,
  definition,
  operand,
  tidy,
  type Block,
  type Node,
  type Program,
  type Routine,
} from "./program.js";
import { holdsHandle, typeOf } from "./types.js";

export const choosesHandle = (program: Program, node: Node): boolean =>
  (node.opcode === Op.Phi || node.opcode === Op.Select) &&
  holdsHandle(program, typeOf(program, node));

const choicePositions = (node: Node): readonly number[] =>
  node.opcode === Op.Select ? [1, 2] : node.ids.filter((at) => at % 2 === 0);

/** Choices that feed one another, and the values that enter them from outside. */
export interface Web {
  readonly choices: readonly Node[];
  readonly leaves: readonly Node[];
}

/** Webs that share no choice. One that would is left for the next time. */
export function findWebs(program: Program, { blocks }: Routine): Web[] {
  const starts: Node[] = [];
  for (const { phis, body } of blocks) {
    for (const node of phis) if (choosesHandle(program, node)) starts.push(node);
    for (const node of body) if (choosesHandle(program, node)) starts.push(node);
  }
  const taken = new Set<Node>();
  // From the last, whose web takes in the earlier choices that feed it.
  return starts
    .reverse()
    .map((start) => findWeb(program, start, taken))
    .filter((web) => !!web);
}

function findWeb(program: Program, start: Node, taken: Set<Node>): Web | undefined {
  const choices = new Set([start]);
  const leaves = new Set<Node>();
  for (const choice of choices) {
    if (taken.has(choice)) return undefined;
    taken.add(choice);
    for (const at of choicePositions(choice)) {
      const value = operand(program, choice, at);
      if (choosesHandle(program, value)) choices.add(value);
      else if (value.opcode !== Op.Undef) leaves.add(value);
    }
  }
  return { choices: [...choices], leaves: [...leaves] };
}

/** Nodes waiting to go in front of a select, or at the start of a block's body. */
export type Insertions = Map<Node | Block, Node[]>;

/** The list for nodes that take the place of a choice. */
export function insertionsAt(insertions: Insertions, choice: Node): Node[] {
  const key = choice.opcode === Op.Phi ? (choice.block as Block) : choice;
  if (!insertions.has(key)) insertions.set(key, []);
  return insertions.get(key) as Node[];
}

export function insertAll(program: Program, routine: Routine, insertions: Insertions): void {
  for (const block of routine.blocks) {
    const body = block.body.flatMap((node) => [...(insertions.get(node) ?? []), node]);
    block.body = [...(insertions.get(block) ?? []), ...body];
  }
  tidy(program, routine);
}

/** Makes the same choices again between other values of `type`, and gives the twin of each choice. */
export function mirrorWeb(
  program: Program,
  insertions: Insertions,
  { choices }: Web,
  type: number,
  valueFor: (leaf: Node) => number | undefined,
): Map<Node, number> {
  const twins = new Map<Node, number>();
  for (const choice of choices) {
    const list =
      choice.opcode === Op.Phi ? (choice.block as Block).phis : insertionsAt(insertions, choice);
    twins.set(choice, append(program, list, choice, choice.opcode, type, [...choice.operands]));
  }
  for (const [choice, twin] of twins) {
    const { operands } = definition(program, twin);
    for (const at of choicePositions(choice)) {
      const value = operand(program, choice, at);
      const mirrored =
        value.opcode === Op.Undef ? undefined : (twins.get(value) ?? valueFor(value));
      operands[at] = mirrored ?? undefinedOf(program, type);
    }
  }
  return twins;
}
