/**
 * HLSL's packing, as glslang's `--hlsl-offsets` has it. It moves members closer together, and
 * leaves the sizes of structures and the strides of arrays as std140 or std430 gives them.
 */
import type { Modes } from "../modes.js";
import type { Packing } from "../types/qualifier.js";
import { innermostElement, isNumeric } from "../types/query.js";
import { scalarBits } from "../types/scalar.js";
import type { StructType, Type } from "../types/type.js";
import { extentOf, isRowMajor, memberOffsets, roundUp } from "./block-layout.js";

const REGISTER_BYTES = 16;

/** The bytes that the last vector of an array or a matrix leaves free in its register. */
function tailPadding(type: Type, rowMajor: boolean): number {
  const element = innermostElement(type);
  if (!isNumeric(element) || (type === element && type.kind !== "matrix")) return 0;
  // A matrix of one row or column is a vector in SPIR-V.
  if (element.kind === "matrix" && (element.rows === 1 || element.columns === 1)) return 0;
  const byRows = element.kind === "matrix" && rowMajor;
  const components = byRows ? element.columns : element.rows;
  const bytes = (components * scalarBits(element.scalar)) / 8;
  return roundUp(bytes, REGISTER_BYTES) - bytes;
}

/** A vector aligns as its components do, but may not cross into another register. */
function placeVector(next: number, size: number, componentBytes: number): number {
  const offset = roundUp(next, componentBytes);
  const crosses = (offset % REGISTER_BYTES) + size > REGISTER_BYTES;
  return crosses ? roundUp(offset, REGISTER_BYTES) : offset;
}

function hlslOffsets(type: StructType, packing: Packing, inherited: boolean): number[] {
  let next = 0;
  return type.members.map(({ type: member, qualifier }) => {
    const rowMajor = isRowMajor(qualifier, inherited);
    const { size, alignment } = extentOf(member, packing, rowMajor);
    const componentBytes = member.kind === "vector" ? scalarBits(member.scalar) / 8 : Infinity;
    const from = qualifier.layout.offset ?? next;
    const offset =
      componentBytes <= 4 ? placeVector(from, size, componentBytes) : roundUp(from, alignment);
    next = offset + size - (packing === "std140" ? tailPadding(member, rowMajor) : 0);
    return offset;
  });
}

/** The offsets that a unit's SPIR-V has. The block of loose HLSL uniforms keeps GLSL's. */
export function unitOffsets(
  modes: Modes,
  type: StructType,
  packing: Packing,
  rowMajor: boolean,
): number[] {
  const packsAsHlsl = modes.hlslOffsets && packing !== "scalar" && type.role !== "globals";
  return (packsAsHlsl ? hlslOffsets : memberOffsets)(type, packing, rowMajor);
}
