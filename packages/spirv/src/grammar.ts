/** What each opcode takes, decoded from the generated rows when it is first asked for. */
import {
  ENUM_OPERANDS,
  INSTRUCTION_CLASSES,
  INSTRUCTION_OPERANDS,
  OTHER_OPERANDS,
} from "./generated/operands.js";
import { byOpcode, rowOf } from "./table.js";

export type OperandKind =
  | "id"
  | "integer"
  | "float"
  | "string"
  /** A constant's value, as wide as the result type. */
  | "constant"
  /** A case label, as wide as the selector. */
  | "case"
  | "extended-opcode"
  | "opcode"
  | "enumerant"
  | "mask";

export interface OperandRule {
  /** One kind, or the two kinds of a pair. */
  readonly kinds: readonly OperandKind[];
  /** For enumerants and masks, the index of the enumeration in the generated tables. */
  readonly enumeration: number;
  readonly optional: boolean;
  readonly repeated: boolean;
}

export interface InstructionGrammar {
  readonly hasType: boolean;
  readonly hasResult: boolean;
  readonly rules: readonly OperandRule[];
}

/** What the writer of a module knows of an instruction that the grammar may lack. */
export interface InlineInstruction {
  readonly opcode: number;
  readonly hasType: boolean;
  readonly hasResult: boolean;
  /** For each word after those two, whether it is an id. */
  readonly isId: readonly boolean[];
}

const KINDS_BY_CODE: Readonly<Record<string, readonly OperandKind[]>> = {
  i: ["id"],
  n: ["integer"],
  f: ["float"],
  s: ["string"],
  c: ["constant"],
  x: ["extended-opcode"],
  o: ["opcode"],
  w: ["case", "id"],
  m: ["id", "integer"],
  p: ["id", "id"],
  e: ["enumerant"],
  b: ["mask"],
};

function decodeRule([, code, index, count]: RegExpMatchArray): OperandRule {
  return {
    kinds: KINDS_BY_CODE[code],
    enumeration: index ? Number(index) : -1,
    optional: count !== "",
    repeated: count === "*",
  };
}

/** Most instructions share a few rows. */
const rulesByCodes = /* @__PURE__ */ new Map<string, readonly OperandRule[]>();

function decodeRules(codes: string): readonly OperandRule[] {
  let rules = rulesByCodes.get(codes);
  if (!rules) {
    rules = Array.from(codes.matchAll(/([^tr-])(\d*)([?*]?)/g), decodeRule);
    rulesByCodes.set(codes, rules);
  }
  return rules;
}

const decoded = /* @__PURE__ */ byOpcode<InstructionGrammar>();

/** Knows only what a shader can hold, so that a bundle that writes modules carries no more. */
export const shaderGrammarOf = (opcode: number): InstructionGrammar | undefined =>
  (decoded[opcode] ??= decodeInstruction(INSTRUCTION_OPERANDS, opcode));

export const grammarOf = (opcode: number): InstructionGrammar | undefined =>
  shaderGrammarOf(opcode) ?? decodeInstruction(OTHER_OPERANDS, opcode);

function decodeInstruction(table: string, opcode: number): InstructionGrammar | undefined {
  const codes = rowOf(table, opcode);
  if (codes === undefined) return undefined;
  return {
    hasType: codes.includes("t"),
    hasResult: codes.includes("r"),
    rules: decodeRules(codes),
  };
}

const categories = /* @__PURE__ */ byOpcode<string>();

/** The specification's class: "Arithmetic", "Image", "Type-Declaration"... */
export const categoryOf = (opcode: number): string | undefined =>
  (categories[opcode] ??= rowOf(INSTRUCTION_CLASSES, opcode));

const parameters: Map<number, readonly OperandRule[]>[] = [];

/** The operands that follow an enumerant, or one bit of a mask. */
export function parametersOf(enumeration: number, value: number): readonly OperandRule[] {
  const known = (parameters[enumeration] ??= new Map());
  let rules = known.get(value);
  if (!rules) {
    const codes = rowOf(ENUM_OPERANDS[enumeration], value);
    known.set(value, (rules = decodeRules(codes ?? "")));
  }
  return rules;
}
