/**
 * The types that lay a heap out. Plain data packs as in a scalar block, by default. A descriptor's size is up
 * to the driver, so whatever follows one has an offset computed from specialization constants.
 */
import {
  extentOf,
  hasMembers,
  innermostElement,
  isOpaque,
  isRowMajor,
  Memory,
  memberOffsets,
  isSpirvMatrix,
  type ArrayType,
  type Qualifier,
  type StructType,
  type Type,
  type Variable,
  type Packing,
} from "@x/intermediate";
import { Decoration, Op, StorageClass } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import {
  addMemoryDecorations,
  type Decorator,
  decorator,
  memberDecorator,
} from "../decorations/qualifiers.js";
import {
  addGlobal,
  addMemberName,
  addName,
  addNarrowArithmetic,
  checkLimit,
  constantUint,
  decorate,
  type Id,
  internGlobal,
  internType,
  LIMITS,
  type SpvType,
  STANDARD_NARROW,
  typeBool,
  typeRuntimeArray,
  typeSized,
  typeStruct,
  typeUint,
} from "../module/index.js";
import { reserveId } from "../reserved-ids.js";
import { lowerLaidOut, lowerType, sizeId } from "../types/lower.js";
import { completeReferences, lowerMember } from "../types/references.js";
import { heapsOf } from "./state.js";

/** A member or an element in a heap, with its type in SPIR-V. */
interface Part {
  readonly type: Type;
  readonly qualifier: Qualifier;
  readonly rowMajor: boolean;
  readonly packing: Packing;
  readonly lowered: SpvType;
}

function compute(context: Context, opcode: number, ...operands: Id[]): Id {
  const type = opcode === Op.UGreaterThan ? typeBool(context) : typeUint(context);
  return addGlobal(context, Op.SpecConstantOp, type, [opcode, ...operands]);
}

function roundUp(context: Context, value: Id, multiple: Id): Id {
  const missing = compute(context, Op.ISub, multiple, compute(context, Op.UMod, value, multiple));
  return compute(context, Op.IAdd, value, compute(context, Op.UMod, missing, multiple));
}

function larger(context: Context, a: Id, b: Id): Id {
  return compute(context, Op.Select, compute(context, Op.UGreaterThan, a, b), a, b);
}

function once<Result>(create: () => Result): () => Result {
  let result: Result | undefined;
  return () => (result ??= create());
}

/** The size (0) or the alignment (1) of a part. */
function measure(context: Context, part: Part, which: 0 | 1): Id {
  const { type, qualifier, rowMajor, packing, lowered } = part;
  // A structure is measured by its members, whatever it is given.
  const descriptorSize = lowered.scalar.opcode !== Op.TypeStruct && qualifier.layout.descriptorSize;
  const extent = heapsOf(context).extents.get(lowered);
  if (!extent) {
    const { size, alignment } = extentOf(type, packing, rowMajor);
    return constantUint(context, which ? alignment : size);
  }
  if (descriptorSize && (which || !lowered.countId)) return constantUint(context, descriptorSize);
  if (which && lowered.scalar !== lowered) {
    return measure(context, { ...part, lowered: lowered.scalar }, which);
  }
  return extent[which]();
}

function descriptorType(context: Context, type: Type, qualifier: Qualifier): SpvType {
  const isBuffer = qualifier.storage === "buffer";
  const lowered = hasMembers(type)
    ? internType(context, Op.TypeBufferEXT, [
        isBuffer ? StorageClass.StorageBuffer : StorageClass.Uniform,
      ])
    : lowerType(context, type, qualifier);
  const size = (): Id =>
    internGlobal(context, Op.ConstantSizeOfEXT, typeUint(context), [lowered.id]);
  heapsOf(context).extents.set(lowered, [size, size]);
  return lowered;
}

function arrayType(context: Context, type: ArrayType, element: Part, isInner: boolean): SpvType {
  const { extents } = heapsOf(context);
  const { descriptorStride } = element.qualifier.layout;
  let stride = 0;
  if (extents.has(element.lowered)) {
    const isInnermost = element.type.kind !== "array";
    stride =
      descriptorStride && isInnermost
        ? constantUint(context, descriptorStride)
        : measure(context, element, 0);
  }
  // One that was declared without a size runs to the end of the heap, whatever linking gave it.
  const unbounded = type.size === 0 || type.implicitSize > 0;
  const count = unbounded ? 0 : sizeId(context, type.size, type.sizeExpression);
  const size = once(() => (count ? compute(context, Op.IMul, stride, count) : stride));
  // It is the stride of the array around this one.
  if (isInner && stride) size();
  const array = count
    ? typeSized(context, Op.TypeArray, element.lowered, count, type.size, true)
    : typeRuntimeArray(context, element.lowered);
  if (!stride) {
    decorate(
      context,
      array.id,
      Decoration.ArrayStride,
      extentOf(type, element.packing, element.rowMajor).stride,
    );
    return array;
  }
  decorator(context, array.id)(Decoration.ArrayStrideIdEXT, stride, "id");
  extents.set(array, [size, () => stride]);
  return array;
}

/** The offsets of parts of which some hold descriptors. */
function computedOffsets(context: Context, parts: readonly Part[]): Id[] {
  reserveId("start of a heap", constantUint(context, 0));
  const offsets = [constantUint(context, parts[0].qualifier.layout.offset ?? 0)];
  for (let i = 1; i < parts.length; i++) {
    const { offset } = parts[i].qualifier.layout;
    if (offset !== undefined) {
      offsets.push(constantUint(context, offset));
      continue;
    }
    const end = compute(context, Op.IAdd, offsets[i - 1], measure(context, parts[i - 1], 0));
    offsets.push(roundUp(context, end, measure(context, parts[i], 1)));
  }
  return offsets;
}

function computedExtent(
  context: Context,
  parts: readonly Part[],
  lastOffset: Id,
): [() => Id, () => Id] {
  const alignment = once(() =>
    parts
      .slice(1)
      .reduce(
        (most, part) => larger(context, most, measure(context, part, 1)),
        measure(context, parts[0], 1),
      ),
  );
  const size = once(() => {
    const end = compute(context, Op.IAdd, lastOffset, measure(context, parts[parts.length - 1], 0));
    return roundUp(context, end, alignment());
  });
  return [size, alignment];
}

function decorateMatrix(add: Decorator, { type, rowMajor, packing }: Part): void {
  const element = innermostElement(type);
  if (!isSpirvMatrix(element)) return;
  add(rowMajor ? Decoration.RowMajor : Decoration.ColMajor);
  add(Decoration.MatrixStride, extentOf(element, packing, rowMajor).stride);
}

function structType(
  context: Context,
  type: StructType,
  rowMajor: boolean,
  packing: Packing,
): SpvType {
  const { extents } = heapsOf(context);
  const structs = heapsOf(context).structs[Number(rowMajor)];
  const known = structs.get(type);
  if (known) return known;
  const firstReference = context.forwardReferences.length;
  checkLimit(LIMITS.structureNesting, ++context.structNesting);
  const parts = type.members.map(({ type, qualifier }) =>
    lowerMember(context, () =>
      lowerPart(context, type, qualifier, isRowMajor(qualifier, rowMajor), packing),
    ),
  );
  const isComputed = parts.some((part) => extents.has(part.lowered));
  const offsets = isComputed
    ? computedOffsets(context, parts)
    : memberOffsets(type, packing, rowMajor);
  const struct = typeStruct(
    context,
    parts.map((part) => part.lowered),
  );
  addName(context, struct.id, type.name);
  parts.forEach((part, i) => {
    const add = memberDecorator(context, struct.id, i);
    if (!isComputed) addMemberName(context, struct.id, i, type.members[i].name);
    if (isComputed) add(Decoration.OffsetIdEXT, offsets[i], "id");
    else add(Decoration.Offset, offsets[i]);
    decorateMatrix(add, part);
  });
  if (isComputed) extents.set(struct, computedExtent(context, parts, offsets.at(-1)!));
  if (type.kind === "block" && (!isComputed || struct.members.at(-1)?.count === 0)) {
    decorate(context, struct.id, Decoration.Block);
  }
  structs.set(type, struct);
  completeReferences(context, firstReference);
  context.structNesting--;
  return struct;
}

function lowerPart(
  context: Context,
  type: Type,
  qualifier: Qualifier,
  rowMajor: boolean,
  packing: Packing,
  isInner = false,
): Part {
  let lowered: SpvType;
  if (type.kind === "array") {
    lowered = arrayType(
      context,
      type,
      lowerPart(context, type.element, qualifier, rowMajor, packing, true),
      isInner,
    );
  } else if (hasMembers(type) && !qualifier.layout.descriptorHeap) {
    lowered = structType(context, type, rowMajor, packing);
  } else if (hasMembers(type) || isOpaque(type)) lowered = descriptorType(context, type, qualifier);
  else {
    lowered = lowerLaidOut(context, type, qualifier, packing, false);
    // No storage capability covers a heap.
    addNarrowArithmetic(context, lowered.narrow & STANDARD_NARROW);
  }
  return { type, qualifier, rowMajor, packing, lowered };
}

/** Only a member can say how images may be accessed, so such an array gets a block around it. */
export function needsWrapper({ type, qualifier }: Variable): boolean {
  const restricts = (qualifier.memory & (Memory.readonly | Memory.writeonly)) !== 0;
  return restricts && innermostElement(type).kind === "image";
}

function wrap(context: Context, { name }: Variable, part: Part): SpvType {
  const offset = constantUint(context, 0);
  const block = typeStruct(context, [part.lowered]);
  const add = memberDecorator(context, block.id, 0);
  addName(context, block.id, `${name}_heap`);
  addMemberName(context, block.id, 0, name);
  decorate(context, block.id, Decoration.Block);
  add(Decoration.OffsetIdEXT, offset, "id");
  addMemoryDecorations(context, add, part.qualifier.memory & ~Memory.restrict);
  return block;
}

/** The type through which a variable sees its heap. */
export function heapView(context: Context, variable: Variable): SpvType {
  const { views } = heapsOf(context);
  let view = views.get(variable);
  if (view) return view;
  const { type, qualifier } = variable;
  const part = lowerPart(
    context,
    type,
    qualifier,
    isRowMajor(qualifier, false),
    qualifier.layout.packing ?? "scalar",
  );
  view = needsWrapper(variable) ? wrap(context, variable, part) : part.lowered;
  views.set(variable, view);
  return view;
}
