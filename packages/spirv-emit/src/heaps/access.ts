/** Places in a descriptor heap, and the untyped access chains that reach them. */
import {
  hasMembers,
  innermostElement,
  Memory,
  type Expression,
  type Variable,
  isNumeric,
} from "@x/intermediate";
import { Capability, Decoration, Op, StorageClass } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { emitValue } from "../expressions/expression.js";
import { type Place, placeAt, pushIndex } from "../expressions/place.js";
import {
  addCapability,
  constantInt,
  decorate,
  emit,
  emitAs,
  type Id,
  newId,
  type SpvType,
  typeInt,
  typeOf,
  typePointer,
  typeRuntimeArray,
} from "../module/index.js";
import { lowerLaidOut, lowerType } from "../types/lower.js";
import { lowerStruct } from "../types/structs.js";
import { addStorageCapabilities } from "../variables/storage-class.js";
import { type HeapAccess, heapsOf, heapVariable } from "./state.js";
import { heapView, needsWrapper } from "./types.js";

export function heapPlace(context: Context, variable: Variable): Place {
  const { qualifier, specExpression } = variable;
  const place = placeAt(context, heapVariable(context, qualifier));
  const view = heapView(context, variable);
  const offset = specExpression ? emitValue(context, specExpression) : 0;
  place.type = view;
  place.heap = { view, offset, qualifier, buffer: null };
  if (needsWrapper(variable)) pushIndex(place, constantInt(context, 0));
  return place;
}

function bufferClass({ qualifier }: HeapAccess): number {
  return qualifier.storage === "buffer" ? StorageClass.StorageBuffer : StorageClass.Uniform;
}

/** Follows a step that has just been taken. Behind a buffer's descriptor lies its block. */
export function stepInHeap(
  context: Context,
  place: Place,
  heap: HeapAccess,
  step: Expression,
): void {
  if (heap.buffer) return;
  if (step.kind === "member" && hasMembers(step.base.type)) {
    heap.qualifier = step.base.type.members[step.member].qualifier;
  }
  const type = innermostElement(step.type);
  if (place.type.scalar.opcode !== Op.TypeBufferEXT || !hasMembers(type)) return;
  const { qualifier } = heap;
  const block = lowerStruct(context, type, qualifier, qualifier.layout.packing ?? "std430");
  if (step.type !== type) return;
  decorate(context, block.id, Decoration.Block);
  addStorageCapabilities(context, bufferClass(heap), block, qualifier);
  heap.buffer = { depth: place.indexes.length, block, memory: qualifier.memory };
  place.type = block;
}

function byteArray(context: Context): SpvType {
  addCapability(context, Capability.Int8);
  const bytes = typeRuntimeArray(context, typeInt(context, 8, false));
  decorate(context, bytes.id, Decoration.ArrayStride, 1);
  return bytes;
}

function shiftHeap(context: Context, heap: Id, offset: Id): Id {
  const heaps = heapsOf(context);
  const key = `${heap} ${offset} ${context.code.label}`;
  const known = heaps.shifted.get(key);
  if (known) return known;
  const type = typeOf(context, heap);
  const pointer = newId(context, type);
  heaps.bytes ??= byteArray(context);
  emitAs(context, Op.UntypedAccessChainKHR, type, pointer, [heaps.bytes.id, heap, offset]);
  heaps.shifted.set(key, pointer);
  return pointer;
}

export function heapChain(
  context: Context,
  base: Id,
  heap: HeapAccess,
  indexes: readonly Id[],
  type: SpvType,
): Id {
  const { view, offset, buffer } = heap;
  const start = offset ? shiftHeap(context, base, offset) : base;
  const operands = [view.id, start, ...indexes.slice(0, buffer?.depth)];
  const untyped = emit(context, Op.UntypedAccessChainKHR, typeOf(context, base), operands);
  if (!buffer) return untyped;
  const storageClass = bufferClass(heap);
  const blockPointer = typePointer(context, storageClass, buffer.block);
  const block = emit(context, Op.BufferPointerEXT, blockPointer, [untyped]);
  if (buffer.memory & Memory.readonly) decorate(context, block, Decoration.NonWritable);
  if (buffer.memory & Memory.writeonly) decorate(context, block, Decoration.NonReadable);
  const inside = indexes.slice(buffer.depth);
  if (inside.length === 0) return block;
  return emit(context, Op.AccessChain, typePointer(context, storageClass, type), [
    block,
    ...inside,
  ]);
}

/** What is loaded from a heap has the type of the expression: an image there may be used for depth. */
export function loadedType(
  context: Context,
  place: Place,
  heap: HeapAccess,
  { type }: Expression,
): SpvType {
  if (heap.buffer) return place.type;
  if (type.kind === "image") return lowerType(context, type, heap.qualifier);
  const isPlainArray = type.kind === "array" && isNumeric(innermostElement(type));
  return isPlainArray ? lowerLaidOut(context, type, heap.qualifier, "scalar", false) : place.type;
}
