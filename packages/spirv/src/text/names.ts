/** The grammar's names for opcodes and enumerants, decoded on first use. */
import { ENUM_NAMES, EXTENDED_INSTRUCTION_NAMES, INSTRUCTION_NAMES } from "../generated/names.js";
import { tableRows } from "../table.js";

const tables = /* @__PURE__ */ new Map<string, Map<number, string>>();

/** Looks `value` up in a table of rows, which is decoded once and kept under `key`. */
export function lookUp(key: string, rows: string, value: number): string | undefined {
  let table = tables.get(key);
  if (!table) tables.set(key, (table = new Map(tableRows(rows))));
  return table.get(value);
}

/** Without the "Op". */
export const opcodeName = (opcode: number): string | undefined =>
  lookUp("Op", INSTRUCTION_NAMES, opcode);

export const enumerationName = (enumeration: number): string => ENUM_NAMES[enumeration][0];

export const enumerationNamed = (name: string): number =>
  ENUM_NAMES.findIndex(([each]) => each === name);

export const enumerantName = (enumeration: number, value: number): string | undefined =>
  lookUp(ENUM_NAMES[enumeration][0], ENUM_NAMES[enumeration][1], value);

/** `set` is the imported name, which may end in a version number. */
export function extendedInstructionName(set: string, opcode: number): string | undefined {
  if (set === "NonSemantic.DebugBreak" && opcode === 1) return "DebugBreak";
  const entry = EXTENDED_INSTRUCTION_NAMES.find(([name]) => set.startsWith(name));
  return entry && lookUp(entry[0], entry[1], opcode);
}
