/** A module as plain data, and its binary form. */
import { HEADER_WORDS, MAGIC_NUMBER, MAX_INSTRUCTION_WORDS } from "./words.js";

export interface Instruction {
  opcode: number;
  /** The id of the result's type, or 0. */
  type: number;
  /** The id that the instruction defines, or 0. */
  result: number;
  /** The remaining words. */
  operands: number[];
}

export interface Module {
  /** As in the header: 0x00010300 is SPIR-V 1.3. */
  version: number;
  generator: number;
  /** Every id is less than this. */
  bound: number;
  instructions: Instruction[];
}

const wordCount = ({ type, result, operands }: Instruction): number =>
  1 + (type ? 1 : 0) + (result ? 1 : 0) + operands.length;

/** Throws a RangeError for an instruction that is too long for its 16-bit word count. */
export function writeModule(module: Module): Uint32Array {
  let size = HEADER_WORDS;
  const { instructions } = module;
  for (let i = 0; i < instructions.length; i++) size += wordCount(instructions[i]);
  const words = new Uint32Array(size);
  words.set([MAGIC_NUMBER, module.version, module.generator, module.bound]);
  let at = HEADER_WORDS;
  for (let index = 0; index < instructions.length; index++) {
    const instruction = instructions[index];
    const { opcode, type, result, operands } = instruction;
    const count = wordCount(instruction);
    if (count > MAX_INSTRUCTION_WORDS) {
      throw new RangeError(`an instruction has ${count} words; at most 65535 fit`);
    }
    words[at++] = (count << 16) | opcode;
    if (type) words[at++] = type;
    if (result) words[at++] = result;
    for (let i = 0; i < operands.length; i++) words[at++] = operands[i];
  }
  return words;
}
