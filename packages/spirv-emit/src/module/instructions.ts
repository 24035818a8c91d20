/** Instructions in a function's body. */
import { Decoration, Op, StorageClass } from "@x/spirv/encoding";
import { constantComposite, isReplicated, isSpecConstant, repeated } from "./constants.js";
import {
  addGlobal,
  addName,
  decorate,
  type Id,
  instructionSet,
  type Module,
  newId,
  typeOf,
  write,
} from "./module.js";
import { addNarrowArithmetic, noteNarrowUse, STANDARD_NARROW } from "./narrow-types.js";
import { constituentType, type SpvType, typePointer } from "./types.js";

/** An instruction whose result, if it has one, already has its id. */
export function emitAs(
  module: Module,
  opcode: number,
  type: SpvType | null,
  result: Id,
  operands: readonly number[],
): void {
  if (module.narrowDeclared) noteNarrowUse(module, opcode, type, operands);
  const { code } = module;
  if (code.live) {
    if (opcode !== Op.Phi && opcode !== Op.BranchConditional) module.debug?.beforeInstruction();
    write(code.body, opcode, type ? type.id : 0, result, operands);
  } else if (result) module.droppedIds.add(result);
}

/** An instruction with a result. Operands are ids and literals, as the instruction has them. */
export function emit(
  module: Module,
  opcode: number,
  type: SpvType,
  operands: readonly number[],
): Id {
  if (module.specializing) {
    addNarrowArithmetic(module, type.narrow & STANDARD_NARROW);
    return addGlobal(module, Op.SpecConstantOp, type, [opcode, ...operands]);
  }
  const id = newId(module, type);
  emitAs(module, opcode, type, id, operands);
  return id;
}

/** An instruction without a result. */
export function emitEffect(module: Module, opcode: number, operands: readonly number[] = []): void {
  emitAs(module, opcode, null, 0, operands);
}

export function emitExtended(
  module: Module,
  set: string,
  instruction: number,
  type: SpvType,
  operands: readonly number[],
): Id {
  return emit(module, Op.ExtInst, type, [instructionSet(module, set), instruction, ...operands]);
}

export function emitExtract(module: Module, composite: Id, index: number): Id {
  const type = constituentType(typeOf(module, composite), index);
  return emit(module, Op.CompositeExtract, type, [composite, index]);
}

export function emitComposite(module: Module, type: SpvType, constituents: readonly Id[]): Id {
  if (module.specializing) {
    const specializable = constituents.some((id) => isSpecConstant(module, id));
    return constantComposite(module, type, constituents, specializable);
  }
  return isReplicated(module, type, constituents)
    ? emit(module, Op.CompositeConstructReplicateEXT, type, [constituents[0]])
    : emit(module, Op.CompositeConstruct, type, constituents);
}

/** A vector of the type with the scalar in every component; the scalar itself for a scalar type. */
export function emitSplat(module: Module, type: SpvType, scalar: Id): Id {
  if (type === type.scalar) return scalar;
  const count = type.opcode === Op.TypeVectorIdEXT ? 1 : type.count;
  return emitComposite(module, type, repeated(scalar, count));
}

/** A variable of the current function. It has no OpName where `name` is null. */
export function localVariable(
  module: Module,
  type: SpvType,
  name: string | null,
  initializer: Id = 0,
  restrict = false,
): Id {
  const pointer = typePointer(module, StorageClass.Function, type);
  const id = newId(module, pointer);
  const operands = initializer ? [StorageClass.Function, initializer] : [StorageClass.Function];
  write(module.code.head, Op.Variable, pointer.id, id, operands);
  if (type.hasAddress && !restrict) decorate(module, id, Decoration.AliasedPointer);
  if (name !== null) addName(module, id, name);
  return id;
}
