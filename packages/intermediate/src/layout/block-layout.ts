/** Sizes, alignments, strides and offsets of std140, std430 and scalar blocks. */
import type { Packing, Qualifier } from "../types/qualifier.js";
import { hasMembers, isNumeric } from "../types/query.js";
import { scalarBits } from "../types/scalar.js";
import type { Member, NumericType, StructType, Type } from "../types/type.js";

export interface Extent {
  readonly size: number;
  readonly alignment: number;
  /** Between the elements of an array, or the columns or rows of a matrix; otherwise 0. */
  readonly stride: number;
}

const VEC4_BYTES = 16;
const POINTER: Extent = { size: 8, alignment: 8, stride: 0 };

export function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple;
}

/** A member's own matrix order wins over the one that it inherits. */
export function isRowMajor(qualifier: Qualifier, inherited: boolean): boolean {
  const { matrix } = qualifier.layout;
  return matrix ? matrix === "row_major" : inherited;
}

function vectorExtent(scalarBytes: number, components: number, packing: Packing): Extent {
  const aligned = packing === "scalar" ? 1 : components > 2 ? 4 : components;
  return { size: scalarBytes * components, alignment: scalarBytes * aligned, stride: 0 };
}

function repeated(element: Extent, count: number, packing: Packing): Extent {
  const alignment = Math.max(element.alignment, packing === "std140" ? VEC4_BYTES : 1);
  const stride = roundUp(element.size, alignment);
  // Scalar layout leaves no padding after the last element.
  const size = stride * (count - 1) + (packing === "scalar" ? element.size : stride);
  return { size, alignment, stride };
}

function numericExtent(type: NumericType, packing: Packing, rowMajor: boolean): Extent {
  const bytes = scalarBits(type.scalar) / 8;
  if (type.kind !== "matrix") return vectorExtent(bytes, type.rows, packing);
  const vector = vectorExtent(bytes, rowMajor ? type.columns : type.rows, packing);
  return repeated(vector, rowMajor ? type.rows : type.columns, packing);
}

function structExtent(type: StructType, packing: Packing, rowMajor: boolean): Extent {
  let size = 0;
  let alignment = packing === "std140" ? VEC4_BYTES : 1;
  for (const member of type.members) {
    const extent = memberExtent(member, packing, rowMajor);
    alignment = Math.max(alignment, extent.alignment);
    size = roundUp(size, extent.alignment) + extent.size;
  }
  return { size: packing === "scalar" ? size : roundUp(size, alignment), alignment, stride: 0 };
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
  return POINTER;
}

/** Each member's offset: its own `offset` qualifier, or the next aligned place. */
export function memberOffsets(type: StructType, packing: Packing, rowMajor: boolean): number[] {
  let next = 0;
  return type.members.map((member) => {
    const { size, alignment } = memberExtent(member, packing, rowMajor);
    const offset = member.qualifier.layout.offset ?? roundUp(next, alignment);
    next = offset + size;
    return offset;
  });
}
