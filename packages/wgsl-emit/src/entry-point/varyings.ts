/**
 * Where the varyings travel. Each keeps its location while all fit; otherwise they are packed. The
 * fragment stage decides, as both ends must agree on types and interpolation in WebGPU.
 */
import type { ScalarKind } from "@x/intermediate";
import { range } from "../syntax/expression.js";
import { widthOf, type Leaf, type Row } from "./interface.js";

/** A location in WGSL. */
export interface Slot {
  readonly location: number;
  readonly index: number;
  readonly scalar: ScalarKind;
  readonly interpolation: string;
  width: number;
  /** The source's rows, and the component that each starts at. */
  readonly rows: { readonly row: Row; readonly offset: number }[];
}

export type Varyings = readonly Slot[];

/** A fragment stage's input that no output fits. */
export class UnfedInput extends Error {
  readonly input: Leaf;
  readonly output: Leaf | undefined;

  constructor(input: Leaf, output: Leaf | undefined) {
    super(input.name);
    this.input = input;
    this.output = output;
  }
}

export function slotOf(row: Row, location = row.location): Slot {
  const { index, scalar, interpolation } = row;
  return {
    location,
    index,
    scalar,
    interpolation,
    width: widthOf(row),
    rows: [{ row, offset: 0 }],
  };
}

export function placeVaryings(rows: readonly Row[], room: number): Slot[] {
  if (rows.every(({ location }) => location < room)) return rows.map((row) => slotOf(row));
  const slots: Slot[] = [];
  for (const row of rows.toSorted((a, b) => widthOf(b) - widthOf(a) || a.location - b.location)) {
    const fits = ({ scalar, interpolation, width }: Slot): boolean =>
      scalar === row.scalar && interpolation === row.interpolation && width + widthOf(row) <= 4;
    const slot = slots.find(fits);
    if (!slot) slots.push(slotOf(row, slots.length));
    else {
      slot.rows.push({ row, offset: slot.width });
      slot.width += widthOf(row);
    }
  }
  return slots;
}

/** Varyings meet by semantic where both have one, as in Direct3D, and otherwise by location. */
function sourceOf(read: Row, written: readonly Row[]): Row {
  const source = written.find((row) =>
    row.semantic && read.semantic ? row.semantic === read.semantic : row.location === read.location,
  );
  const covers = ({ component, type }: Leaf): boolean =>
    range(type.rows).every((i) =>
      source?.leaves.some(
        (leaf) =>
          leaf.component <= component + i && component + i < leaf.component + leaf.type.rows,
      ),
    );
  if (source?.scalar === read.scalar && read.leaves.every(covers)) return source;
  throw new UnfedInput(read.leaves[0], source?.leaves[0]);
}

/** The fragment stage's slots, filled from the vertex stage's rows, and then the rows that nothing reads. */
export function matchVaryings(read: Varyings, written: readonly Row[], room: number): Slot[] {
  const slots = read.map((slot) => ({
    ...slot,
    rows: slot.rows.map(({ row, offset }) => ({ row: sourceOf(row, written), offset })),
  }));
  const isPlaced = (row: Row): boolean =>
    slots.some(
      ({ location, rows }) => location === row.location || rows.some((each) => each.row === row),
    );
  const unread = written.filter((row) => row.location < room && !isPlaced(row));
  return [...slots, ...unread.map((row) => slotOf(row))].sort((a, b) => a.location - b.location);
}
