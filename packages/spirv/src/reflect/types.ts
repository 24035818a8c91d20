/** Types, with the offsets and strides that the module's decorations give them. */
import { Decoration, Op } from "../generated/enums.js";
import { enumerantName, enumerationNamed } from "../text/names.js";
import { decorationOf, integerOf, nameOf, specIdOf, type Declarations } from "./declarations.js";
import type { ReflectedImage, ReflectedMember, ReflectedType, ScalarName } from "./reflection.js";

export interface TypeTable extends Declarations {
  readonly types: Map<number, ReflectedType>;
}

const OPAQUE: ReflectedType = { kind: "opaque" };
const DIMENSIONS = ["1D", "2D", "3D", "Cube", "Rect", "Buffer", "SubpassData"];
const POINTER_BYTES = 8;

export const spell = (enumeration: string, value: number): string =>
  enumerantName(enumerationNamed(enumeration), value) ?? String(value);

export function scalarOf(type: ReflectedType): ScalarName {
  return "scalar" in type ? type.scalar : "float32";
}

export function typeOf({ types }: TypeTable, id: number): ReflectedType {
  return types.get(id) ?? OPAQUE;
}

export function builtInOf(table: TypeTable, id: number, member?: number): string | undefined {
  const builtIn = decorationOf(table, id, Decoration.BuiltIn, member);
  return builtIn === undefined ? undefined : spell("BuiltIn", builtIn);
}

/** Without any padding after the last component. */
export function sizeOf({
  type,
  matrixStride = 0,
  rowMajor,
}: Omit<ReflectedMember, "name">): number {
  switch (type.kind) {
    case "scalar":
    case "vector":
      return (Number(/\d+/.exec(type.scalar) ?? 32) / 8) * (type.kind === "vector" ? type.size : 1);
    case "matrix":
      return matrixStride * (rowMajor ? type.rows : type.columns);
    case "array":
      return (type.length ?? 0) * (type.stride ?? 0);
    case "struct":
      return type.members.reduce(
        (end, { offset = 0, size = 0 }) => Math.max(end, offset + size),
        0,
      );
    default:
      return POINTER_BYTES;
  }
}

function memberOf(
  table: TypeTable,
  struct: number,
  index: number,
  typeId: number,
): ReflectedMember {
  const decoration = (which: number): number | undefined =>
    decorationOf(table, struct, which, index);
  const matrixStride = decoration(Decoration.MatrixStride);
  const member: ReflectedMember = {
    name: nameOf(table, struct, index),
    type: typeOf(table, typeId),
    offset: decoration(Decoration.Offset),
    matrixStride,
    rowMajor:
      matrixStride === undefined ? undefined : decoration(Decoration.RowMajor) !== undefined,
    location: decoration(Decoration.Location),
    builtIn: builtInOf(table, struct, index),
  };
  return member.offset === undefined ? member : { ...member, size: sizeOf(member) };
}

function imageOf(
  table: TypeTable,
  [sampled, dimension, depth, arrayed, multisampled, , format]: number[],
): ReflectedImage {
  return {
    kind: "image",
    scalar: scalarOf(typeOf(table, sampled)),
    dimension: DIMENSIONS[dimension] ?? "TileImageDataEXT",
    format: spell("ImageFormat", format),
    arrayed: arrayed === 1,
    multisampled: multisampled === 1,
    depth: depth === 1,
  };
}

function describe(
  table: TypeTable,
  opcode: number,
  id: number,
  operands: number[],
): ReflectedType | null {
  const first = typeOf(table, operands[0]);
  const stride = decorationOf(table, id, Decoration.ArrayStride);
  switch (opcode) {
    case Op.TypeBool:
      return { kind: "scalar", scalar: "bool" };
    case Op.TypeInt:
      return { kind: "scalar", scalar: `${operands[1] ? "int" : "uint"}${operands[0]}` };
    case Op.TypeFloat:
      return { kind: "scalar", scalar: `float${operands[0]}` };
    case Op.TypeVector:
      return { kind: "vector", scalar: scalarOf(first), size: operands[1] };
    case Op.TypeMatrix:
      return {
        kind: "matrix",
        scalar: scalarOf(first),
        columns: operands[1],
        rows: first.kind === "vector" ? first.size : 1,
      };
    case Op.TypeArray:
      return {
        kind: "array",
        element: first,
        length: integerOf(table, operands[1]),
        stride,
        lengthId: specIdOf(table, operands[1]),
      };
    case Op.TypeRuntimeArray:
      return { kind: "array", element: first, length: null, stride };
    case Op.TypeStruct:
      return {
        kind: "struct",
        name: nameOf(table, id),
        members: operands.map((type, i) => memberOf(table, id, i, type)),
      };
    case Op.TypeImage:
      return imageOf(table, operands);
    case Op.TypeSampledImage:
      return first;
    default:
      return null;
  }
}

/** In the module's order, in which every type but a pointer follows its parts. */
export function readTypes(declarations: Declarations): TypeTable {
  const table: TypeTable = { ...declarations, types: new Map() };
  for (const [id, { opcode, operands }] of table.definitions) {
    if (opcode === Op.TypePointer)
      table.types.set(id, { kind: "pointer", name: nameOf(table, operands[1]) });
  }
  for (const [id, { opcode, operands }] of table.definitions) {
    const type = describe(table, opcode, id, operands);
    if (type) table.types.set(id, type);
  }
  return table;
}
