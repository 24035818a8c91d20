/** Splits an instruction's words into operands, by the grammar. */
import { Op } from "./generated/enums.js";
import { grammarOf, parametersOf, type OperandKind, type OperandRule } from "./grammar.js";
import type { Instruction } from "./module.js";
import { endOfString } from "./words.js";

export interface Operand {
  readonly kind: OperandKind;
  /** For enumerants and masks, the index of the enumeration in the generated tables. */
  readonly enumeration: number;
  /** The operand is `instruction.operands[start]` up to, but without, `end`. */
  readonly start: number;
  readonly end: number;
}

/** Finds the instruction that defines an id. */
export type Definitions = (id: number) => Instruction | undefined;

interface Cursor {
  readonly words: readonly number[];
  /** Null where only the ids are asked for, which saves an object for each operand. */
  readonly found: Operand[] | null;
  readonly ids: number[];
  readonly caseWords: number;
  at: number;
}

/**
 * Gives undefined when the words end inside an operand or before a required one. Words that the
 * grammar does not explain, such as those after a decoration it lacks, become integers or ids.
 */
export function splitOperands(
  instruction: Instruction,
  definitions: Definitions,
): Operand[] | undefined {
  return read(instruction, definitions, [])?.found ?? undefined;
}

function read(
  instruction: Instruction,
  definitions: Definitions,
  found: Operand[] | null,
): Cursor | null {
  const { opcode, operands: words } = instruction;
  const caseWords = opcode === Op.Switch ? selectorWords(words[0], definitions) : 1;
  const ids: number[] = [];
  const cursor: Cursor = { words, found, ids, caseWords, at: 0 };
  if (!takeAll(cursor, grammarOf(opcode)?.rules ?? [])) return null;

  const rest = opcode === Op.DecorateId || opcode === Op.ExecutionModeId ? "id" : "integer";
  while (cursor.at < words.length) take(cursor, rest, -1);
  return cursor;
}

function selectorWords(selector: number, definitions: Definitions): number {
  const type = definitions(definitions(selector)?.type ?? 0);
  return type?.opcode === Op.TypeInt && type.operands[0] > 32 ? 2 : 1;
}

function takeAll(cursor: Cursor, rules: readonly OperandRule[]): boolean {
  for (const rule of rules) {
    do {
      if (rule.optional && cursor.at === cursor.words.length) break;
      for (const kind of rule.kinds) if (!take(cursor, kind, rule.enumeration)) return false;
    } while (rule.repeated);
  }
  return true;
}

function endOf({ words, at, caseWords }: Cursor, kind: OperandKind): number {
  if (kind === "string") return endOfString(words, at);
  if (kind === "constant") return Math.max(words.length, at + 1);
  return at + (kind === "case" ? caseWords : 1);
}

function take(cursor: Cursor, kind: OperandKind, enumeration: number): boolean {
  const start = cursor.at;
  const end = endOf(cursor, kind);
  if (end > cursor.words.length) return false;
  if (cursor.found) cursor.found.push({ kind, enumeration, start, end });
  else if (kind === "id") cursor.ids.push(start);
  cursor.at = end;
  const value = cursor.words[start];
  if (kind === "enumerant") return takeAll(cursor, parametersOf(enumeration, value));
  if (kind === "mask") {
    for (const bit of bitsOf(value))
      if (!takeAll(cursor, parametersOf(enumeration, bit))) return false;
  }
  if (kind === "opcode") {
    return value !== Op.SpecConstantOp && takeAll(cursor, grammarOf(value)?.rules ?? []);
  }
  return true;
}

/** The set bits of a mask, lowest first, which is the order of their operands. */
export function bitsOf(mask: number): number[] {
  const bits: number[] = [];
  for (let rest = mask | 0; rest !== 0; rest &= rest - 1) bits.push((rest & -rest) >>> 0);
  return bits;
}

const leadingPositions: (readonly number[])[] = [];
const SHARED_POSITIONS = 16;

/** 0, 1, ... count - 1. */
function firstPositions(count: number): readonly number[] {
  if (count < SHARED_POSITIONS && leadingPositions[count]) return leadingPositions[count];
  const positions: number[] = [];
  for (let at = 0; at < count; at++) positions.push(at);
  if (count < SHARED_POSITIONS) leadingPositions[count] = positions;
  return positions;
}

/** The number of leading ids when only literals can follow them, one to a rule; else -1. */
function countLeadingIds(rules: readonly OperandRule[], words: readonly number[]): number {
  const { length } = words;
  let ids = 0;
  for (let at = 0; at < rules.length; at++) {
    const { kinds, optional, repeated } = rules[at];
    if (at === length) return optional ? ids : -1;
    if (kinds.length > 1) return -1;
    if (kinds[0] === "id" && ids === at) ids = repeated ? length : ids + 1;
    else if (kinds[0] === "string")
      return at === rules.length - 1 && endOfString(words, at) <= length ? ids : -1;
    else if (kinds[0] !== "integer" && kinds[0] !== "constant") return -1;
    if (repeated) break;
  }
  return ids;
}

/** Where the ids are among the operands. Most instructions share their answer: do not change it. */
export function idPositions(
  instruction: Instruction,
  definitions: Definitions,
): readonly number[] | undefined {
  if (instruction.opcode === Op.Phi && instruction.operands.length % 2 === 0) {
    return firstPositions(instruction.operands.length);
  }
  const rules = grammarOf(instruction.opcode)?.rules ?? [];
  const leading = countLeadingIds(rules, instruction.operands);
  if (leading >= 0) return firstPositions(leading);
  return read(instruction, definitions, null)?.ids;
}
