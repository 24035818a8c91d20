/**
 * SPIR-V has no matrices of integers or booleans, so they are arrays of vectors, which no decoration
 * can give an order. A buffer that has the other order holds the transpose. An element is then
 * reached by its indexes in reverse, and a row component by component.
 */
import {
  extentOf,
  isSpirvMatrix,
  vectorType,
  type NumericType,
  type Packing,
  type Qualifier,
} from "@x/intermediate";
import { Op } from "@x/spirv/encoding";
import { Context } from "../context.js";
import { convertLayout } from "../expressions/copy.js";
import { copyPlace, type Place } from "../expressions/place.js";
import { constantUint } from "../module/constants.js";
import { emit, emitComposite } from "../module/instructions.js";
import { typeOf, type Id } from "../module/module.js";
import {
  constituentType,
  isVectorType,
  typeSized,
  typeVector,
  type SpvType,
} from "../module/types.js";
import { lowerLaidOut, withStride } from "./lower.js";

const transposedTypes = new WeakSet<SpvType>();

export function isTransposed(type: SpvType): boolean {
  return transposedTypes.has(type);
}

/** Null for a type that needs no such treatment. */
export function lowerTransposedMatrix(
  context: Context,
  type: NumericType,
  qualifier: Qualifier,
  packing: Packing,
): SpvType | null {
  const { scalar, rows, columns } = type;
  if (qualifier.layout.matrix !== "row_major" || rows === 1 || columns === 1 || isSpirvMatrix(type))
    return null;
  const line = lowerLaidOut(context, vectorType(scalar, columns), qualifier, packing, false);
  const array = typeSized(context, Op.TypeArray, line, constantUint(context, rows), rows, true);
  transposedTypes.add(array);
  context.hasSpreadMatrices = true;
  return withStride(context, array, extentOf(type, packing, true).stride);
}

/** A matrix as `type` holds it, where exactly one of its own type and that is transposed. */
export function transposeTo(context: Context, value: Id, type: SpvType): Id {
  const from = typeOf(context, value);
  const line = constituentType(type, 0);
  const unconverted = typeVector(context, from.scalar, from.count);
  const lines = Array.from({ length: type.count }, (_, i) => {
    const parts = Array.from({ length: from.count }, (_, j) =>
      emit(context, Op.CompositeExtract, from.scalar, [value, j, i]),
    );
    return convertLayout(context, emitComposite(context, unconverted, parts), line);
  });
  return emitComposite(context, type, lines);
}

/** Steps from a transposed matrix to one of its rows, whose index is applied last. */
export function stepToRow(context: Context, place: Place, row: Id): void {
  place.row = row;
  place.type = typeVector(context, place.type.scalar, place.type.count);
}

/** The places of the components of a row that is wanted as a vector; otherwise null. */
export function componentsOfRow(
  place: Place,
  components: readonly number[] | null,
): Place[] | null {
  if (!place.row || place.component || place.swizzle?.length === 1 || !isVectorType(place.type))
    return null;
  return (components ?? Array.from({ length: place.type.count }, (_, i) => i)).map((component) => {
    const part = copyPlace(place);
    part.swizzle = [component];
    return part;
  });
}
