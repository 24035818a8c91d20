/** An instruction that the grammar lacks can be kept if the caller says which of its words are ids. */
import type { Instruction } from "@x/spirv";
import { grammarOf, type InlineInstruction } from "@x/spirv/encoding";
import { OptimizeError } from "./program.js";

/** Reading gives a result only to what the grammar has. */
const isUnknown = ({ opcode, result }: Instruction): boolean => result === 0 && !grammarOf(opcode);

/** Takes the type and the result of each such instruction out of its operands. */
export function applyDescriptions(
  instructions: readonly Instruction[],
  described: readonly InlineInstruction[],
): void {
  for (const instruction of instructions.filter(isUnknown)) {
    const { opcode, operands } = instruction;
    const fitting = described.filter(
      (each) =>
        each.opcode === opcode &&
        Number(each.hasType) + Number(each.hasResult) + each.isId.length === operands.length,
    );
    if (new Set(fitting.map((each) => JSON.stringify(each))).size !== 1)
      throw new OptimizeError(`it is not known which operands of opcode ${opcode} are ids`);
    if (fitting[0].hasType) instruction.type = operands.shift()!;
    if (fitting[0].hasResult) instruction.result = operands.shift()!;
  }
}
