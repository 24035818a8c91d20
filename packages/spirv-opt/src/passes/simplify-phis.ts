/** Removes the phis that have only one value to choose from. */
import { Op } from "@x/spirv/encoding";
import { gather } from "../ir/lists.js";
import { dominates } from "../ir/dominators.js";
import { undefinedOf } from "../ir/intern.js";
import {
  blockOf,
  operand,
  replace,
  tidy,
  type Block,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";

/** Replaces the phi if the edges that can be taken all bring the same value. */
export function simplifyPhi(
  program: Program,
  phi: Node,
  isTaken: (from: Block) => boolean,
): boolean {
  let only: Node | undefined;
  let hasUndefined = false;
  for (let at = 0; at < phi.operands.length; at += 2) {
    const value = operand(program, phi, at);
    if (value === phi || value === only || !isTaken(blockOf(program, phi.operands[at + 1])))
      continue;
    if (value.opcode === Op.Undef) hasUndefined = true;
    else if (only) return false;
    else only = value;
  }
  // An undefined value may as well be the other one, provided that it has been computed by then.
  const block = phi.block as Block;
  if (only && hasUndefined && (only.block === block || !dominates(only.block, block))) return false;
  replace(program, phi, only?.result ?? undefinedOf(program, phi.type));
  return true;
}

const isReachable = (block: Block): boolean => block.reachable;

/** Removing one phi may leave another with one value, across a back edge too. */
export function simplifyPhis(program: Program, routine: Routine): boolean {
  const pending = gather(routine.blocks, ({ phis }) => phis).reverse();
  if (pending.length === 0) return false;
  const users = new Map<number, Node[]>();
  for (const phi of pending) {
    for (let at = 0; at < phi.operands.length; at += 2) {
      if (operand(program, phi, at).opcode !== Op.Phi) continue;
      const list = users.get(phi.operands[at]);
      if (list) list.push(phi);
      else users.set(phi.operands[at], [phi]);
    }
  }
  let changed = false;
  const queued = ++program.mark;
  for (const phi of pending) phi.mark = queued;
  for (let phi; (phi = pending.pop());) {
    phi.mark = 0;
    if (phi.opcode !== Op.Phi || !simplifyPhi(program, phi, isReachable)) continue;
    changed = true;
    for (const user of users.get(phi.result) ?? []) {
      if (user.mark !== queued) pending.push(user);
      user.mark = queued;
    }
  }
  if (changed) tidy(program, routine);
  return changed;
}
