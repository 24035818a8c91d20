/**
 * Sends values through variables, so that a pass may add edges or copy blocks without a thought for
 * phis. Promoting the variables afterwards puts the right ones in.
 */
import { Op, StorageClass } from "@x/spirv/encoding";
import { dominates } from "./dominators.js";
import { pointerTo } from "./intern.js";
import {
  append,
  blockOf,
  create,
  operand,
  tidy,
  type Block,
  type Node,
  type Program,
  type Routine,
} from "./program.js";

export function addVariable(program: Program, routine: Routine, type: number): Node {
  const pointer = pointerTo(program, StorageClass.Function, type);
  const variable = create(program, Op.Variable, pointer, [StorageClass.Function]);
  routine.variables.push(variable);
  return variable;
}

/** Spills each use, in block `to`, of a value from block `from` for which `crosses` holds. */
export function spillUses(
  program: Program,
  routine: Routine,
  crosses: (from: Block, to: Block) => boolean,
): void {
  const variables = new Map<Node, number>();
  const reload = (user: Node, at: number, place: Block, list: Node[]) => {
    const value = operand(program, user, at);
    if (!value.block || value.opcode === Op.Label || !crosses(value.block, place)) return;
    if (!variables.has(value))
      variables.set(value, addVariable(program, routine, value.type).result);
    user.operands[at] = append(program, list, user, Op.Load, value.type, [
      variables.get(value) as number,
    ]);
  };
  for (const block of routine.blocks) {
    const body: Node[] = [];
    const reloadAll = (node: Node) => {
      for (let i = 0; i < node.ids.length; i++) reload(node, node.ids[i], block, body);
    };
    for (const node of block.body) {
      reloadAll(node);
      body.push(node);
    }
    reloadAll(block.exit);
    block.body = body;
  }
  for (const phi of routine.blocks.flatMap((block) => block.phis)) {
    for (let at = 0; at < phi.operands.length; at += 2) {
      const predecessor = blockOf(program, phi.operands[at + 1]);
      reload(phi, at, predecessor, predecessor.body);
    }
  }
  for (const [value, variable] of variables) {
    const { body } = value.block as Block;
    append(program, body, value, Op.Store, 0, [variable, value.result]);
  }
  tidy(program, routine);
}

/** For after new edges have bypassed definitions, on paths where their values go unused. */
export function restoreDominance(program: Program, routine: Routine): void {
  spillUses(program, routine, (from, to) => !dominates(from, to));
}
