/** A module's names, decorations and global definitions, by id. */
import { Decoration, Op } from "../generated/enums.js";
import { shaderGrammarOf } from "../grammar.js";
import type { Instruction } from "../module.js";
import { decodeString, HEADER_WORDS } from "../words.js";

export interface Declarations {
  readonly definitions: Map<number, Instruction>;
  /** By id and `keyOf`, the operands of OpName, OpDecorate and their forms for members. */
  readonly notes: Map<number, Map<number, readonly number[]>>;
}

/** The member index of an id itself. */
const WHOLE = -1;
/** Stands for a name where a decoration would. */
const NAME = 0x7fff;

const keyOf = (member: number, decoration: number): number => member * (NAME + 1) + decoration;

/** `words` are a well-formed module, in this machine's byte order. */
export function readDeclarations(words: Uint32Array): Declarations {
  const found: Declarations = { definitions: new Map(), notes: new Map() };
  for (let at = HEADER_WORDS; words[at] >>> 16 > 0;) {
    const end = at + (words[at] >>> 16);
    const opcode = words[at++] & 0xffff;
    if (opcode === Op.Function) break;
    const grammar = shaderGrammarOf(opcode);
    const type = grammar?.hasType ? words[at++] : 0;
    const result = grammar?.hasResult ? words[at++] : 0;
    const operands: number[] = [];
    while (at < end) operands.push(words[at++]);
    if (result) found.definitions.set(result, { opcode, type, result, operands });
    const isName = opcode === Op.Name || opcode === Op.MemberName;
    if (!isName && opcode !== Op.Decorate && opcode !== Op.MemberDecorate) continue;
    const member = opcode === Op.MemberName || opcode === Op.MemberDecorate ? operands[1] : WHOLE;
    const notes = found.notes.get(operands[0]) ?? new Map<number, readonly number[]>();
    found.notes.set(operands[0], notes);
    notes.set(keyOf(member, isName ? NAME : operands[member === WHOLE ? 1 : 2]), operands);
  }
  return found;
}

export function nameOf({ notes }: Declarations, id: number, member = WHOLE): string {
  const operands = notes.get(id)?.get(keyOf(member, NAME));
  return operands ? decodeString(operands, member === WHOLE ? 1 : 2) : "";
}

/** The decoration's first operand, or 0 where it has none. */
export function decorationOf(
  { notes }: Declarations,
  id: number,
  decoration: number,
  member = WHOLE,
): number | undefined {
  const operands = notes.get(id)?.get(keyOf(member, decoration));
  return operands && (operands[member === WHOLE ? 2 : 3] ?? 0);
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
