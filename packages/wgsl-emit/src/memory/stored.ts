/**
 * The type in which a buffer or workgroup memory holds a value. It keeps the source's offsets and
 * strides, so it may pad, transpose or take apart what WGSL would lay out in another way.
 */
import {
  extentOf,
  hasMembers,
  isNumeric,
  isSpirvMatrix,
  matrixType,
  roundUp,
  scalarBits,
  scalarType,
  vectorType,
  type NumericType,
  type Packing,
  type Type,
} from "@x/intermediate";
import { lacking, once, type Context } from "../context.js";
import { arrayText, typeText, vectorText } from "../types.js";
import { storedStructure } from "./structures.js";

export interface Shape {
  readonly type: Type;
  readonly text: string;
  readonly size: number;
  readonly alignment: number;
}

/** Where a member is: in one field, or with each of its parts somewhere else. */
export type Holding =
  | { readonly field: string; readonly stored: Stored }
  | { readonly type: Type; readonly parts: readonly Holding[] };

export type Stored = Shape &
  (
    | { readonly form: "plain" | "bool" | "atomic" }
    /** Elements, columns or components, in an array. `padded` ones stand in a structure, as `value`. */
    | { readonly form: "sequence"; readonly element: Stored; readonly padded: boolean }
    | { readonly form: "transposed"; readonly rows: Stored }
    | { readonly form: "struct"; readonly members: readonly Holding[] }
  );

export interface Storing {
  /** Null outside buffers, where there is no layout to keep. */
  readonly packing: Packing | null;
  readonly isUniform: boolean;
  readonly rowMajor: boolean;
  /** Whether vectors must align as their components do. */
  readonly isTight: boolean;
  /** The paths of members, from here on, that lead to targets of atomic operations. */
  readonly atomics: readonly (readonly number[])[];
}

export const UNPACKED: Storing = {
  packing: null,
  isUniform: false,
  rowMajor: false,
  isTight: false,
  atomics: [],
};

export const REGISTER = 16;

/** Without this, a uniform buffer aligns its arrays and structures to 16 bytes. */
export function needStandardLayout(context: Context): void {
  context.languageFeatures.add("uniform_buffer_standard_layout");
}

function paddedElement(context: Context, { text }: Stored, stride: number): string {
  return once(context, `padded ${stride} ${text}`, `Padded${stride}`, (name) => {
    const fields = [{ attributes: [`@size(${stride})`], name: "value", type: text }];
    return { kind: "struct", name, fields, at: -1 };
  });
}

/** A `stride` of 0 is WGSL's own. */
function storedSequence(
  context: Context,
  type: Type,
  part: Type,
  count: number,
  given: number,
  storing: Storing,
): Stored {
  const fits = ({ size, alignment }: Stored): boolean =>
    given === 0 || (given >= size && given % alignment === 0);
  let element = storedType(context, part, storing);
  if (!fits(element)) element = storedType(context, part, { ...storing, isTight: true });
  if (!fits(element)) lacking(context, `arrays of ${element.text} with a stride of ${given} bytes`);
  const natural = roundUp(element.size, element.alignment);
  const stride = given || natural;
  const padded = stride !== natural;
  const shape = { type, size: stride * Math.max(count, 1), alignment: element.alignment };
  const isPlain = !padded && element.form === "plain" && type.kind !== "vector";
  if (isPlain && isSpirvMatrix(type))
    return { ...shape, text: typeText(context, type), form: "plain" };
  if (storing.isUniform && stride % REGISTER !== 0) needStandardLayout(context);
  const text = arrayText(padded ? paddedElement(context, element, stride) : element.text, count);
  return isPlain
    ? { ...shape, text, form: "plain" }
    : { ...shape, text, form: "sequence", element, padded };
}

/** Whether a matrix lies row by row, and how far apart its rows or columns are. 0 if it has one. */
export function matrixOrder(
  type: NumericType,
  { packing, rowMajor }: Storing,
): [byRows: boolean, stride: number] {
  if (!packing) return [false, 0];
  const { stride } = extentOf(type, packing, rowMajor);
  if (type.rows > 1 && type.columns > 1) return [rowMajor, stride];
  return [(stride === 0 ? type.columns : type.rows) > 1, stride];
}

function storedMatrix(context: Context, type: NumericType, storing: Storing): Stored {
  const [byRows, stride] = matrixOrder(type, storing);
  const held = byRows ? matrixType(type.scalar, type.rows, type.columns) : type;
  const rows = storedSequence(
    context,
    held,
    vectorType(held.scalar, held.rows),
    held.columns,
    stride,
    storing,
  );
  return byRows
    ? {
        type,
        text: rows.text,
        size: rows.size,
        alignment: rows.alignment,
        form: "transposed",
        rows,
      }
    : rows;
}

function storedVector(context: Context, type: NumericType, storing: Storing): Stored {
  const { scalar, rows } = type;
  const isAtomic = storing.atomics.length > 0;
  const bytes = scalarBits(scalar) / 8;
  const shape = { type, size: bytes * rows, alignment: bytes * (rows === 3 ? 4 : rows) };
  const text = typeText(context, type);
  if (rows > 1 && (isAtomic || storing.isTight))
    return storedSequence(context, type, scalarType(scalar), rows, 0, storing);
  if (isAtomic && bytes !== 4) lacking(context, `atomic operations on ${text}`);
  // A float is held as its bits.
  if (isAtomic)
    return { ...shape, text: `atomic<${scalar === "int" ? "i32" : "u32"}>`, form: "atomic" };
  if (scalar === "bool" && storing.packing)
    return { ...shape, text: vectorText(context, "uint", rows), form: "bool" };
  return { ...shape, text, form: "plain" };
}

export function storedType(context: Context, type: Type, storing: Storing): Stored {
  if (isNumeric(type))
    return (type.kind === "matrix" ? storedMatrix : storedVector)(context, type, storing);
  const { packing, isUniform, rowMajor } = storing;
  if (type.kind === "array") {
    if (type.size === 0 && (isUniform || !packing))
      lacking(context, "arrays without a size outside a storage buffer");
    return storedSequence(
      context,
      type,
      type.element,
      type.size,
      packing ? extentOf(type, packing, rowMajor).stride : 0,
      storing,
    );
  }
  if (!hasMembers(type)) return lacking(context, `way to store a ${typeText(context, type)}`);
  const known = context.storedTypes.get(type) ?? new Map<string, Stored>();
  const key = JSON.stringify(storing);
  const stored = known.get(key) ?? storedStructure(context, type, storing);
  context.storedTypes.set(type, known.set(key, stored));
  return stored;
}
