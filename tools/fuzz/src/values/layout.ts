/** Where the scalars of a buffer lie, by the rules of std140 and std430 and HLSL's changes to them. */
import { partsOf, scalarsOf, vector, type Type, type Variable } from "./syntax.js";

export interface Layout {
  /** Arrays, matrices and structures are aligned to four words. */
  readonly std140?: boolean;
  /** Everything is aligned to one word. */
  readonly scalar?: boolean;
  /** The vectors that indexing a matrix gives lie across those in memory. */
  readonly transposed?: boolean;
  /** A vector starts at any word, unless it would then straddle four. */
  readonly packsVectors?: boolean;
  /** An array or a matrix ends with its last scalar. */
  readonly packsEnds?: boolean;
  /** A structure takes the room that it would without any packing. */
  readonly plainSizes?: boolean;
}

/** In words. */
interface Shape {
  offsets: number[];
  size: number;
  alignment: number;
}

const roundUp = (offset: number, alignment: number) => Math.ceil(offset / alignment) * alignment;

function shapeOf(type: Type, layout: Layout): Shape {
  const { length } = type;
  if (type.kind === "vector")
    return {
      offsets: [0, 1, 2, 3].slice(0, length),
      size: length,
      alignment: layout.scalar ? 1 : length > 2 ? 4 : length,
    };
  if (type.kind === "struct") return structureShape(partsOf(type), layout);
  const isTransposed = type.kind === "matrix" && layout.transposed;
  const count = isTransposed ? type.element.length : length;
  const element = shapeOf(isTransposed ? vector("float", length) : type.element, layout);
  const alignment = layout.std140 ? 4 : element.alignment;
  const stride = roundUp(element.size, alignment);
  const starts = Array.from({ length: count }, (_, at) => at * stride);
  const offsets = isTransposed
    ? element.offsets.flatMap((offset) => starts.map((start) => start + offset))
    : starts.flatMap((start) => element.offsets.map((offset) => start + offset));
  const size = stride * (count - 1) + (layout.packsEnds ? element.size : stride);
  return { offsets, size, alignment };
}

function structureShape(members: Type[], layout: Layout): Shape {
  const offsets: number[] = [];
  let end = 0;
  let alignment = layout.std140 ? 4 : 1;
  for (const member of members) {
    const shape = shapeOf(member, layout);
    let start = roundUp(end, shape.alignment);
    if (member.kind === "vector" && layout.packsVectors)
      start = (end % 4) + shape.size > 4 ? roundUp(end, 4) : end;
    offsets.push(...shape.offsets.map((offset) => start + offset));
    end = start + shape.size;
    alignment = Math.max(alignment, shape.alignment);
  }
  const plain = { std140: layout.std140, transposed: layout.transposed };
  const size = layout.plainSizes ? structureShape(members, plain).size : roundUp(end, alignment);
  return { offsets, size, alignment };
}

/** Padding holds this, and must still hold it afterwards. */
const PADDING = 0x7e57ab1e;

export function pack(members: Variable[], values: number[][], layout: Layout): Uint32Array {
  const types = members.map(({ type }) => type);
  const { offsets, size } = structureShape(types, layout);
  const words = new Uint32Array(roundUp(size, 4) + 4).fill(PADDING);
  const floats = new Float32Array(words.buffer);
  const scalars = types.flatMap(scalarsOf);
  for (const [at, value] of values.flat().entries())
    (scalars[at] === "float" ? floats : words)[offsets[at]] = value;
  return words;
}

const NEGATIVE_ZERO = 0x80000000;

/** Devices may lose the sign of a zero. */
export const holdsSame = (actual: Uint32Array, expected: Uint32Array): boolean =>
  expected.every(
    (word, at) =>
      word === actual[at] ||
      ((word === 0 || word === NEGATIVE_ZERO) && (actual[at] ^ word) >>> 0 === NEGATIVE_ZERO),
  );
