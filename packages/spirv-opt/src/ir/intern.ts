/** Finds a type or a constant by its words, and declares it if the module lacks it. */
import { Op } from "@x/spirv/internal";
import { adopt, findIds, newId, type Program } from "./program.js";

const keyOf = (opcode: number, type: number, operands: readonly number[]): string =>
  `${opcode} ${type} ${operands.join()}`;

function isInterned(opcode: number): boolean {
  if (opcode >= Op.TypeVoid && opcode <= Op.TypeVector) return true;
  if (opcode >= Op.ConstantTrue && opcode <= Op.ConstantNull) return true;
  return opcode === Op.TypePointer || opcode === Op.TypeFunction || opcode === Op.Undef;
}

function indexGlobals({ globals, interned, decorations }: Program): void {
  for (const { opcode, type, result, operands } of globals) {
    // A decorated constant, such as the workgroup size, is more than its value.
    if (!isInterned(opcode) || decorations.has(result)) continue;
    const key = keyOf(opcode, type, operands);
    if (!interned.has(key)) interned.set(key, result);
  }
}

export function intern(program: Program, opcode: number, type: number, operands: number[]): number {
  if (program.interned.size === 0) indexGlobals(program);
  const key = keyOf(opcode, type, operands);
  const known = program.interned.get(key);
  if (known) return known;
  const instruction = { opcode, type, result: newId(program), operands };
  program.globals.push(adopt(program, instruction, findIds(program, instruction)));
  program.interned.set(key, instruction.result);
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
