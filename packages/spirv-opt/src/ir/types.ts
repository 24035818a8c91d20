/** Questions about types and constants. */
import { Decoration, Op, StorageClass } from "@x/spirv/encoding";
import { definition, findDecoration, operand, type Node, type Program } from "./program.js";

/** Specialization constants do not count: their values are not known yet. */
export const isConstant = ({ opcode }: Node): boolean =>
  (opcode >= Op.ConstantTrue && opcode <= Op.ConstantComposite) || opcode === Op.ConstantNull;

/** The value of a constant index or length. A negative one gives a number beyond any length. */
export function indexValue({ opcode, operands }: Node): number | undefined {
  if (opcode === Op.ConstantNull) return 0;
  if (opcode !== Op.Constant) return undefined;
  const low = operands[0] >>> 0;
  return operands.length > 1 ? low + (operands[1] >>> 0) * 2 ** 32 : low;
}

export function booleanValue({ opcode }: Node): boolean | undefined {
  if (opcode === Op.ConstantTrue) return true;
  return opcode === Op.ConstantFalse || opcode === Op.ConstantNull ? false : undefined;
}

export const typeOf = (program: Program, node: Node): Node => definition(program, node.type);

/** The type that a pointer value points to. */
export const pointeeOf = (program: Program, pointer: Node): Node =>
  operand(program, typeOf(program, pointer), 1);

export const storageClassOf = (program: Program, pointer: Node): number =>
  typeOf(program, pointer).operands[0];

/** Undefined unless the type is a composite of a known size. */
export function memberCount(program: Program, type: Node): number | undefined {
  if (type.opcode === Op.TypeStruct) return type.operands.length;
  if (type.opcode === Op.TypeArray) return indexValue(operand(program, type, 1));
  return type.opcode === Op.TypeVector || type.opcode === Op.TypeMatrix
    ? type.operands[1]
    : undefined;
}

export const memberType = (program: Program, type: Node, index: number): Node =>
  operand(program, type, type.opcode === Op.TypeStruct ? index : 0);

export const isArray = ({ opcode }: Node): boolean =>
  opcode === Op.TypeArray || opcode === Op.TypeRuntimeArray;

/** The type itself, unless it is an array. */
export function innermostElement(program: Program, type: Node): Node {
  let element = type;
  while (isArray(element)) element = operand(program, element, 0);
  return element;
}

export const isResourceClass = (storageClass: number): boolean =>
  storageClass === StorageClass.UniformConstant ||
  storageClass === StorageClass.Uniform ||
  storageClass === StorageClass.StorageBuffer;

export const isPhysicalPointer = ({ opcode, operands }: Node): boolean =>
  (opcode === Op.TypePointer || opcode === Op.TypeUntypedPointerKHR) &&
  operands[0] === StorageClass.PhysicalStorageBuffer;

/** A buffer's block, which no valid module keeps in a variable. HLSL does, to name the buffer anew. */
export function isBuffer(program: Program, type: Node): boolean {
  if (type.opcode !== Op.TypeStruct || type.operands.length === 0) return false;
  const last = operand(program, type, type.operands.length - 1);
  if (last.opcode === Op.TypeRuntimeArray) return true;
  return (
    findDecoration(program, type.result, Decoration.BufferBlock) !== undefined ||
    findDecoration(program, type.result, Decoration.Block) !== undefined
  );
}

/**
 * A handle names a resource: an image, a sampler, an acceleration structure, a buffer or a logical
 * pointer. Vulkan lets none be stored or chosen at run time, and legalizing is ridding a module of
 * the places where one is.
 */
export function holdsHandle(program: Program, type: Node): boolean {
  switch (type.opcode) {
    case Op.TypeImage:
    case Op.TypeSampler:
    case Op.TypeSampledImage:
    case Op.TypeAccelerationStructureKHR:
    case Op.TypeRuntimeArray:
      return true;
    case Op.TypePointer:
      return !isPhysicalPointer(type);
    case Op.TypeArray:
      return holdsHandle(program, innermostElement(program, type));
    case Op.TypeStruct:
      return structureHoldsHandle(program, type);
    default:
      return false;
  }
}

function structureHoldsHandle(program: Program, type: Node): boolean {
  let answer = program.handleTypes.get(type.result);
  if (answer === undefined) {
    answer =
      isBuffer(program, type) ||
      type.operands.some((member) => holdsHandle(program, definition(program, member)));
    program.handleTypes.set(type.result, answer);
  }
  return answer;
}
