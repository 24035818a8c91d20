/** An instruction that the grammar lacks can be kept if the caller says which of its words are ids. */
import type { InlineInstruction } from "@x/spirv/encoding";
import { OptimizeError, type Node } from "./program.js";

/** Takes the type and the result of such an instruction out of its operands. */
export function applyDescription(node: Node, described: readonly InlineInstruction[]): void {
  const { opcode, operands } = node;
  const fitting = described.filter(
    (each) =>
      each.opcode === opcode &&
      Number(each.hasType) + Number(each.hasResult) + each.isId.length === operands.length,
  );
  if (new Set(fitting.map((each) => JSON.stringify(each))).size !== 1)
    throw new OptimizeError(`it is not known which operands of opcode ${opcode} are ids`);
  if (fitting[0].hasType) node.type = operands.shift()!;
  if (fitting[0].hasResult) node.result = operands.shift()!;
}
