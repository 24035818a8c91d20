/**
 * A place is a base with the indexes and swizzle that lead into it. Nothing is written until it
 * is loaded or stored, so `a.b[i].xy` takes one access chain, and `x++` uses its pointer twice.
 */
import { innermostElement, scalarKindOf, type Expression, type Type } from "@x/intermediate";
import { Decoration, MemoryAccess, Op, StorageClass } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { decorateResult, setNonUniform, setPrecision } from "../decorations/results.js";
import { usesMeshShaderExt } from "../entry-point/header.js";
import { heapChain, loadedType } from "../heaps/access.js";
import type { HeapAccess } from "../heaps/state.js";
import { noSpirvForm } from "../messages.js";
import {
  checkLimit,
  constantComposite,
  constantUint,
  constantWord,
  constituentType,
  decorate,
  emit,
  emitAs,
  emitEffect,
  isConstant,
  isVectorType,
  LIMITS,
  localVariable,
  newId,
  SPIRV_1_4,
  typeOf,
  typePointer,
  typeUint,
  typeVector,
  type Id,
  type SpvType,
} from "../module/index.js";
import { emitComposite, emitExtract } from "../module/instructions.js";
import { reserveId } from "../reserved-ids.js";
import { isAliasType } from "../types/buffer-aliases.js";
import { lowerType } from "../types/lower.js";
import { componentsOfRow } from "../types/transposed-matrices.js";
import { convertLayout, fromStoredBool, toStoredBool } from "./copy.js";
import { appendMemoryAccess } from "./memory-access.js";

export interface Place {
  /** A pointer, or a value where `isValue`. */
  base: Id;
  isValue: boolean;
  /** Replaced at each step, so that copies can share it. */
  indexes: readonly Id[];
  /** What the indexes lead to. */
  type: SpvType;
  /** Components of the vector that the indexes lead to. */
  swizzle: readonly number[] | null;
  /** A variable index into that vector, applied after the swizzle. */
  component: Id;
  /** The row of a matrix that is stored transposed: an index that follows all the others. */
  row: Id;
  /** The access chain, once it is written. */
  pointer: Id;
  /** The `Memory` bits of everything on the way. */
  memory: number;
  /** Whether an index is non-uniform. */
  nonUniform: boolean;
  /** Behind a buffer reference, its lowest set bit is the alignment that an access states. */
  alignment: number;
  /** The same for the best alignment that is known, where constant indexes count. */
  addressBits: number;
  /** Set where the base is a descriptor heap. */
  heap: HeapAccess | null;
}

const POINTER_BYTES = 8;
const NO_INDEXES: readonly Id[] = [];

function createPlace(base: Id, isValue: boolean, type: SpvType): Place {
  return {
    base,
    isValue,
    indexes: NO_INDEXES,
    type,
    swizzle: null,
    component: 0,
    row: 0,
    pointer: 0,
    memory: 0,
    nonUniform: false,
    alignment: 0,
    addressBits: 0,
    heap: null,
  };
}

export function placeAt(context: Context, pointer: Id): Place {
  return createPlace(pointer, false, typeOf(context, pointer).element!);
}

export function placeOfValue(context: Context, value: Id): Place {
  return createPlace(value, true, typeOf(context, value));
}

/** A copy writes an access chain of its own. */
export function copyPlace(place: Place): Place {
  // A spread would give the copy a shape of its own.
  const copy = createPlace(place.base, place.isValue, place.type);
  return Object.assign(copy, place);
}

/** Most lists are short, and a literal has no spare room to allocate. */
function append(list: readonly Id[], last: Id): Id[] {
  if (list.length === 0) return [last];
  return list.length === 1 ? [list[0], last] : [...list, last];
}

/** Steps into a constituent. `literal` is the value of the index, where that is known. */
export function pushIndex(place: Place, index: Id, literal: number | null = null): void {
  const { type } = place;
  const member = type.opcode === Op.TypeStruct ? (literal ?? 0) : 0;
  place.indexes = append(place.indexes, index);
  place.type = constituentType(type, member);
  if (!place.alignment) return;
  const bits = isVectorType(type) ? type.scalar.width / 8 : (type.offsetBits[member] ?? 0);
  place.alignment |= bits;
  place.addressBits |=
    type.opcode === Op.TypeArray || type.opcode === Op.TypeRuntimeArray
      ? bits * (literal ?? 1)
      : bits;
}

function isIdentity(swizzle: readonly number[], count: number): boolean {
  return swizzle.length === count && swizzle.every((component, i) => component === i);
}

function compose(earlier: readonly number[], later: readonly number[]): number[] {
  return later.map((component) => earlier[component]);
}

export function pushSwizzle(place: Place, components: readonly number[]): void {
  const swizzle = place.swizzle ? compose(place.swizzle, components) : components;
  place.swizzle = isIdentity(swizzle, place.type.count) ? null : swizzle;
  if (place.alignment) place.alignment |= place.type.scalar.width / 8;
}

/** One component needs no swizzle: it is one more index. */
function moveSwizzleToIndexes(context: Context, place: Place): void {
  if (place.swizzle?.length !== 1) return;
  pushIndex(place, constantUint(context, place.swizzle[0]));
  place.swizzle = null;
}

/** Looks a variable index up in the swizzle that comes before it. */
function resolveSwizzledComponent(
  context: Context,
  place: Place,
  swizzle: readonly number[],
): void {
  const components = swizzle.map((component) => constantUint(context, component));
  const uint = typeUint(context);
  const table = constantComposite(
    context,
    typeVector(context, uint, components.length),
    components,
  );
  place.component = emit(context, Op.VectorExtractDynamic, uint, [table, place.component]);
  place.swizzle = null;
}

function prepend(first: Id, rest: readonly Id[]): Id[] {
  if (rest.length === 1) return [first, rest[0]];
  return rest.length === 2 ? [first, rest[0], rest[1]] : [first, ...rest];
}

function accessChain(context: Context, place: Place, indexes: readonly Id[], type: SpvType): Id {
  checkLimit(LIMITS.indexes, indexes.length);
  if (place.heap) return heapChain(context, place.base, place.heap, indexes, type);
  const pointer = typePointer(context, typeOf(context, place.base).storageClass, type);
  const chain = emit(context, Op.AccessChain, pointer, prepend(place.base, indexes));
  return place.nonUniform ? setNonUniform(context, chain) : chain;
}

/** Only memory can be indexed by a variable, or pointed at. */
function spill(context: Context, place: Place): void {
  const value = place.base;
  const initialized = context.version >= SPIRV_1_4 && isConstant(context, value);
  const type = typeOf(context, value);
  place.base = localVariable(context, type, "indexable", initialized ? value : 0);
  place.isValue = false;
  if (initialized) decorate(context, place.base, Decoration.NonWritable);
  else emitEffect(context, Op.Store, [place.base, value]);
}

/** The pointer to a place, but for a swizzle of several components, which stays in the place. */
export function pointerTo(context: Context, place: Place): Id {
  if (place.pointer) return place.pointer;
  if (place.isValue) spill(context, place);
  moveSwizzleToIndexes(context, place);
  if (place.component && place.swizzle) resolveSwizzledComponent(context, place, place.swizzle);
  if (place.component) pushIndex(place, place.component);
  place.component = 0;
  if (place.row) place.indexes = append(place.indexes, place.row);
  const { indexes } = place;
  place.row = 0;
  if (place.nonUniform && indexes.length === 0) setNonUniform(context, place.base);
  return (place.pointer = indexes.length
    ? accessChain(context, place, indexes, place.type)
    : place.base);
}

/** The first of `operands` is the pointer. */
function appendAccess(
  context: Context,
  operands: number[],
  { memory, alignment, type }: Place,
  direction: number,
): void {
  if (!memory && !alignment) return;
  const { storageClass } = typeOf(context, operands[0]);
  const stated = alignment && type.opcode === Op.TypePointer ? POINTER_BYTES : alignment;
  appendMemoryAccess(context, operands, storageClass, memory, stated, direction);
}

function loadParts(context: Context, type: SpvType, parts: readonly Place[]): Id {
  const values = parts.map((part) => loadMemory(context, part));
  return emitComposite(context, type, values);
}

export function loadMemory(context: Context, place: Place, node?: Expression): Id {
  const parts = componentsOfRow(place, null);
  if (parts) return loadParts(context, place.type, parts);
  const pointer = pointerTo(context, place);
  const result = newId(context, place.type);
  const operands = [pointer];
  appendAccess(context, operands, place, MemoryAccess.MakePointerVisible);
  if (place.heap && node) context.valueTypes[result] = loadedType(context, place, place.heap, node);
  emitAs(context, Op.Load, typeOf(context, result), result, operands);
  return place.nonUniform ? setNonUniform(context, result) : result;
}

function storeMemory(context: Context, place: Place, pointer: Id, value: Id): void {
  const operands = [pointer, value];
  appendAccess(context, operands, place, MemoryAccess.MakePointerAvailable);
  emitEffect(context, Op.Store, operands);
}

function extractFromValue(context: Context, place: Place, node: Expression): Id {
  moveSwizzleToIndexes(context, place);
  if (place.indexes.length === 0) return place.base;
  const operands = [place.base];
  for (const index of place.indexes) {
    const literal = constantWord(context, index);
    if (literal === null) return setPrecision(context, loadMemory(context, place), node.precision);
    operands.push(literal);
  }
  const part = emit(context, Op.CompositeExtract, place.type, operands);
  return setPrecision(context, part, node.precision);
}

function applySwizzle(context: Context, place: Place, vector: Id, node: Expression): Id {
  const { swizzle, component } = place;
  const { scalar } = place.type;
  let value = vector;
  if (swizzle) {
    const type = typeVector(context, scalar, swizzle.length);
    value = emit(context, Op.VectorShuffle, type, [value, value, ...swizzle]);
    setPrecision(context, value, node.precision);
  }
  if (component) value = emit(context, Op.VectorExtractDynamic, scalar, [value, component]);
  return decorateResult(context, value, node);
}

/** The value of an HLSL buffer is a pointer to it. */
function aliasOf(context: Context, place: Place, type: Type): Id {
  if (type.kind !== "array") return pointerTo(context, place);
  const elements = Array.from({ length: type.size }, (_, i) => {
    const element = copyPlace(place);
    pushIndex(element, constantUint(context, i));
    return aliasOf(context, element, type.element);
  });
  return emit(context, Op.CompositeConstruct, lowerType(context, type), elements);
}

/** A block holds booleans as integers, and some of HLSL's matrices as arrays. */
function fromStoredForm(context: Context, value: Id, stored: SpvType, { type }: Expression): Id {
  const isArray = stored.opcode === Op.TypeArray;
  const isSpread = context.hasSpreadMatrices && isArray && type.kind !== "array";
  const hasBools = stored.scalar.opcode === Op.TypeInt && scalarKindOf(type) === "bool";
  if (!isSpread && !hasBools) return value;
  return isArray
    ? convertLayout(context, value, lowerType(context, type))
    : fromStoredBool(context, value);
}

function isMeshOutput(context: Context, base: Id): boolean {
  if (context.unit.stage !== "mesh") return false;
  return typeOf(context, base).storageClass === StorageClass.Output && usesMeshShaderExt(context);
}

/** The value of `node`, which is at the place. */
export function loadPlace(context: Context, place: Place, node: Expression): Id {
  const holdsBuffers = context.isLegalized && innermostElement(node.type).kind === "block";
  if (holdsBuffers && !isAliasType(place.type.scalar)) return aliasOf(context, place, node.type);
  // HLSL copies its outputs, and legalization removes the reads.
  if (isMeshOutput(context, place.base) && !context.isLegalized)
    context.log.report(noSpirvForm, node.at, "a read of a mesh shader's output");
  if (place.swizzle && !place.component && !place.heap)
    reserveId("swizzle result", typeVector(context, place.type.scalar, place.swizzle.length));
  let value = place.isValue
    ? extractFromValue(context, place, node)
    : decorateResult(context, loadMemory(context, place, node), node);
  if (place.swizzle || place.component) value = applySwizzle(context, place, value, node);
  const mayDiffer = context.hasSpreadMatrices || place.type.scalar.opcode === Op.TypeInt;
  return mayDiffer ? fromStoredForm(context, value, place.type, node) : value;
}

/** Other components may belong to another invocation, and a mesh shader cannot read its outputs. */
function storesByComponent(
  context: Context,
  { base, type, component }: Place,
  count: number,
): boolean {
  if (count === 1 || component) return false;
  if (count < type.count) return true;
  return isMeshOutput(context, base);
}

function storeParts(context: Context, parts: readonly Place[], value: Id): void {
  parts.forEach((part, i) => storePlace(context, part, emitExtract(context, value, i)));
}

/** Stores a value that has the place's own type, or is a boolean. */
export function storePlace(context: Context, place: Place, value: Id): void {
  const needsInteger =
    typeOf(context, value).scalar.opcode === Op.TypeBool && place.type.scalar.opcode === Op.TypeInt;
  const stored = needsInteger ? toStoredBool(context, value) : value;
  const { swizzle, type } = place;
  const parts = componentsOfRow(place, swizzle);
  if (parts) return storeParts(context, parts, stored);
  if (swizzle && storesByComponent(context, place, swizzle.length)) {
    for (let i = 0; i < swizzle.length; i++) {
      const indexes = append(place.indexes, constantUint(context, swizzle[i]));
      const pointer = accessChain(context, place, indexes, type.scalar);
      const part = emit(context, Op.CompositeExtract, type.scalar, [stored, i]);
      storeMemory(context, place, pointer, part);
    }
    return;
  }
  const pointer = pointerTo(context, place);
  const whole = place.swizzle ? permute(context, place, place.swizzle, stored) : stored;
  storeMemory(context, place, pointer, whole);
}

function permute(context: Context, place: Place, swizzle: readonly number[], value: Id): Id {
  const type = typeOf(context, value);
  const sources: number[] = [];
  swizzle.forEach((component, i) => (sources[component] = type.count + i));
  const old = loadMemory(context, place);
  return emit(context, Op.VectorShuffle, type, [old, value, ...sources]);
}
