/** Copies between types that the source sees as one, but that have different layouts. */
import type { Precision } from "@x/intermediate";
import { Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { setPrecision } from "../decorations/results.js";
import {
  checkLimit,
  constantInt,
  constantSplat,
  constituentType,
  emit,
  emitComposite,
  emitExtract,
  isAggregateType,
  LIMITS,
  localVariable,
  SPIRV_1_4,
  typeBool,
  typeOf,
  typeUint,
  withComponent,
  type Id,
  type SpvType,
} from "../module/index.js";
import { isTransposed, transposeTo } from "../types/transposed-matrices.js";
import { copyPlace, placeAt, pointerTo, pushIndex, storePlace, type Place } from "./place.js";

/** A block holds a boolean as an integer. */
export function fromStoredBool(context: Context, value: Id): Id {
  const stored = typeOf(context, value);
  const type = withComponent(context, stored, typeBool(context));
  return emit(context, Op.INotEqual, type, [value, constantSplat(context, stored, 0)]);
}

export function toStoredBool(context: Context, value: Id): Id {
  const type = withComponent(context, typeOf(context, value), typeUint(context));
  const one = constantSplat(context, type, 1);
  return emit(context, Op.Select, type, [value, one, constantSplat(context, type, 0)]);
}

/** OpCopyLogical cannot turn an integer into a boolean. */
function canCopyLogically(context: Context, from: SpvType, to: SpvType): boolean {
  const hasInstruction = context.version >= SPIRV_1_4 || context.options.logicalCopies === true;
  return hasInstruction && from.hasBool === to.hasBool && !context.hasSpreadMatrices;
}

/** A copy that is written out part by part takes an id or more for each. */
function checkCopySize(type: SpvType): void {
  checkLimit(LIMITS.ids, type.leaves);
}

/** The value in the layout of `type`, built from its parts. */
export function convertLayout(context: Context, value: Id, type: SpvType): Id {
  const from = typeOf(context, value);
  if (from === type) return value;
  if (isTransposed(from) !== isTransposed(type)) return transposeTo(context, value, type);
  if (!isAggregateType(type) && !isAggregateType(from)) {
    if (from.hasBool === type.hasBool) return value;
    return type.hasBool ? fromStoredBool(context, value) : toStoredBool(context, value);
  }
  if (canCopyLogically(context, from, type)) return emit(context, Op.CopyLogical, type, [value]);
  checkCopySize(type);
  // glslang takes all parts out before it converts any, but for an array of booleans.
  const early = type.scalar.opcode === Op.TypeBool ? 0 : type.count;
  const extracted = Array.from({ length: early }, (_, i) => emitExtract(context, value, i));
  const parts = Array.from({ length: type.count }, (_, i) =>
    convertLayout(
      context,
      extracted[i] ?? emitExtract(context, value, i),
      constituentType(type, i),
    ),
  );
  return emitComposite(context, type, parts);
}

export function copyThroughVariable(
  context: Context,
  value: Id,
  type: SpvType,
  name: string | null,
  precision: Precision,
): Id {
  const copy = setPrecision(context, localVariable(context, type, name), precision);
  storeAcrossLayouts(context, placeAt(context, copy), value);
  return setPrecision(context, emit(context, Op.Load, type, [copy]), precision);
}

/** That of the largest scalar in a type, and at least a word. */
function leastAlignment({ scalar }: SpvType): number {
  if (scalar.opcode === Op.TypePointer) return 8;
  return Math.max(4, scalar.width / 8, ...scalar.members.map(leastAlignment));
}

/** A part of the aggregate at `pointer`. Its alignment is glslang's, unless that is untrue. */
function partPlace(context: Context, whole: Place, pointer: Id, index: number): Place {
  const part = placeAt(context, pointer);
  part.memory = whole.memory;
  part.nonUniform = whole.nonUniform;
  part.alignment = whole.alignment;
  part.addressBits = whole.addressBits;
  pushIndex(part, constantInt(context, index), index);
  if (whole.alignment && whole.type.opcode === Op.TypeStruct) {
    const offset = whole.type.offsetBits[index] || leastAlignment(part.type);
    part.alignment = offset | part.addressBits;
  }
  return part;
}

export function storeAcrossLayouts(context: Context, place: Place, value: Id): void {
  const from = typeOf(context, value);
  const { type } = place;
  if (!isAggregateType(type)) {
    if (isAggregateType(from))
      return storePlace(context, place, convertLayout(context, value, type));
    const needsBool = type.hasBool && !from.hasBool;
    return storePlace(context, place, needsBool ? fromStoredBool(context, value) : value);
  }
  if (
    from === type ||
    context.options.logicalCopies ||
    isTransposed(from) ||
    isTransposed(type) ||
    canCopyLogically(context, from, type)
  ) {
    pointerTo(context, place);
    return storePlace(context, place, convertLayout(context, value, type));
  }
  checkCopySize(type);
  // NonUniform belongs on the pointers that are stored through, which are those of the parts.
  const uniform = copyPlace(place);
  uniform.nonUniform = false;
  const pointer = pointerTo(context, uniform);
  for (let i = 0; i < type.count; i++) {
    const part = emitExtract(context, value, i);
    const target = partPlace(context, place, pointer, i);
    storeAcrossLayouts(context, target, part);
  }
}
