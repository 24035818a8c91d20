/** Finds a type or a constant by its words, and declares it if the module lacks it. */
import type { Instruction } from "@x/spirv";
import { Op } from "@x/spirv/encoding";
import { createNode, findIds, newId, type Program } from "./program.js";

type Words = Omit<Instruction, "result">;

function hashOf({ opcode, type, operands }: Words): number {
  let hash = Math.imul(opcode, 0x9e3779b1) ^ type;
  for (let i = 0; i < operands.length; i++)
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) ^ operands[i];
  return (hash ^ (hash >>> 16)) & 0x1fffffff;
}

function isSame(a: Words, b: Words): boolean {
  if (a.opcode !== b.opcode || a.type !== b.type || a.operands.length !== b.operands.length)
    return false;
  for (let i = 0; i < a.operands.length; i++) if (a.operands[i] !== b.operands[i]) return false;
  return true;
}

/** The key that holds these words, or else a free one. Each collision moves on to the next. */
function keyOf({ interned }: Program, words: Words): number {
  let key = hashOf(words);
  for (let known = interned.get(key); known && !isSame(known, words); known = interned.get(key))
    key++;
  return key;
}

function isInterned(opcode: number): boolean {
  if (opcode >= Op.TypeVoid && opcode <= Op.TypeVector) return true;
  if (opcode >= Op.ConstantTrue && opcode <= Op.ConstantNull) return true;
  return opcode === Op.TypePointer || opcode === Op.TypeFunction || opcode === Op.Undef;
}

function indexGlobals(program: Program): void {
  const { globals, interned, decorations } = program;
  for (const { opcode, type, result, operands } of globals) {
    // A decorated constant, such as the workgroup size, is more than its value.
    if (!isInterned(opcode) || decorations[result]) continue;
    const instruction = { opcode, type, result, operands };
    const key = keyOf(program, instruction);
    if (!interned.has(key)) interned.set(key, instruction);
  }
}

export function intern(program: Program, opcode: number, type: number, operands: number[]): number {
  if (program.interned.size === 0) indexGlobals(program);
  const instruction = { opcode, type, result: 0, operands };
  const key = keyOf(program, instruction);
  const known = program.interned.get(key);
  if (known) return known.result;
  instruction.result = newId(program);
  const node = createNode(
    program,
    opcode,
    type,
    instruction.result,
    operands,
    findIds(program, instruction),
  );
  program.globals.push(node);
  program.interned.set(key, instruction);
  return instruction.result;
}

export const undefinedOf = (program: Program, type: number): number =>
  intern(program, Op.Undef, type, []);

export const pointerTo = (program: Program, storageClass: number, type: number): number =>
  intern(program, Op.TypePointer, 0, [storageClass, type]);

export const booleanType = (program: Program): number => intern(program, Op.TypeBool, 0, []);

export const booleanConstant = (program: Program, value: boolean): number =>
  intern(program, value ? Op.ConstantTrue : Op.ConstantFalse, booleanType(program), []);

export const unsignedType = (program: Program): number => intern(program, Op.TypeInt, 0, [32, 0]);

export const unsignedConstant = (program: Program, value: number): number =>
  intern(program, Op.Constant, unsignedType(program), [value]);
