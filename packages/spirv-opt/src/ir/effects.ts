/** What an instruction does besides giving its result. What is not known here is left alone. */
import {
  BuiltIn,
  Decoration,
  GLSLstd450,
  MemoryAccess,
  Op,
  StorageClass,
  categoryOf,
  grammarOf,
} from "@x/spirv/encoding";
import { findDecoration, operand, type Node, type Program } from "./program.js";
import { innermostElement, pointeeOf, storageClassOf } from "./types.js";

/**
 * - pure: the same operands give the same result.
 * - reads: the result depends on memory, but an unused one need not be computed.
 * - acts: must run.
 */
export type Effect = "pure" | "reads" | "acts";

/** Ends the invocation, or its part in a ray's traversal. */
export const aborts = (opcode: number): boolean =>
  opcode === Op.Kill ||
  opcode === Op.TerminateInvocation ||
  opcode === Op.IgnoreIntersectionKHR ||
  opcode === Op.TerminateRayKHR ||
  opcode === Op.EmitMeshTasksEXT ||
  opcode === Op.AbortKHR;

export const returns = (opcode: number): boolean =>
  opcode === Op.Return || opcode === Op.ReturnValue;

export const branches = (opcode: number): boolean => opcode >= Op.Branch && opcode <= Op.Switch;

export const endsBlock = (opcode: number): boolean =>
  branches(opcode) || returns(opcode) || opcode === Op.Unreachable || aborts(opcode);

export const isAccessChain = ({ opcode }: Node): boolean =>
  opcode === Op.AccessChain || opcode === Op.InBoundsAccessChain;

/** For loads and stores. */
export const isVolatile = ({ opcode, operands }: Node): boolean =>
  operands.length > (opcode === Op.Load ? 1 : 2) &&
  (operands[opcode === Op.Load ? 1 : 2] & MemoryAccess.Volatile) !== 0;

export const glslOpcode = (program: Program, { opcode, operands }: Node): number =>
  opcode === Op.ExtInst && operands[0] === program.glslSet ? operands[1] : -1;

export function interpolates(program: Program, node: Node): boolean {
  const opcode = glslOpcode(program, node);
  return opcode >= GLSLstd450.InterpolateAtCentroid && opcode <= GLSLstd450.InterpolateAtOffset;
}

/** What an access chain starts from. */
export function rootOf(program: Program, pointer: Node): Node {
  let root = pointer;
  while (isAccessChain(root)) root = operand(program, root, 0);
  return root;
}

export const isLocalVariable = ({ opcode, operands }: Node): boolean =>
  opcode === Op.Variable && operands[0] === StorageClass.Function;

function isSteadyInput(program: Program, { result }: Node): boolean {
  if (findDecoration(program, result, Decoration.Volatile)) return false;
  const builtIn = findDecoration(program, result, Decoration.BuiltIn)?.operands[2];
  return builtIn !== BuiltIn.HelperInvocation && builtIn !== BuiltIn.RayTmaxKHR;
}

/** Whether the memory keeps its value while the shader runs. */
export function isReadOnly(program: Program, pointer: Node): boolean {
  const root = rootOf(program, pointer);
  const storageClass = storageClassOf(program, root);
  if (storageClass === StorageClass.UniformConstant) return true;
  if (root.opcode !== Op.Variable) return false;
  if (storageClass === StorageClass.Input) return isSteadyInput(program, root);
  if (storageClass !== StorageClass.Uniform) return storageClass === StorageClass.PushConstant;
  const block = innermostElement(program, pointeeOf(program, root));
  return !findDecoration(program, block.result, Decoration.BufferBlock);
}

/** By opcode, for the core instructions that have been met and whose operands do not matter. */
const knownEffects = /* @__PURE__ */ Array<Effect | undefined>(Op.Unreachable + 1).fill(undefined);

export function effectOf(program: Program, node: Node): Effect {
  const { opcode } = node;
  if (opcode === Op.Load) {
    if (isVolatile(node)) return "acts";
    return isReadOnly(program, operand(program, node, 0)) ? "pure" : "reads";
  }
  if (opcode === Op.ExtInst) {
    const number = glslOpcode(program, node);
    return number < 0 || number === GLSLstd450.Modf || number === GLSLstd450.Frexp
      ? "acts"
      : "pure";
  }
  return opcode <= Op.Unreachable
    ? (knownEffects[opcode] ??= effectOfOpcode(opcode))
    : effectOfOpcode(opcode);
}

function effectOfOpcode(opcode: number): Effect {
  switch (opcode) {
    case Op.AccessChain:
    case Op.InBoundsAccessChain:
    case Op.PtrAccessChain:
    case Op.ImageTexelPointer:
    case Op.ArrayLength:
    case Op.Undef:
      return "pure";
    case Op.ImageRead:
    case Op.ImageSparseRead:
    case Op.Phi:
      return "reads";
    default:
      return grammarOf(opcode)?.hasResult ? effectOfCategory(categoryOf(opcode)) : "acts";
  }
}

function effectOfCategory(category: string | undefined): Effect {
  switch (category) {
    case "Arithmetic":
    case "Bit":
    case "Composite":
    case "Conversion":
    case "Derivative":
    case "Image":
    case "Relational_and_Logical":
      return "pure";
    default:
      return "acts";
  }
}
