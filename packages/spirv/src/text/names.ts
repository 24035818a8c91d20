/** The grammar's names for opcodes and enumerants, decoded on first use. */
import { ENUM_NAMES, EXTENDED_INSTRUCTION_NAMES, INSTRUCTION_NAMES } from "../generated/names.js";
import { rowsOf } from "../table.js";

/** Without the "Op". */
export const opcodeName = (opcode: number): string | undefined =>
  rowsOf(INSTRUCTION_NAMES).get(opcode);

export const enumerationName = (enumeration: number): string => ENUM_NAMES[enumeration][0];

export const enumerationNamed = (name: string): number =>
  ENUM_NAMES.findIndex(([each]) => each === name);

export const enumerantName = (enumeration: number, value: number): string | undefined =>
  rowsOf(ENUM_NAMES[enumeration][1]).get(value);

/** `set` is the imported name, which may end in a version number. */
export function extendedInstructionName(set: string, opcode: number): string | undefined {
  if (set === "NonSemantic.DebugBreak" && opcode === 1) return "DebugBreak";
  const entry = EXTENDED_INSTRUCTION_NAMES.find(([name]) => set.startsWith(name));
  return entry && rowsOf(entry[1]).get(opcode);
}
