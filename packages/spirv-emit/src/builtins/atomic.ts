/** Atomic operations on memory, on texels and on atomic counters. */
import { Memory, scalarType, VOID, type BuiltinCall, type Type } from "@x/intermediate";
import { Capability, MemorySemantics as Semantics, Op, StorageClass } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { emitPlace } from "../expressions/expression.js";
import { pointerTo } from "../expressions/place.js";
import { typeUntypedPointer } from "../heaps/state.js";
import {
  addCapability,
  constantInt,
  constantUint,
  constantWord,
  emit,
  emitEffect,
  type Id,
  type SpvType,
  typeOf,
  typePointer,
} from "../module/index.js";
import { lowerType } from "../types/lower.js";
import { deviceScope, joinSemantics, noteMemoryModel } from "./barrier.js";
import {
  argumentValue,
  emitPointer,
  needing,
  resultType,
  selectOpcode,
  tabulate,
  type Emitter,
  type Opcode,
} from "./emitter.js";
import { imageArguments, imageOf, keepNonUniform } from "./image-operands.js";

/** What an atomic instruction works on, and the arguments that follow the ones that say so. */
interface Target {
  readonly pointer: Id;
  readonly type: Type;
  /** Its `Memory` bits. */
  readonly memory: number;
  readonly rest: Id[];
}

type Locate = (context: Context, node: BuiltinCall) => Target;

export function inMemory(context: Context, { args, at }: BuiltinCall): Target {
  const place = emitPlace(context, args[0]);
  const pointer = pointerTo(context, place);
  const rest = args.slice(1).map((argument) => argumentValue(context, argument, at));
  return { pointer, type: args[0].type, memory: place.memory, rest };
}

/** A pointer into a descriptor heap has no type, so the instruction names the image's. */
function texelPointer(context: Context, node: BuiltinCall, texel: SpvType, operands: Id[]): Id {
  const typed = typePointer(context, StorageClass.Image, texel);
  if (typeOf(context, operands[0]).opcode !== Op.TypeUntypedPointerKHR) {
    return emit(context, Op.ImageTexelPointer, typed, operands);
  }
  const image = lowerType(context, node.args[0].type, node.args[0].qualifier);
  const type = typeUntypedPointer(context, StorageClass.Image);
  return emit(context, Op.UntypedImageTexelPointerEXT, type, [image.id, ...operands]);
}

function inImage(context: Context, node: BuiltinCall): Target {
  const image = emitPointer(context, node.args[0]);
  const { memory } = node.args[0].qualifier;
  const rest = imageArguments(context, node, 1);
  const { multisampled, scalar } = imageOf(node);
  const coordinate = rest.shift()!;
  const sample = multisampled ? rest.shift()! : constantUint(context, 0);
  const type = node.type === VOID ? scalarType(scalar) : node.type;
  const pointer = texelPointer(context, node, lowerType(context, type), [
    image,
    coordinate,
    sample,
  ]);
  return { pointer: keepNonUniform(context, pointer, node.args[0]), type, memory, rest };
}

function declareFloatAtomic(context: Context, opcode: number, type: SpvType): void {
  const byWidth = (half: number, single: number, double: number): number =>
    type.width === 16 ? half : type.width === 32 ? single : double;
  if (type.count > 1) {
    addCapability(context, Capability.AtomicFloat16VectorNV);
  } else if (opcode === Op.AtomicFAddEXT) {
    const capability = byWidth(
      Capability.AtomicFloat16AddEXT,
      Capability.AtomicFloat32AddEXT,
      Capability.AtomicFloat64AddEXT,
    );
    addCapability(context, capability);
  } else if (opcode === Op.AtomicFMinEXT || opcode === Op.AtomicFMaxEXT) {
    const capability = byWidth(
      Capability.AtomicFloat16MinMaxEXT,
      Capability.AtomicFloat32MinMaxEXT,
      Capability.AtomicFloat64MinMaxEXT,
    );
    addCapability(context, capability);
  }
}

/** The scope and the semantics: two of them for a comparison. `given` are the call's own, if any. */
function orderingOperands(context: Context, memory: number, given: Id[], compares: boolean): Id[] {
  const defaultScope = constantUint(context, deviceScope(context));
  const volatile = context.vulkanMemoryModel && memory & Memory.volatile;
  const defaultSemantics = constantUint(context, volatile ? Semantics.Volatile : Semantics.Relaxed);
  const scope = given[0] ?? defaultScope;
  const semantics = (compares ? [1, 3] : [1]).map((i) =>
    given.length > 0
      ? constantUint(context, joinSemantics(context, given[i], given[i + 1]))
      : defaultSemantics,
  );
  for (const id of semantics)
    noteMemoryModel(context, constantWord(context, scope), constantWord(context, id)!);
  return [scope, ...semantics];
}

/** `dataCount` arguments are operands; any others spell out the ordering. */
export function atomic(locate: Locate, opcodes: Opcode, dataCount: number): Emitter {
  return (context, node) => {
    const { pointer, type, memory, rest } = locate(context, node);
    const opcode = selectOpcode(opcodes, type);
    const pointee = lowerType(context, type);
    if (pointee.scalar.opcode === Op.TypeFloat) declareFloatAtomic(context, opcode, pointee);
    else if (pointee.width === 64) addCapability(context, Capability.Int64Atomics);

    const ordering = orderingOperands(context, memory, rest.slice(dataCount), dataCount === 2);
    // SPIR-V has the new value before the one to compare with.
    const operands = [pointer, ...ordering, ...rest.slice(0, dataCount).reverse()];
    if (opcode !== Op.AtomicStore) return emit(context, opcode, pointee, operands);
    emitEffect(context, opcode, operands);
    return 0;
  };
}

/** GLSL's function gives the value after the decrement. */
function emitDecrement(context: Context, node: BuiltinCall): Id {
  const before = atomic(inMemory, Op.AtomicIDecrement, 0)(context, node);
  return emit(context, Op.ISub, resultType(context, node), [before, constantInt(context, 1)]);
}

export function atomicEmitters() {
  const rows = [
    ["Add", [Op.AtomicFAddEXT, Op.AtomicIAdd, Op.AtomicIAdd], 1],
    ["Min", [Op.AtomicFMinEXT, Op.AtomicSMin, Op.AtomicUMin], 1],
    ["Max", [Op.AtomicFMaxEXT, Op.AtomicSMax, Op.AtomicUMax], 1],
    ["And", Op.AtomicAnd, 1],
    ["Or", Op.AtomicOr, 1],
    ["Xor", Op.AtomicXor, 1],
    ["Exchange", Op.AtomicExchange, 1],
    ["CompSwap", Op.AtomicCompareExchange, 2],
  ] as const;
  const counterOperation = [Capability.AtomicStorageOps];
  const ofRow = ([word, opcode, dataCount]: (typeof rows)[number]) =>
    [
      [`atomic${word}`, atomic(inMemory, opcode, dataCount)],
      [`imageAtomic${word}`, atomic(inImage, opcode, dataCount)],
      [`atomicCounter${word}`, needing(counterOperation, atomic(inMemory, opcode, dataCount))],
    ] as const;
  return {
    ...tabulate(rows.flatMap(ofRow)),
    atomicSubtract: atomic(inMemory, Op.AtomicISub, 1),
    atomicLoad: atomic(inMemory, Op.AtomicLoad, 0),
    atomicStore: atomic(inMemory, Op.AtomicStore, 1),
    imageAtomicLoad: atomic(inImage, Op.AtomicLoad, 0),
    imageAtomicStore: atomic(inImage, Op.AtomicStore, 1),
    atomicCounter: atomic(inMemory, Op.AtomicLoad, 0),
    atomicCounterIncrement: atomic(inMemory, Op.AtomicIIncrement, 0),
    atomicCounterDecrement: emitDecrement,
    atomicCounterSubtract: needing(counterOperation, atomic(inMemory, Op.AtomicISub, 1)),
  };
}
