/** Which of Vulkan's features a block's offsets and strides need ("Offset and Stride Assignment"). */
import { Decoration, Op } from "../generated/enums.js";
import { decorationOf, integerOf, type Declarations } from "./declarations.js";
import type { LayoutFeature } from "./reflection.js";

const REGISTER_BYTES = 16;
const POINTER_BYTES = 8;

/** What the rules see of a type in its place. */
interface Placed {
  readonly kind: "scalar" | "vector" | "matrix" | "array" | "struct";
  readonly offset: number;
  /** Up to the end of the last component. */
  readonly size: number;
  readonly stride: number;
  /** A vector's component, a matrix's vector, an array's element or a structure's members. */
  readonly parts: readonly Placed[];
}

interface Rules {
  /** The least alignment of an array, a matrix or a structure. */
  readonly least: number;
  /** Whether a vector may be anywhere that it does not straddle a register. */
  readonly relaxed: boolean;
}

interface Table {
  readonly declarations: Declarations;
  /** By structure, in the order of their offsets. */
  readonly members: Map<number, readonly Placed[]>;
}

const roundUp = (value: number, multiple: number): number => Math.ceil(value / multiple) * multiple;

function placed(
  kind: Placed["kind"],
  offset: number,
  size: number,
  stride: number,
  parts: readonly Placed[],
): Placed {
  return { kind, offset, size, stride, parts };
}

function vectorOf(component: Placed, count: number): Placed {
  return placed("vector", component.offset, component.size * count, 0, [component]);
}

/** `ofMember` gives the decorations of the member that has the type, or an array of it. */
function place(
  table: Table,
  id: number,
  ofMember: (decoration: number) => number | undefined,
): Placed {
  const { declarations } = table;
  const { opcode, operands } = declarations.definitions.get(id) ?? { opcode: Op.Nop, operands: [] };
  const offset = ofMember(Decoration.Offset) ?? 0;
  const first = (): Placed => place(table, operands[0], ofMember);
  switch (opcode) {
    case Op.TypeVector:
      return vectorOf(first(), operands[1]);
    case Op.TypeMatrix: {
      const { size, parts } = first();
      const [rows, columns] = [size / parts[0].size, operands[1]];
      const rowMajor = ofMember(Decoration.RowMajor) !== undefined;
      const stride = ofMember(Decoration.MatrixStride) ?? 0;
      const vector = vectorOf(parts[0], rowMajor ? columns : rows);
      const count = rowMajor ? rows : columns;
      return placed("matrix", offset, stride * count, stride, [vector]);
    }
    case Op.TypeArray:
    case Op.TypeRuntimeArray: {
      const [element, length] = [first(), integerOf(declarations, operands[1])];
      const stride = decorationOf(declarations, id, Decoration.ArrayStride) ?? 0;
      const size = length ? (length - 1) * stride + element.size : 0;
      return placed("array", offset, size, stride, [element]);
    }
    case Op.TypeStruct: {
      const parts = membersOf(table, id);
      const size = parts.reduce((end, part) => Math.max(end, part.offset + part.size), 0);
      return placed("struct", offset, size, 0, parts);
    }
    default: {
      const isNumber = opcode === Op.TypeInt || opcode === Op.TypeFloat;
      const size = isNumber ? operands[0] / 8 : POINTER_BYTES;
      return placed("scalar", offset, size, 0, []);
    }
  }
}

function membersOf(table: Table, struct: number): readonly Placed[] {
  const { declarations } = table;
  const members =
    table.members.get(struct) ??
    declarations.definitions
      .get(struct)!
      .operands.map((type, i) =>
        place(table, type, (which) => decorationOf(declarations, struct, which, i)),
      )
      .sort((a, b) => a.offset - b.offset);
  table.members.set(struct, members);
  return members;
}

function alignmentOf({ kind, size, parts }: Placed, least: number): number {
  if (kind === "scalar") return size;
  if (kind === "vector") return size > 2 * parts[0].size ? 4 * parts[0].size : size;
  return parts.reduce((most, part) => Math.max(most, alignmentOf(part, least)), least);
}

function membersFit(members: readonly Placed[], rules: Rules): boolean {
  let free = 0;
  return members.every((member) => {
    const { kind, offset, size } = member;
    const start = free;
    const pads = kind === "array" || kind === "struct";
    free = pads ? roundUp(offset + size, alignmentOf(member, rules.least)) : offset + size;
    return offset >= start && fits(member, rules);
  });
}

function fits(member: Placed, rules: Rules): boolean {
  const { kind, offset, size, stride, parts } = member;
  if (kind === "vector" && rules.relaxed) {
    const within = offset % REGISTER_BYTES;
    return offset % parts[0].size === 0 && (within === 0 || within + size <= REGISTER_BYTES);
  }
  const alignment = alignmentOf(member, rules.least);
  if (offset % alignment !== 0 || stride % alignment !== 0) return false;
  return kind === "array" ? fits(parts[0], rules) : kind !== "struct" || membersFit(parts, rules);
}

/** Undefined where every device takes the block. */
export function layoutFeatureOf(
  declarations: Declarations,
  block: number,
  isUniform: boolean,
): LayoutFeature | undefined {
  const members = membersOf({ declarations, members: new Map() }, block);
  const least = isUniform ? REGISTER_BYTES : 1;
  if (membersFit(members, { least, relaxed: false })) return undefined;
  if (membersFit(members, { least, relaxed: true })) return "relaxedBlockLayout";
  const isStandard = isUniform && membersFit(members, { least: 1, relaxed: true });
  return isStandard ? "uniformBufferStandardLayout" : "scalarBlockLayout";
}
