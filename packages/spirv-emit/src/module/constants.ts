/** Constants. Each has one id, found by its bit pattern; specialization constants are all distinct. */
import type { Scalar } from "@x/intermediate";
import { Capability, Op } from "@x/spirv/encoding";
import { floatWords } from "./floats.js";
import {
  addCapability,
  addGlobal,
  globalOpcode,
  type Id,
  internGlobal,
  type Module,
} from "./module.js";
import { type SpvType, typeBool, typeFloat, typeInt } from "./types.js";

/** The words of a number as a literal of the type. */
export function literalWords(type: SpvType, value: Scalar): number[] {
  if (type.opcode === Op.TypeFloat) return floatWords(type, value);
  if (type.width < 64) return [Number(value) | 0];
  const wide = BigInt(value);
  return [Number(BigInt.asIntN(32, wide)) | 0, Number(BigInt.asIntN(32, wide >> 32n)) | 0];
}

export function constantScalar(
  module: Module,
  type: SpvType,
  value: Scalar,
  specializable = false,
): Id {
  if (type.opcode === Op.TypeBool) {
    return specializable
      ? addGlobal(module, value ? Op.SpecConstantTrue : Op.SpecConstantFalse, type, [])
      : internGlobal(module, value ? Op.ConstantTrue : Op.ConstantFalse, type, []);
  }
  const words = literalWords(type, value);
  return specializable
    ? addGlobal(module, Op.SpecConstant, type, words)
    : internGlobal(module, Op.Constant, type, words);
}

export function constantBool(module: Module, value: boolean): Id {
  return constantScalar(module, typeBool(module), value);
}

const SMALL_INTEGERS = 64;

/** Nearly every access chain has a few of these. */
function constantInteger(module: Module, value: number, signed: boolean): Id {
  const { smallIntegers } = module;
  const isSmall = value >= 0 && value < SMALL_INTEGERS;
  const slot = 2 * value + (signed ? 1 : 0);
  while (isSmall && smallIntegers.length <= slot) smallIntegers.push(0);
  if (isSmall && smallIntegers[slot]) return smallIntegers[slot];
  const id = internGlobal(module, Op.Constant, typeInt(module, 32, signed), [value | 0]);
  if (isSmall) smallIntegers[slot] = id;
  return id;
}

export function constantInt(module: Module, value: number): Id {
  return constantInteger(module, value, true);
}

export function constantUint(module: Module, value: number): Id {
  return constantInteger(module, value, false);
}

export function constantFloat(module: Module, value: number): Id {
  return constantScalar(module, typeFloat(module), value);
}

export function constantNull(module: Module, type: SpvType): Id {
  return internGlobal(module, Op.ConstantNull, type, []);
}

/** Whether a composite of these constituents is written with just the first. */
export function isReplicated(module: Module, type: SpvType, constituents: readonly Id[]): boolean {
  const allowed = module.replicateComposites || type.opcode === Op.TypeVectorIdEXT;
  if (!allowed || constituents.length === 0) return false;
  if (constituents.some((id) => id !== constituents[0])) return false;
  addCapability(module, Capability.ReplicatedCompositesEXT);
  return true;
}

export function constantComposite(
  module: Module,
  type: SpvType,
  constituents: readonly Id[],
  specializable = false,
): Id {
  if (isReplicated(module, type, constituents)) {
    return specializable
      ? addGlobal(module, Op.SpecConstantCompositeReplicateEXT, type, [constituents[0]])
      : internGlobal(module, Op.ConstantCompositeReplicateEXT, type, [constituents[0]]);
  }
  return specializable
    ? addGlobal(module, Op.SpecConstantComposite, type, constituents)
    : internGlobal(module, Op.ConstantComposite, type, constituents);
}

/** A scalar or vector with every component the same. */
export function constantSplat(module: Module, type: SpvType, value: number | bigint): Id {
  return splatConstant(module, type, constantScalar(module, type.scalar, value));
}

export function splatConstant(module: Module, type: SpvType, scalar: Id): Id {
  if (type === type.scalar) return scalar;
  return constantComposite(module, type, repeated(scalar, type.count));
}

export function isSpecConstant(module: Module, id: Id): boolean {
  const opcode = globalOpcode(module, id);
  return (
    (opcode >= Op.SpecConstantTrue && opcode <= Op.SpecConstantOp) ||
    opcode === Op.SpecConstantCompositeReplicateEXT
  );
}

/** Specialization constants included. */
export function isConstant(module: Module, id: Id): boolean {
  const opcode = globalOpcode(module, id);
  return (
    (opcode >= Op.ConstantTrue && opcode <= Op.ConstantNull) ||
    opcode === Op.ConstantCompositeReplicateEXT ||
    isSpecConstant(module, id)
  );
}

/** The low word of an OpConstant, or null for any other id. */
export function constantWord(module: Module, id: Id): number | null {
  if (globalOpcode(module, id) !== Op.Constant) return null;
  return module.globals[module.globalOffsets[id] + 3] >>> 0;
}

export function repeated(id: Id, count: number): Id[] {
  const ids: Id[] = [];
  for (let i = 0; i < count; i++) ids.push(id);
  return ids;
}
