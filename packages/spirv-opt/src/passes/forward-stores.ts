/**
 * For the variables that stay in memory, within one block: a load takes the value that was last stored
 * or loaded at its address, and a store goes if the next one there comes before any load.
 */
import { Op } from "@x/spirv/encoding";
import { effectOf, isAccessChain, isLocalVariable } from "../ir/effects.js";
import {
  operand,
  remove,
  replace,
  tidy,
  type Block,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { holdsHandle, indexValue, typeOf } from "../ir/types.js";

/** How many addresses in one variable are remembered. */
const MAX_FACTS = 16;

interface Fact {
  readonly pointer: Node;
  readonly value: number;
  /** The store that put the value there, for as long as nothing may have read it. */
  unread: Node | undefined;
}

/** For two pointers into one variable, each at most one chain away from it. */
function mayOverlap(program: Program, a: Node, b: Node): boolean {
  if (!isAccessChain(a) || !isAccessChain(b)) return true;
  for (let at = 1; at < Math.min(a.operands.length, b.operands.length); at++) {
    const first = indexValue(operand(program, a, at));
    const second = indexValue(operand(program, b, at));
    if (first !== undefined && second !== undefined && first !== second) return false;
  }
  return true;
}

function forwardIn(program: Program, { body }: Block): boolean {
  const known = new Map<Node, Fact[]>();
  let changed = false;
  for (const node of body) {
    const isStore = node.opcode === Op.Store;
    const isPlain =
      node.operands.length === (isStore ? 2 : 1) && (isStore || node.opcode === Op.Load);
    const pointer = isPlain ? operand(program, node, 0) : undefined;
    const variable = pointer && isAccessChain(pointer) ? operand(program, pointer, 0) : pointer;
    if (!pointer || !variable || !isLocalVariable(variable)) {
      if (known.size > 0 && variable?.opcode !== Op.Variable && mayTouchLocals(program, node))
        known.clear();
      continue;
    }
    let facts = known.get(variable) ?? [];
    const same = facts.find((fact) => fact.pointer === pointer);
    if (isStore) {
      if (same?.unread) remove(same.unread);
      facts = facts.filter((fact) => !mayOverlap(program, fact.pointer, pointer));
      facts.push({ pointer, value: node.operands[1], unread: node });
    } else if (same) replace(program, node, same.value);
    else {
      for (const fact of facts)
        if (mayOverlap(program, fact.pointer, pointer)) fact.unread = undefined;
      facts.push({ pointer, value: node.result, unread: undefined });
    }
    changed ||= Boolean(isStore ? same?.unread : same);
    known.set(variable, facts.slice(-MAX_FACTS));
  }
  return changed;
}

/** An instruction reaches a local only through a pointer. */
function mayTouchLocals(program: Program, node: Node): boolean {
  if (isAccessChain(node) || effectOf(program, node) === "pure") return false;
  return node.ids.some((at) => {
    const value = operand(program, node, at);
    return value.type !== 0 && holdsHandle(program, typeOf(program, value));
  });
}

export function forwardStores(program: Program, routine: Routine): boolean {
  if (routine.variables.length === 0) return false;
  let changed = false;
  for (const block of routine.blocks) changed = forwardIn(program, block) || changed;
  if (changed) tidy(program, routine);
  return changed;
}
