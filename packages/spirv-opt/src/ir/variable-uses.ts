/** How each of a function's variables is used, which decides what may be done with it. */
import { Op } from "@x/spirv/encoding";
import { describesValue } from "./debug-info.js";
import { branches, isAccessChain, isVolatile } from "./effects.js";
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
  if (program.debugSet && describesValue(program, node)) {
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

/** Arithmetic, and the picking of components. */
const takesOnlyNumbers = (opcode: number): boolean =>
  (opcode >= Op.SNegate && opcode <= Op.SMulExtended) ||
  opcode === Op.CompositeExtract ||
  opcode === Op.VectorShuffle;

/** In the order of first use; unused variables are left out. */
export function findVariableUses(program: Program, routine: Routine): VariableUses[] {
  // Variables and their chains are marked, and their slot is the place in `table`.
  const mark = ++program.mark;
  const table = routine.variables.map((variable, slot): VariableUses => {
    variable.mark = mark;
    variable.slot = slot;
    const all: Node[] = [];
    const chains: Node[] = [];
    const stores: Node[] = [];
    const declarations: Node[] = [];
    return {
      variable,
      all,
      chains,
      stores,
      declarations,
      partlyStored: false,
      dynamic: false,
      addressRead: false,
      escapes: false,
      chainEscapes: false,
    };
  });
  const used: VariableUses[] = [];
  const visit = (node: Node) => {
    const { ids } = node;
    for (let i = 0; i < ids.length; i++) {
      const at = ids[i];
      const pointer = operand(program, node, at);
      if (pointer.mark !== mark) continue;
      const uses = table[pointer.slot];
      noteUse(program, uses, node, at);
      if (uses.all.length === 1 && uses.all[0] === node) used.push(uses);
      if (!isAccessChain(node) || uses.chains.at(-1) !== node) continue;
      node.mark = mark;
      node.slot = pointer.slot;
    }
  };
  const { blocks } = routine;
  for (let index = 0; index < blocks.length; index++) {
    const { body, exit } = blocks[index];
    for (let i = 0; i < body.length; i++) if (!takesOnlyNumbers(body[i].opcode)) visit(body[i]);
    if (!branches(exit.opcode)) visit(exit);
  }
  for (let index = 0; index < blocks.length; index++) blocks[index].phis.forEach(visit);
  return used;
}
