/** Which of Vulkan's features a block's offsets and strides need ("Offset and Stride Assignment"). */
import type { LayoutFeature, ReflectedMember, ReflectedType } from "./reflection.js";
import { sizeOf } from "./types.js";

const REGISTER_BYTES = 16;

type Placed = Omit<ReflectedMember, "name">;

interface Rules {
  /** The least alignment of an array, a matrix or a structure. */
  readonly least: number;
  /** Whether a vector may be anywhere that it does not straddle a register. */
  readonly relaxed: boolean;
}

const roundUp = (value: number, multiple: number): number => Math.ceil(value / multiple) * multiple;

function componentBytes(type: ReflectedType): number {
  return sizeOf({ type: "scalar" in type ? { kind: "scalar", scalar: type.scalar } : type });
}

function alignmentOf({ type, rowMajor }: Placed, least: number): number {
  const ofVector = (size: number): number => componentBytes(type) * (size > 2 ? 4 : size);
  switch (type.kind) {
    case "vector":
      return ofVector(type.size);
    case "matrix":
      return Math.max(least, ofVector(rowMajor ? type.columns : type.rows));
    case "array":
      return Math.max(least, alignmentOf({ type: type.element, rowMajor }, least));
    case "struct":
      return type.members.reduce(
        (most, member) => Math.max(most, alignmentOf(member, least)),
        least,
      );
    default:
      return componentBytes(type);
  }
}

function membersFit(members: readonly ReflectedMember[], rules: Rules): boolean {
  let free = 0;
  return members
    .toSorted((a, b) => (a.offset ?? 0) - (b.offset ?? 0))
    .every((member) => {
      const { type, offset = 0 } = member;
      const [start, size] = [free, extentOf(member)];
      const pads = type.kind === "array" || type.kind === "struct";
      free = pads ? roundUp(offset + size, alignmentOf(member, rules.least)) : offset + size;
      return offset >= start && fits(member, offset, rules);
    });
}

/** Up to the end of the last element. */
function extentOf(member: Placed): number {
  const { type } = member;
  if (type.kind !== "array" || !type.length) return sizeOf(member);
  return (type.length - 1) * (type.stride ?? 0) + extentOf({ ...member, type: type.element });
}

function fits(member: Placed, offset: number, rules: Rules): boolean {
  const { type, matrixStride = 0 } = member;
  if (type.kind === "vector" && rules.relaxed) {
    const [size, within] = [sizeOf(member), offset % REGISTER_BYTES];
    return offset % componentBytes(type) === 0 && (within === 0 || within + size <= REGISTER_BYTES);
  }
  const alignment = alignmentOf(member, rules.least);
  const stride = type.kind === "array" ? (type.stride ?? 0) : matrixStride;
  if (offset % alignment !== 0 || stride % alignment !== 0) return false;
  if (type.kind === "array") return fits({ ...member, type: type.element }, offset, rules);
  return type.kind !== "struct" || membersFit(type.members, rules);
}

/** Undefined where every device takes the block. */
export function layoutFeatureOf(
  block: ReflectedType,
  isUniform: boolean,
): LayoutFeature | undefined {
  if (block.kind !== "struct") return undefined;
  const least = isUniform ? REGISTER_BYTES : 1;
  if (membersFit(block.members, { least, relaxed: false })) return undefined;
  if (membersFit(block.members, { least, relaxed: true })) return "relaxedBlockLayout";
  const isStandard = isUniform && membersFit(block.members, { least: 1, relaxed: true });
  return isStandard ? "uniformBufferStandardLayout" : "scalarBlockLayout";
}
