/** Lays out a structure's fields at the source's offsets. A member that does not fit is taken apart. */
import {
  containsType,
  extentOf,
  hasMembers,
  isNumeric,
  isRowMajor,
  isSpirvMatrix,
  roundUp,
  scalarBits,
  UINT,
  unitOffsets,
  type StructType,
  type Type,
} from "@x/intermediate";
import { lacking, type Context } from "../context.js";
import { NameSpace } from "../names.js";
import type { Field } from "../syntax/statement.js";
import { declareStructure, fieldNames, partTypes, typeText } from "../types.js";
import {
  matrixOrder,
  needStandardLayout,
  REGISTER,
  storedType,
  type Holding,
  type Stored,
  type Storing,
} from "./stored.js";

/** A member or a part of one, and the bytes from `offset` to `end` that it may take. */
interface Part {
  readonly name: string;
  readonly type: Type;
  readonly storing: Storing;
  readonly offset: number;
  readonly end: number;
  /** Between the components of a column that lies across rows. */
  readonly componentStride?: number;
}

interface Placed {
  readonly name: string;
  readonly stored: Stored;
  readonly offset: number;
}

interface Builder {
  readonly context: Context;
  readonly names: NameSpace;
  readonly placed: Placed[];
}

function memberStoring({ members }: StructType, index: number, storing: Storing): Storing {
  return {
    ...storing,
    rowMajor: storing.packing !== null && isRowMajor(members[index].qualifier, storing.rowMajor),
    atomics: storing.atomics.filter(([first]) => first === index).map((path) => path.slice(1)),
  };
}

function membersOf(context: Context, type: StructType, whole: Part): Part[] {
  const { packing, rowMajor } = whole.storing;
  const storings = type.members.map((_, i) => memberStoring(type, i, whole.storing));
  let next = 0;
  const natural = (member: Type, i: number): number => {
    const { size, alignment } = storedType(context, member, storings[i]);
    return (next = roundUp(next, alignment) + size) - size;
  };
  const offsets = packing
    ? unitOffsets(context.unit.modes, type, packing, rowMajor)
    : partTypes(type).map(natural);
  const sorted = [...new Set(offsets)].sort((a, b) => a - b);
  const ends = new Map(
    sorted.map((offset, i) => [offset, whole.offset + (sorted[i + 1] ?? Infinity)]),
  );
  return fieldNames(type).map((name, i) => ({
    name: whole.name ? `${whole.name}_${name}` : name,
    type: type.members[i].type,
    storing: storings[i],
    offset: whole.offset + offsets[i],
    end: Math.min(whole.end, ends.get(offsets[i]) ?? Infinity),
  }));
}

function partsOf(context: Context, whole: Part): Part[] {
  const { name, type, storing, offset, end } = whole;
  if (hasMembers(type)) return membersOf(context, type, whole);
  const bytes = isNumeric(type) ? scalarBits(type.scalar) / 8 : 0;
  let [stride, componentStride] = [whole.componentStride ?? bytes, undefined as number | undefined];
  if (type.kind === "array" && storing.packing)
    stride = extentOf(type, storing.packing, storing.rowMajor).stride;
  if (type.kind === "matrix") {
    const [byRows, apart] = matrixOrder(type, storing);
    [stride, componentStride] = byRows ? [bytes, apart] : [apart, undefined];
  }
  return partTypes(type).map((part, i, { length }) => ({
    name: `${name}_${type.kind === "vector" ? "xyzw"[i] : i}`,
    type: part,
    storing,
    offset: offset + i * stride,
    end: i === length - 1 || componentStride ? end : offset + (i + 1) * stride,
    componentStride,
  }));
}

function hold(builder: Builder, part: Part): Holding {
  const { context } = builder;
  const { name, type, storing, offset, end } = part;
  // An empty structure takes no room in a buffer, but WGSL's would.
  if (storing.packing && hasMembers(type) && !containsType(type, isNumeric))
    return { type, parts: partsOf(context, part).map((each) => hold(builder, each)) };
  const isAligned = ({ alignment }: Stored): boolean => offset % alignment === 0;
  let stored = storedType(context, type, storing);
  if (!isAligned(stored) && type.kind === "array")
    stored = storedType(context, type, { ...storing, isTight: true });
  const isScattered = part.componentStride && type.kind === "vector";
  if (isAligned(stored) && offset + stored.size <= end && !isScattered) {
    const field = builder.names.claim(name);
    builder.placed.push({ name: field, stored, offset });
    return { field, stored };
  }
  const parts = partsOf(context, part);
  if (parts.length === 0 && !hasMembers(type))
    lacking(context, `way to keep the member '${name}' at offset ${offset}`);
  return { type, parts: parts.map((each) => hold(builder, each)) };
}

/** Gives each field the `@size` that brings the next one to its offset. */
function spacedFields(context: Context, placed: readonly Placed[], isUniform: boolean): Field[] {
  return placed.map(({ name, stored, offset }, i) => {
    const next = placed.at(i + 1);
    const room = next ? next.offset - offset : Infinity;
    if (room < stored.size)
      lacking(context, `members that overlap, as '${name}' and '${next?.name}' do`);
    const isAggregate =
      stored.form === "sequence" ||
      stored.form === "transposed" ||
      !(
        stored.type.kind === "scalar" ||
        stored.type.kind === "vector" ||
        isSpirvMatrix(stored.type)
      );
    if (
      isUniform &&
      isAggregate &&
      (offset % REGISTER !== 0 ||
        (hasMembers(stored.type) && room < roundUp(stored.size, REGISTER)))
    )
      needStandardLayout(context);
    const isNatural = !next || roundUp(offset + stored.size, next.stored.alignment) === next.offset;
    return { attributes: isNatural ? [] : [`@size(${room})`], name, type: stored.text };
  });
}

export function storedStructure(context: Context, type: StructType, storing: Storing): Stored {
  const builder: Builder = { context, names: new NameSpace(), placed: [] };
  const whole = { name: "", type, storing, offset: 0, end: Infinity };
  const members = membersOf(context, type, whole).map((member) => hold(builder, member));
  const placed = builder.placed.toSorted((a, b) => a.offset - b.offset);
  const isInOrder =
    placed.length === members.length && placed.every((each, i) => each === builder.placed[i]);
  const start = placed.at(0)?.offset ?? 4;
  if (start > 0) {
    const padding: Stored = { type: UINT, text: "u32", size: 4, alignment: 4, form: "plain" };
    placed.unshift({ name: builder.names.claim("padding"), stored: padding, offset: 0 });
  }
  const fields = spacedFields(context, placed, storing.isUniform);
  const alignment = placed.reduce((most, { stored }) => Math.max(most, stored.alignment), 1);
  const last = placed[placed.length - 1];
  const shape = { type, size: roundUp(last.offset + last.stored.size, alignment), alignment };
  const isPlain =
    type.kind === "struct" &&
    isInOrder &&
    (start === 0 || members.length === 0) &&
    members.every(
      (holding, i) =>
        "field" in holding && holding.stored.form === "plain" && !fields[i].attributes?.length,
    );
  if (isPlain) return { ...shape, text: typeText(context, type), form: "plain" };
  const wanted = type.kind === "block" ? type.name : `${type.name}_${storing.packing ?? "shared"}`;
  return {
    ...shape,
    text: declareStructure(context, wanted, fields, type.at),
    form: "struct",
    members,
  };
}
