/** Instructions of NonSemantic.Shader.DebugInfo, which describe the code and never keep it alive. */
import { DebugInfo, Op } from "@x/spirv/encoding";
import { intern } from "./intern.js";
import { create, type Node, type Program } from "./program.js";

/** Where DebugDeclare has its variable, and DebugValue its value. */
export const DESCRIBED_OPERAND = 3;

/** The number in the debug set, or -1 for any other instruction. */
export const debugOpcode = (program: Program, { opcode, operands }: Node): number =>
  (opcode === Op.ExtInst || opcode === Op.ExtInstWithForwardRefsKHR) &&
  operands[0] === program.debugSet
    ? operands[1]
    : -1;

export function describesValue(program: Program, node: Node): boolean {
  const opcode = debugOpcode(program, node);
  return opcode === DebugInfo.DebugDeclare || opcode === DebugInfo.DebugValue;
}

export const createDebug = (program: Program, opcode: number, operands: number[]): Node =>
  create(program, Op.ExtInst, intern(program, Op.TypeVoid, 0, []), [
    program.debugSet,
    opcode,
    ...operands,
  ]);

/** The operands of a DebugDeclare, made into those of `opcode` about `id`. */
export function describing(declaration: Node, opcode: number, id: number): number[] {
  const operands = [...declaration.operands];
  operands[1] = opcode;
  operands[DESCRIBED_OPERAND] = id;
  return operands;
}
