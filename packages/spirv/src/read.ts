/**
 * Reads the binary form. It checks the encoding: the header, word counts, operands and ids. The
 * rules of types and control flow are a validator's job.
 */
import { grammarOf } from "./grammar.js";
import type { Instruction, Module } from "./module.js";
import { idPositions, type Definitions } from "./operands.js";
import { HEADER_WORDS, MAGIC_NUMBER } from "./words.js";

export type ReadResult<Item extends Instruction = Instruction> =
  | { module: Omit<Module, "instructions"> & { instructions: Item[] }; error?: undefined }
  | { module?: undefined; error: string };

const swapBytes = (word: number): number =>
  ((word << 24) | ((word & 0xff00) << 8) | ((word >>> 8) & 0xff00) | (word >>> 24)) >>> 0;

/** An opcode that the grammar lacks is kept, with all of its words as operands. */
export function readModule(words: Uint32Array): ReadResult {
  const { module, error } = splitInstructions(words);
  if (!module) return { error };
  const problem = checkIds(module);
  return problem ? { error: problem } : { module };
}

/**
 * V8 holds a list with a word of 32 bits as doubles, and then converts every list that the same code
 * reads, which makes ids slow. What a spread makes, it holds as it is.
 */
function operandsOf(words: Uint32Array, start: number, end: number): number[] {
  let bits = 0;
  for (let at = start; at < end; at++) bits |= words[at];
  if (bits < 0) return [...words.subarray(start, end)];
  // A literal takes no more room than it needs.
  if (end - start === 1) return [words[start]];
  if (end - start === 2) return [words[start], words[start + 1]];
  if (end - start === 3) return [words[start], words[start + 1], words[start + 2]];
  const operands: number[] = [];
  for (let at = start; at < end; at++) operands.push(words[at]);
  return operands;
}

/** The operands are the words from `start` up to `end`. */
export type MakeInstruction<Item> = (
  opcode: number,
  type: number,
  result: number,
  words: Uint32Array,
  start: number,
  end: number,
) => Item;

const plainInstruction: MakeInstruction<Instruction> = (
  opcode,
  type,
  result,
  words,
  start,
  end,
) => ({
  opcode,
  type,
  result,
  operands: operandsOf(words, start, end),
});

/** The first half of `readModule`: every instruction is whole, but its operands are unchecked. */
export function splitInstructions(input: Uint32Array): ReadResult {
  return splitInto(input, plainInstruction);
}

/** For a reader that keeps more with each instruction. */
export function splitInto<Item extends Instruction>(
  input: Uint32Array,
  make: MakeInstruction<Item>,
): ReadResult<Item> {
  if (input.length < HEADER_WORDS) return { error: "the module is shorter than a SPIR-V header" };
  const words = swapBytes(input[0]) === MAGIC_NUMBER ? input.map(swapBytes) : input;
  if (words[0] !== MAGIC_NUMBER) return { error: "the module lacks SPIR-V's magic number" };
  const instructions: Item[] = [];
  for (let start = HEADER_WORDS; start < words.length;) {
    const opcode = words[start] & 0xffff;
    const end = start + (words[start] >>> 16);
    if (end > words.length)
      return { error: `the module ends inside the instruction at word ${start}` };
    const grammar = grammarOf(opcode);
    let at = start + 1;
    const type = grammar?.hasType ? words[at++] : 0;
    const result = grammar?.hasResult ? words[at++] : 0;
    if (at > end) return { error: `the instruction at word ${start} has too few words` };
    if ((grammar?.hasType && type === 0) || (grammar?.hasResult && result === 0)) {
      return { error: `the instruction at word ${start} has the id 0` };
    }
    instructions.push(make(opcode, type, result, words, at, end));
    start = end;
  }
  return { module: { version: words[1], generator: words[2], bound: words[3], instructions } };
}

export function definitionsOf({ instructions }: Module): Definitions {
  const byId: (Instruction | undefined)[] = [];
  for (const each of instructions) if (each.result) byId[each.result] ??= each;
  return (id) => byId[id];
}

function checkIds(module: Module): string | undefined {
  const definitions = definitionsOf(module);
  // An unknown instruction may define any id.
  const allKnown = module.instructions.every(({ opcode }) => grammarOf(opcode));
  const isDefined = (id: number) => (allKnown ? definitions(id) : id > 0 && id < module.bound);
  const problemOf = (instruction: Instruction): string | undefined => {
    const { type, result, operands } = instruction;
    if (result && result >= module.bound) return `defines id ${result}, which is beyond the bound`;
    if (result && definitions(result) !== instruction) return `defines id ${result} a second time`;
    if (type && !isDefined(type)) return `uses id ${type}, which nothing defines`;
    const positions = idPositions(instruction, definitions);
    if (!positions) return "lacks an operand";
    for (const at of positions) {
      if (!isDefined(operands[at])) return `uses id ${operands[at]}, which nothing defines`;
    }
    return undefined;
  };
  for (let index = 0; index < module.instructions.length; index++) {
    const instruction = module.instructions[index];
    const problem = problemOf(instruction);
    if (problem) return `instruction ${index + 1} (opcode ${instruction.opcode}) ${problem}`;
  }
  return undefined;
}
