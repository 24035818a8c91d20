/** How each of a function's variables is used, which decides what may be done with it. */
import { Op } from "@x/spirv/encoding";
import { describesValue } from "./debug-info.js";
import { isAccessChain, isVolatile } from "./effects.js";
import { operand, type Node, type Program, type Routine } from "./program.js";
import { isConstant } from "./types.js";

export interface VariableUses {
  readonly variable: Node;
  /** Every use of the variable or of a chain into it, in block order, but debug information. */
  readonly all: Node[];
  /** The access chains that start at the variable. */
  readonly chains: Node[];
  /** The stores to the variable as a whole. */
  readonly stores: Node[];
  readonly declarations: Node[];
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

export const hasDynamicIndex = (program: Program, chain: Node): boolean =>
  chain.operands.some((_, at) => at > 0 && !isConstant(operand(program, chain, at)));

function noteUse(program: Program, uses: VariableUses, node: Node, at: number): void {
  const whole = node.operands[at] === uses.variable.result;
  if (describesValue(program, node)) {
    if (whole) uses.declarations.push(node);
    return;
  }
  uses.all.push(node);
  if ((node.opcode === Op.Load || node.opcode === Op.Store) && at === 0 && !isVolatile(node)) {
    if (node.opcode === Op.Load) return;
    if (whole) uses.stores.push(node);
    else uses.partlyStored = true;
  } else if (whole && isAccessChain(node)) {
    uses.chains.push(node);
    uses.dynamic ||= hasDynamicIndex(program, node);
  } else if (at === 0 && readsAddress(node)) uses.addressRead = true;
  else if (whole) uses.escapes = true;
  else uses.chainEscapes = true;
}

/** In the order of first use; unused variables are left out. */
export function findVariableUses(program: Program, routine: Routine): VariableUses[] {
  // Variables and their chains are marked, and their slot is the place in `table`.
  const mark = ++program.mark;
  const table = routine.variables.map((variable, slot): VariableUses => {
    variable.mark = mark;
    variable.slot = slot;
    return {
      variable,
      all: [],
      chains: [],
      stores: [],
      declarations: [],
      partlyStored: false,
      dynamic: false,
      addressRead: false,
      escapes: false,
      chainEscapes: false,
    };
  });
  const used: VariableUses[] = [];
  const visit = (node: Node) => {
    for (const at of node.ids) {
      const pointer = operand(program, node, at);
      if (pointer.mark !== mark) continue;
      const uses = table[pointer.slot];
      noteUse(program, uses, node, at);
      if (uses.all.length === 1 && uses.all[0] === node) used.push(uses);
      if (uses.chains.at(-1) !== node) continue;
      node.mark = mark;
      node.slot = pointer.slot;
    }
  };
  for (const block of routine.blocks) {
    for (const node of block.body) visit(node);
    visit(block.exit);
  }
  for (const block of routine.blocks) for (const phi of block.phis) visit(phi);
  return used;
}
