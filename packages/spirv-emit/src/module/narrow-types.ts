/**
 * The capabilities of 8- and 16-bit types. Moving such a value in and out of a buffer needs only a
 * storage capability; anything else needs the type's own.
 */
import { Capability, Op, StorageClass } from "@x/spirv/encoding";
import { addCapability, type Module } from "./module.js";
import { isAggregateType, Narrow, type SpvType } from "./types.js";

export const SIXTEEN_BITS = Narrow.int16 | Narrow.float16;

/** The other floats bring a capability of their own, which is enough to declare and store them. */
export const STANDARD_NARROW = Narrow.int8 | SIXTEEN_BITS;

export function addNarrowArithmetic(module: Module, narrow: number): void {
  if (narrow & (Narrow.int8 | Narrow.otherFloat8)) addCapability(module, Capability.Int8);
  if (narrow & Narrow.int16) addCapability(module, Capability.Int16);
  if (narrow & (Narrow.float16 | Narrow.otherFloat16)) addCapability(module, Capability.Float16);
}

/** The narrow types that a storage capability lets one load and store there. */
function storableIn(storageClass: number): number {
  switch (storageClass) {
    case StorageClass.Uniform:
    case StorageClass.StorageBuffer:
    case StorageClass.PushConstant:
    case StorageClass.PhysicalStorageBuffer:
      return ~0;
    case StorageClass.Input:
    case StorageClass.Output:
      return SIXTEEN_BITS | Narrow.otherFloat16;
    default:
      return 0;
  }
}

function noteTransfer(module: Module, pointer: SpvType): void {
  const pointee = pointer.element;
  if (!pointee) return;
  const whole = isAggregateType(pointee);
  addNarrowArithmetic(
    module,
    pointee.narrow & ~(whole ? Narrow.otherFloat8 : storableIn(pointer.storageClass)),
  );
}

/** Structures count only where they are loaded or stored. */
export function narrowScalars(type: SpvType | null | undefined): number {
  return type && type.scalar.opcode !== Op.TypeStruct ? type.narrow : 0;
}

export function noteNarrowUse(
  module: Module,
  opcode: number,
  type: SpvType | null,
  operands: readonly number[],
): void {
  const operand = (index: number) => narrowScalars(module.valueTypes[operands[index]]);
  switch (opcode) {
    case Op.Load:
    case Op.Store:
      return noteTransfer(module, module.valueTypes[operands[0]]!);
    case Op.CopyObject:
      return;
    case Op.FConvert:
    case Op.SConvert:
    case Op.UConvert:
      module.narrowConverted |= (narrowScalars(type) | operand(0)) & ~Narrow.otherFloat8;
      return;
    case Op.AccessChain:
      for (let i = 1; i < operands.length; i++) addNarrowArithmetic(module, operand(i));
      return;
    case Op.ExtInst:
      return addNarrowArithmetic(module, narrowScalars(type) | operand(2) | operand(3));
    // The second operand of these is a literal.
    case Op.CompositeExtract:
    case Op.ArrayLength:
    case Op.SelectionMerge:
      return addNarrowArithmetic(module, narrowScalars(type) | operand(0));
    default:
      return addNarrowArithmetic(module, narrowScalars(type) | operand(0) | operand(1));
  }
}

/** A storage capability also allows conversions, wherever in the module it came from. */
export function addConversionCapabilities(module: Module): void {
  if (!module.narrowConverted) return;
  const has = (capability: number) => module.capabilities.has(capability);
  const stores8 =
    has(Capability.StorageBuffer8BitAccess) ||
    has(Capability.UniformAndStorageBuffer8BitAccess) ||
    has(Capability.StoragePushConstant8);
  const stores16 =
    has(Capability.StorageBuffer16BitAccess) ||
    has(Capability.UniformAndStorageBuffer16BitAccess) ||
    has(Capability.StoragePushConstant16) ||
    has(Capability.StorageInputOutput16);
  const covered = (stores8 ? Narrow.int8 : 0) | (stores16 ? SIXTEEN_BITS | Narrow.otherFloat16 : 0);
  addNarrowArithmetic(module, module.narrowConverted & ~covered);
}
