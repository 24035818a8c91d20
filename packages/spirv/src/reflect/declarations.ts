/** A module's names, decorations and global definitions, by id. */
import { Decoration, Op } from "../generated/enums.js";
import type { Instruction, Module } from "../module.js";
import { decodeString } from "../words.js";

export interface Declarations {
  readonly definitions: Map<number, Instruction>;
  readonly names: Map<string, string>;
  /** The first operand of each decoration, or 0 where it has none. */
  readonly decorations: Map<string, number>;
}

/** The member index of an id itself. */
const WHOLE = -1;

export function readDeclarations({ instructions }: Module): Declarations {
  const found: Declarations = { definitions: new Map(), names: new Map(), decorations: new Map() };
  for (const instruction of instructions) {
    const { opcode, result, operands } = instruction;
    if (opcode === Op.Function) break;
    if (result) found.definitions.set(result, instruction);
    const member = opcode === Op.MemberName || opcode === Op.MemberDecorate ? operands[1] : WHOLE;
    const rest = member === WHOLE ? 1 : 2;
    if (opcode === Op.Name || opcode === Op.MemberName) {
      found.names.set(`${operands[0]} ${member}`, decodeString(operands, rest));
    } else if (opcode === Op.Decorate || opcode === Op.MemberDecorate) {
      found.decorations.set(`${operands[0]} ${member} ${operands[rest]}`, operands[rest + 1] ?? 0);
    }
  }
  return found;
}

export function nameOf({ names }: Declarations, id: number, member = WHOLE): string {
  return names.get(`${id} ${member}`) ?? "";
}

export function decorationOf(
  { decorations }: Declarations,
  id: number,
  decoration: number,
  member = WHOLE,
): number | undefined {
  return decorations.get(`${id} ${member} ${decoration}`);
}

/** The value of a 32-bit constant, or the default of a specialization constant. */
export function integerOf({ definitions }: Declarations, id: number): number | null {
  const constant = definitions.get(id);
  return constant?.opcode === Op.Constant || constant?.opcode === Op.SpecConstant
    ? constant.operands[0]
    : null;
}

export function specIdOf(declarations: Declarations, id: number): number | undefined {
  return decorationOf(declarations, id, Decoration.SpecId);
}
