/** How each of a function's variables is used, which decides what may be done with it. */
import { Op } from "@x/spirv/encoding";
import { describesValue } from "./debug-info.js";
import { branches, isAccessChain, isVolatile } from "./effects.js";
import { operand, type Node, type Program, type Routine } from "./program.js";
import { isConstant } from "./types.js";

export interface VariableUses {
  readonly variable: Node;
  /** Every use of the variable or of a chain into it, in block order, but debug information. */
  all: Node[];
  /** The access chains that start at the variable. */
  chains: Node[];
  /** The stores to the variable as a whole. */
  stores: Node[];
  declarations: Node[];
  partlyStored: boolean;
  /** A chain has an index that is not constant. */
  dynamic: boolean;
  /** An instruction other than a load reads through the variable's or a chain's address. */
  addressRead: boolean;
  /** The variable's own address goes where we do not follow. */
  escapes: boolean;
  /** A chain's address does. */
  chainEscapes: boolean;
}

/** Instructions that need an address as their first operand, and write nothing there. */
export const readsAddress = ({ opcode }: Node): boolean =>
  opcode === Op.ImageTexelPointer || opcode === Op.ArrayLength;

export function hasDynamicIndex(program: Program, chain: Node): boolean {
  for (let at = 1; at < chain.operands.length; at++)
    if (!isConstant(operand(program, chain, at))) return true;
  return false;
}

const NONE: Node[] = [];

/** Most of these lists stay this short, and the first `push` would make room for 17 items. */
function added(list: Node[], node: Node): Node[] {
  if (list.length < 2) return list === NONE ? [node] : [list[0], node];
  list.push(node);
  return list;
}

function noteUse(program: Program, uses: VariableUses, node: Node, at: number): void {
  const whole = node.operands[at] === uses.variable.result;
  if (program.debugSet && describesValue(program, node)) {
    if (whole) uses.declarations = added(uses.declarations, node);
    return;
  }
  uses.all = added(uses.all, node);
  if ((node.opcode === Op.Load || node.opcode === Op.Store) && at === 0 && !isVolatile(node)) {
    if (node.opcode === Op.Load) return;
    if (whole) uses.stores = added(uses.stores, node);
    else uses.partlyStored = true;
  } else if (whole && isAccessChain(node)) {
    uses.chains = added(uses.chains, node);
    uses.dynamic ||= hasDynamicIndex(program, node);
  } else if (at === 0 && readsAddress(node)) uses.addressRead = true;
  else if (whole) uses.escapes = true;
  else uses.chainEscapes = true;
}

/** Arithmetic, and the picking of components. */
const takesOnlyNumbers = (opcode: number): boolean =>
  (opcode >= Op.SNegate && opcode <= Op.SMulExtended) ||
  opcode === Op.CompositeExtract ||
  opcode === Op.VectorShuffle;

const createUses = (variable: Node): VariableUses => ({
  variable,
  all: NONE,
  chains: NONE,
  stores: NONE,
  declarations: NONE,
  partlyStored: false,
  dynamic: false,
  addressRead: false,
  escapes: false,
  chainEscapes: false,
});

/** Variables and their chains have the program's mark, and their slot is the place in `table`. */
function visit(program: Program, table: VariableUses[], used: VariableUses[], node: Node): void {
  const { ids } = node;
  const { mark } = program;
  for (let i = 0; i < ids.length; i++) {
    const pointer = operand(program, node, ids[i]);
    if (pointer.mark !== mark) continue;
    const uses = table[pointer.slot];
    const wasUnused = uses.all === NONE;
    noteUse(program, uses, node, ids[i]);
    if (wasUnused && uses.all !== NONE) used.push(uses);
    if (!isAccessChain(node) || uses.chains.at(-1) !== node) continue;
    node.mark = mark;
    node.slot = pointer.slot;
  }
}

/** In the order of first use; unused variables are left out. */
export function findVariableUses(program: Program, { variables, blocks }: Routine): VariableUses[] {
  const mark = ++program.mark;
  for (let slot = 0; slot < variables.length; slot++) {
    variables[slot].mark = mark;
    variables[slot].slot = slot;
  }
  const table = variables.map(createUses);
  const used: VariableUses[] = [];
  for (let index = 0; index < blocks.length; index++) {
    const { body, exit } = blocks[index];
    for (let i = 0; i < body.length; i++)
      if (!takesOnlyNumbers(body[i].opcode)) visit(program, table, used, body[i]);
    if (!branches(exit.opcode)) visit(program, table, used, exit);
  }
  for (let index = 0; index < blocks.length; index++) {
    const { phis } = blocks[index];
    for (let i = 0; i < phis.length; i++) visit(program, table, used, phis[i]);
  }
  return used;
}
