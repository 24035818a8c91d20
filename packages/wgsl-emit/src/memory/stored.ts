/**
 * The type in which a buffer or workgroup memory holds a value. It keeps the source's offsets and
 * strides, so it may pad, widen or split what WGSL would lay out in another way.
 */
import {
  extentOf,
  hasMembers,
  isNumeric,
  isRowMajor,
  roundUp,
  unitOffsets,
  type ArrayType,
  type NumericType,
  type Packing,
  type StructType,
  type Type,
} from "@x/intermediate";
import { range } from "../code.js";
import { lacking, once, type Context } from "../context.js";
import {
  arrayText,
  declareStructure,
  fieldNames,
  scalarText,
  typeText,
  vectorText,
} from "../types.js";

interface Shape {
  readonly type: Type;
  readonly text: string;
  readonly size: number;
  readonly alignment: number;
}

export type Stored = Shape &
  (
    | { readonly form: "plain" | "bool" | "atomic" }
    /** A vector that is not aligned, as one member for each component: `name_x`, `name_y`. */
    | { readonly form: "split" }
    /** A vector or matrix that is packed tighter than WGSL allows, as an array of its components. */
    | { readonly form: "flat"; readonly transposed: boolean }
    /** `widened` vectors have four components, of which two count. */
    | { readonly form: "matrix"; readonly transposed: boolean; readonly widened: boolean }
    /** `padded` elements stand in a structure, as its member `value`. */
    | { readonly form: "array"; readonly element: Stored; readonly padded: boolean }
    | { readonly form: "struct"; readonly members: readonly Stored[] }
  );

export interface Storing {
  /** Null in workgroup memory, which has no layout to keep. */
  readonly packing: Packing | null;
  readonly isUniform: boolean;
  readonly rowMajor: boolean;
  readonly isAtomic: boolean;
}

const WORD = 4;
const REGISTER = 16;

const vectorAlignment = (components: number): number => WORD * (components === 3 ? 4 : components);

function storedFlat(context: Context, type: NumericType, transposed: boolean): Stored {
  const count = type.rows * type.columns;
  const text = `array<${scalarText(context, type.scalar)}, ${count}>`;
  return { type, text, size: WORD * count, alignment: WORD, form: "flat", transposed };
}

/** Whether the packing lets vectors lie at any multiple of four bytes, in a storage buffer. */
function packsTightly({ packing, isUniform }: Storing): boolean {
  return !isUniform && (packing === "scalar" || packing === "natural");
}

function storedMatrix(context: Context, type: NumericType, storing: Storing): Stored {
  const { packing, rowMajor } = storing;
  const text = typeText(context, type);
  if (packsTightly(storing)) return storedFlat(context, type, rowMajor);
  const [count, length] = rowMajor ? [type.rows, type.columns] : [type.columns, type.rows];
  const stride = packing ? extentOf(type, packing, rowMajor).stride : vectorAlignment(length);
  const widened = stride !== vectorAlignment(length);
  if (widened && stride !== REGISTER) lacking(context, `matrices with a stride of ${stride} bytes`);
  const shape = { type, size: count * stride, alignment: stride };
  if (!widened && !rowMajor) return { ...shape, text, form: "plain" };
  return {
    ...shape,
    text: `mat${count}x${widened ? 4 : length}f`,
    form: "matrix",
    transposed: rowMajor,
    widened,
  };
}

function storedNumeric(context: Context, type: NumericType, storing: Storing): Stored {
  if (type.kind === "matrix") return storedMatrix(context, type, storing);
  const shape = { type, size: WORD * type.rows, alignment: vectorAlignment(type.rows) };
  if (storing.isAtomic) {
    if (type.rows > 1 || type.scalar === "float")
      lacking(context, "atomic operations on floats or on components of vectors");
    return { ...shape, text: `atomic<${scalarText(context, type.scalar)}>`, form: "atomic" };
  }
  if (type.scalar === "bool" && storing.packing)
    return { ...shape, text: vectorText(context, "uint", type.rows), form: "bool" };
  if (type.rows > 1 && packsTightly(storing)) return storedFlat(context, type, false);
  return { ...shape, text: typeText(context, type), form: "plain" };
}

function paddedElement(context: Context, element: Stored, stride: number): string {
  const wanted = `Padded${stride}_${element.text.replace(/\W+/g, "")}`;
  return once(context, `padded ${stride} ${element.text}`, wanted, (name) => {
    context.structures.push(`struct ${name} {\n  @size(${stride}) value: ${element.text},\n}`);
  });
}

function storedArray(context: Context, type: ArrayType, storing: Storing): Stored {
  const element = storedType(context, type.element, storing);
  const natural = roundUp(element.size, element.alignment);
  const stride = storing.packing
    ? extentOf(type, storing.packing, storing.rowMajor).stride
    : natural;
  if (stride < natural || stride % (storing.isUniform ? REGISTER : element.alignment) !== 0) {
    lacking(
      context,
      `${storing.isUniform ? "uniform " : ""}arrays of ${element.text} with a stride of ${stride} bytes`,
    );
  }
  if (type.size === 0 && storing.isUniform)
    lacking(context, "arrays without a size in a uniform buffer");
  const padded = stride !== natural;
  const text = arrayText(
    context,
    type,
    padded ? paddedElement(context, element, stride) : element.text,
  );
  const shape = { type, text, size: stride * Math.max(type.size, 1), alignment: element.alignment };
  return !padded && element.form === "plain"
    ? { ...shape, form: "plain" }
    : { ...shape, form: "array", element, padded };
}

/** One member of a WGSL structure. */
interface Field {
  readonly name: string;
  readonly shape: Shape;
  readonly offset: number;
}

function fieldsOf(context: Context, name: string, stored: Stored, offset: number): Field[] {
  if (stored.form !== "split" || !isNumeric(stored.type)) return [{ name, shape: stored, offset }];
  const shape = {
    type: stored.type,
    text: scalarText(context, stored.type.scalar),
    size: WORD,
    alignment: WORD,
  };
  return range(stored.type.rows).map((i) => ({
    name: `${name}_${"xyzw"[i]}`,
    shape,
    offset: offset + WORD * i,
  }));
}

/** Gives each field the `@size` that brings the next one to its offset. */
function spacedFields(context: Context, fields: readonly Field[], isUniform: boolean): string[] {
  return fields.map(({ name, shape, offset }, i) => {
    const next = fields.at(i + 1);
    const isAggregate = isUniform && !isNumeric(shape.type);
    const room = next ? next.offset - offset : Infinity;
    const fits =
      offset % (isAggregate ? REGISTER : shape.alignment) === 0 &&
      room >= roundUp(shape.size, isAggregate ? REGISTER : 1);
    if (!fits) lacking(context, `way to keep the member '${name}' at offset ${offset}`);
    const isNatural = !next || roundUp(offset + shape.size, next.shape.alignment) === next.offset;
    return `${isNatural ? "" : `@size(${room}) `}${name}: ${shape.text}`;
  });
}

function naturalOffsets(members: readonly Stored[]): number[] {
  let end = 0;
  return members.map(({ size, alignment }) => (end = roundUp(end, alignment) + size) - size);
}

function storedStructure(context: Context, type: StructType, storing: Storing): Stored {
  const whole = type.members.map((member) =>
    storedType(context, member.type, {
      ...storing,
      rowMajor: storing.packing !== null && isRowMajor(member.qualifier, storing.rowMajor),
      isAtomic: context.usage.atomic.has(member),
    }),
  );
  const offsets = storing.packing
    ? unitOffsets(context.unit.modes, type, storing.packing, storing.rowMajor)
    : naturalOffsets(whole);
  const members = whole.map((member, i): Stored => {
    const isSplit =
      member.type.kind === "vector" &&
      member.form === "plain" &&
      offsets[i] % member.alignment !== 0;
    return isSplit ? { ...member, form: "split" } : member;
  });
  const fields = fieldNames(type).flatMap((name, i) =>
    fieldsOf(context, name, members[i], offsets[i]),
  );
  fields.sort((a, b) => a.offset - b.offset);
  if (fields.length === 0) lacking(context, "empty structures in buffers");
  if (fields[0].offset > 0)
    fields.unshift({
      name: "_padding",
      shape: { ...fields[0].shape, text: "u32", size: WORD, alignment: WORD },
      offset: 0,
    });
  if (new Set(fields.map(({ name }) => name)).size < fields.length)
    lacking(context, `way to lay out '${type.name}'`);

  const lines = spacedFields(context, fields, storing.isUniform);
  const alignment = fields.reduce((most, { shape }) => Math.max(most, shape.alignment), WORD);
  const last = fields[fields.length - 1];
  const shape = { type, size: roundUp(last.offset + last.shape.size, alignment), alignment };
  const isPlain = members.every(
    ({ form }, i) => form === "plain" && lines[i].startsWith(`${fieldNames(type)[i]}:`),
  );
  if (isPlain && type.kind === "struct")
    return { ...shape, text: typeText(context, type), form: "plain" };
  const wanted = type.kind === "block" ? type.name : `${type.name}_${storing.packing ?? "shared"}`;
  return { ...shape, text: declareStructure(context, wanted, lines), form: "struct", members };
}

export function storedType(context: Context, type: Type, storing: Storing): Stored {
  if (isNumeric(type)) return storedNumeric(context, type, storing);
  if (type.kind === "array") return storedArray(context, type, storing);
  if (!hasMembers(type)) return lacking(context, `way to store a ${typeText(context, type)}`);
  const known = context.storedTypes.get(type) ?? new Map<string, Stored>();
  context.storedTypes.set(type, known);
  const key = `${storing.packing} ${storing.isUniform} ${storing.rowMajor}`;
  const stored = known.get(key) ?? storedStructure(context, type, storing);
  known.set(key, stored);
  return stored;
}
