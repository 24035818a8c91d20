/** Sizes, alignments, strides and offsets of blocks, under each packing. */
import type { Packing, Qualifier } from "../types/qualifier.js";
import { hasMembers, isNumeric } from "../types/query.js";
import { scalarBits } from "../types/scalar.js";
import type { Member, NumericType, StructType, Type } from "../types/type.js";

/** A class, because Node 20 converts a literal's shape at each use once a size was no small integer. */
export class Extent {
  readonly size: number;
  readonly alignment: number;
  /** Between the elements of an array, or the columns or rows of a matrix; otherwise 0. */
  readonly stride: number;

  constructor(size: number, alignment: number, stride = 0) {
    this.size = size;
    this.alignment = alignment;
    this.stride = stride;
  }
}

const VEC4_BYTES = 16;
const POINTER_BYTES = 8;

interface Rules {
  /** Of arrays, matrices and structures. */
  readonly minimumAlignment: number;
  /** A vector aligns to two or four components, rather than to one. */
  readonly alignsVectors: boolean;
  /** As a member, a vector goes wherever it does not cross a 16-byte boundary. */
  readonly packsVectors: boolean;
  /** The size of an array or a structure is a multiple of its alignment. */
  readonly pads: boolean;
  /** Explicit offsets count toward the size of a block, as they always do for a structure. */
  readonly measuresOffsets: boolean;
}

const STD430: Rules = {
  minimumAlignment: 1,
  alignsVectors: true,
  packsVectors: false,
  pads: true,
  measuresOffsets: false,
};
const RELAXED: Rules = { ...STD430, packsVectors: true, measuresOffsets: true };

const RULES: Record<Packing, Rules> = {
  shared: STD430,
  packed: STD430,
  std140: { ...STD430, minimumAlignment: VEC4_BYTES },
  std430: STD430,
  scalar: { ...STD430, alignsVectors: false, pads: false },
  // DXC's defaults, for constant buffers and for the others.
  relaxed140: { ...RELAXED, minimumAlignment: VEC4_BYTES },
  relaxed430: RELAXED,
  // Direct3D's constant buffers, and its structured buffers, which are laid out as in C.
  registers: { ...RELAXED, minimumAlignment: VEC4_BYTES, alignsVectors: false, pads: false },
  natural: { ...STD430, alignsVectors: false, measuresOffsets: true },
};

export function roundUp(value: number, multiple: number): number {
  const rest = value % multiple;
  return rest === 0 ? value : value + multiple - rest;
}

/** A member's own matrix order wins over the one that it inherits. */
export function isRowMajor(qualifier: Qualifier, inherited: boolean): boolean {
  const { matrix } = qualifier.layout;
  return matrix ? matrix === "row_major" : inherited;
}

function vectorExtent(scalarBytes: number, components: number, packing: Packing): Extent {
  const aligned = !RULES[packing].alignsVectors ? 1 : components > 2 ? 4 : components;
  return new Extent(scalarBytes * components, scalarBytes * aligned);
}

function repeated(element: Extent, count: number, packing: Packing): Extent {
  const { minimumAlignment, pads } = RULES[packing];
  const alignment = Math.max(element.alignment, minimumAlignment);
  const stride = roundUp(element.size, alignment);
  return new Extent(stride * (count - 1) + (pads ? stride : element.size), alignment, stride);
}

/** SPIR-V holds a matrix of one row or column as a vector, and one of integers as an array. */
function numericExtent(type: NumericType, packing: Packing, rowMajor: boolean): Extent {
  const bytes = scalarBits(type.scalar) / 8;
  if (isSpreadMatrix(type, packing, rowMajor))
    return repeated(vectorExtent(bytes, 1, packing), type.rows * type.columns, packing);
  if (isVectorLike(type)) return vectorExtent(bytes, type.rows * type.columns, packing);

  const vector = vectorExtent(bytes, rowMajor ? type.columns : type.rows, packing);
  return repeated(vector, rowMajor ? type.rows : type.columns, packing);
}

/** Whether it is one row or column whose components each take a register, as an array's do. */
export function isSpreadMatrix(type: NumericType, packing: Packing, rowMajor: boolean): boolean {
  const [length, count] = rowMajor ? [type.columns, type.rows] : [type.rows, type.columns];
  return packing === "registers" && type.kind === "matrix" && length === 1 && count > 1;
}

function isVectorLike(type: Type): boolean {
  return isNumeric(type) && (type.rows === 1 || type.columns === 1);
}

/** The first offset from `next` that a member of this type and extent may have. */
function place(
  next: number,
  type: Type,
  { size, alignment, stride }: Extent,
  packing: Packing,
): number {
  if (!RULES[packing].packsVectors || !isNumeric(type) || stride > 0)
    return roundUp(next, alignment);
  // A vector of 64-bit components keeps the alignment that the packing gives it.
  const bytes = scalarBits(type.scalar) / 8;
  const offset = roundUp(next, bytes > 4 ? alignment : bytes);
  return (offset % VEC4_BYTES) + size > VEC4_BYTES ? roundUp(offset, VEC4_BYTES) : offset;
}

/** Appends each member's offset to `offsets`, if given. */
function structExtent(
  type: StructType,
  packing: Packing,
  rowMajor: boolean,
  offsets?: number[],
): Extent {
  const { minimumAlignment, pads } = RULES[packing];
  const measuresOffsets = RULES[packing].measuresOffsets || type.kind === "struct";
  let next = 0;
  let size = 0;
  let alignment = minimumAlignment;
  for (const member of type.members) {
    const own = memberExtent(member, packing, rowMajor);
    const offset = member.qualifier.layout.offset ?? place(next, member.type, own, packing);
    alignment = Math.max(alignment, own.alignment);
    next = measuresOffsets ? Math.max(next, offset + own.size) : offset + own.size;
    size = measuresOffsets ? next : roundUp(size, own.alignment) + own.size;
    offsets?.push(offset);
  }
  return new Extent(pads ? roundUp(size, alignment) : size, alignment);
}

export function memberExtent(member: Member, packing: Packing, rowMajor: boolean): Extent {
  return extentOf(member.type, packing, isRowMajor(member.qualifier, rowMajor));
}

/** An array without a size counts as one element. */
export function extentOf(type: Type, packing: Packing, rowMajor: boolean): Extent {
  if (isNumeric(type)) return numericExtent(type, packing, rowMajor);
  if (hasMembers(type)) return structExtent(type, packing, rowMajor);
  if (type.kind === "array") {
    return repeated(extentOf(type.element, packing, rowMajor), type.size || 1, packing);
  }
  if (type.kind === "parameterized" && type.scalar && type.parameters.length === 1) {
    return vectorExtent(scalarBits(type.scalar) / 8, type.parameters[0].value, packing);
  }
  // References, and the handles of bindless textures.
  return new Extent(POINTER_BYTES, POINTER_BYTES);
}

/** Each member's offset: its own `offset` qualifier, or the next aligned place. */
export function memberOffsets(type: StructType, packing: Packing, rowMajor: boolean): number[] {
  const offsets: number[] = [];
  structExtent(type, packing, rowMajor, offsets);
  return offsets;
}
