/**
 * A variable that must have an address, but only ever holds a copy of a resource or of read-only
 * memory, gives way to the original. One that holds a constant gets it as its initializer.
 */
import { Op, StorageClass } from "@x/spirv/encoding";
import { dominates } from "../ir/dominators.js";
import { isAccessChain } from "../ir/effects.js";
import {
  append,
  operand,
  remove,
  replace,
  rewrite,
  tidy,
  type Block,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { addressOf, sourceOf } from "../ir/sources.js";
import { addVariable } from "../ir/spill.js";
import { holdsHandle, isBuffer, isConstant, pointeeOf } from "../ir/types.js";
import { readsAddress, type VariableUses } from "../ir/variable-uses.js";
import { readInPlace } from "./read-in-place.js";

/** Whether the variable needs an address and is only ever assigned as a whole. */
function isAddressedCopy(program: Program, uses: VariableUses): boolean {
  if (uses.escapes || uses.stores.length === 0) return false;
  const type = pointeeOf(program, uses.variable);
  // What is written into a copy of a buffer is meant for the buffer.
  if (isBuffer(program, type)) return uses.chains.length > 0 || uses.addressRead;
  if (uses.partlyStored || uses.chainEscapes) return false;
  return uses.addressRead || (type.opcode !== Op.TypeVector && uses.dynamic);
}

export function propagateCopies(
  program: Program,
  routine: Routine,
  variables: readonly VariableUses[],
): boolean {
  if (!variables.some((uses) => isAddressedCopy(program, uses))) return false;
  let changed = false;
  const tables = new Map<number, Node>();
  /** What takes the places of stores and loads. */
  const substitutes = new Map<Node, Node[]>();
  const reassigned: VariableUses[] = [];
  for (const uses of variables) {
    if (!isAddressedCopy(program, uses)) continue;
    if (uses.stores.length === 1 && uses.variable.operands.length === 1) {
      changed =
        makeTable(program, uses, tables) || useOriginal(program, uses, substitutes) || changed;
    } else if (holdsHandle(program, pointeeOf(program, uses.variable))) {
      reassigned.push(uses);
    }
  }
  if (substitutes.size > 0) {
    for (const block of routine.blocks)
      block.body = block.body.flatMap((node) => substitutes.get(node) ?? node);
  }
  if (reassigned.length > 0) copyAtEachUse(program, routine, reassigned);
  if (changed || reassigned.length > 0) tidy(program, routine);
  return changed || reassigned.length > 0;
}

function makeTable(program: Program, uses: VariableUses, tables: Map<number, Node>): boolean {
  const { variable, stores } = uses;
  const value = operand(program, stores[0], 1);
  if (!isConstant(value)) return false;
  remove(stores[0]);
  const same = tables.get(value.result);
  if (same) replace(program, variable, same.result);
  else {
    rewrite(program, variable, Op.Variable, [StorageClass.Function, value.result]);
    tables.set(value.result, variable);
  }
  return true;
}

function useOriginal(
  program: Program,
  uses: VariableUses,
  substitutes: Map<Node, Node[]>,
): boolean {
  const { variable, stores, all, declarations } = uses;
  const [store] = stores;
  const value = operand(program, store, 1);
  const source = sourceOf(program, value);
  const isStoredFirst =
    all[0] === store && all.every(({ block }) => dominates(store.block, block as Block));
  if (source) {
    if (!isStoredFirst && (source.pointer.block || source.indices.length > 0)) return false;
    const chain: Node[] = [];
    replace(program, variable, addressOf(program, source, value, chain));
    if (chain.length > 0) substitutes.set(store, chain);
  } else if (!isStoredFirst || !readInPlace(program, uses, substitutes)) return false;
  remove(store);
  for (const declaration of declarations) remove(declaration);
  return true;
}

/**
 * Gives each use of the address a copy of its own. The variable can then be promoted, and each copy
 * is assigned once, with the value that reaches it.
 */
function copyAtEachUse(
  program: Program,
  routine: Routine,
  variables: readonly VariableUses[],
): void {
  const ids = new Set(variables.map(({ variable }) => variable.result));
  for (const block of routine.blocks) {
    const body: Node[] = [];
    for (const node of block.body) {
      if ((isAccessChain(node) || readsAddress(node)) && ids.has(node.operands[0])) {
        const type = pointeeOf(program, operand(program, node, 0)).result;
        const value = append(program, body, node, Op.Load, type, [node.operands[0]]);
        node.operands[0] = addVariable(program, routine, type).result;
        append(program, body, node, Op.Store, 0, [node.operands[0], value]);
      }
      body.push(node);
    }
    block.body = body;
  }
}
