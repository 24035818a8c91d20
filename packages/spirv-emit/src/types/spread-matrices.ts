/**
 * Direct3D packs some matrices in ways that OpTypeMatrix cannot describe. A buffer holds those as
 * arrays, and a load or a store converts them.
 */
import {
  extentOf,
  innermostElement,
  isSpirvMatrix,
  isSpreadMatrix,
  roundUp,
  scalarOrVectorType,
  withLayout,
  type Member,
  type NumericType,
  type Packing,
  type Qualifier,
  type Type,
} from "@x/intermediate";
import { Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { constantUint, type SpvType, typeSized } from "../module/index.js";
import { lowerLaidOut, withStride } from "./lower.js";

const spreadMembers = new WeakSet<Qualifier>();

export function isOverlapped(qualifier: Qualifier): boolean {
  return spreadMembers.has(qualifier);
}

/** Whether a value ends in a matrix that is stored by columns. */
function endsInColumns(type: Type, order: string | undefined): boolean {
  const element = innermostElement(type);
  const last = element.kind === "struct" && element.members.at(-1);
  if (last) return endsInColumns(last.type, last.qualifier.layout.matrix ?? order);
  return order === "column_major" && isSpirvMatrix(element);
}

/**
 * The qualifier of a member, marked if it ends in a matrix whose last column shares a register with
 * the next member: SPIR-V counts that column's padding as part of a matrix, but not of an array.
 */
export function markIfOverlapped(
  { type }: Member,
  qualifier: Qualifier,
  packing: Packing,
  room: number,
): Qualifier {
  const { matrix } = qualifier.layout;
  if (!endsInColumns(type, matrix)) return qualifier;
  const { size, alignment } = extentOf(type, packing, matrix === "row_major");
  if (room < 0 || room >= roundUp(size, alignment)) return qualifier;
  const isMatrix = innermostElement(type).kind === "matrix";
  const marked = { ...withLayout(qualifier, { matrix: isMatrix ? undefined : matrix }) };
  spreadMembers.add(marked);
  return marked;
}

/** Null for a type that needs no such treatment. */
export function lowerSpreadMatrix(
  context: Context,
  type: NumericType,
  qualifier: Qualifier,
  packing: Packing,
): SpvType | null {
  const rowMajor = qualifier.layout.matrix === "row_major";
  const isThin = isSpreadMatrix(type, packing, rowMajor);
  if (!isThin && !(type.kind === "matrix" && spreadMembers.has(qualifier))) return null;
  const [length, count] = isThin ? [1, type.rows * type.columns] : [type.rows, type.columns];
  const element = lowerLaidOut(
    context,
    scalarOrVectorType(type.scalar, length),
    qualifier,
    packing,
    false,
  );
  const array = typeSized(
    context,
    Op.TypeArray,
    element,
    constantUint(context, count),
    count,
    true,
  );
  context.hasSpreadMatrices = true;
  return withStride(context, array, extentOf(type, packing, rowMajor).stride);
}
