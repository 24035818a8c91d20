/** A text that is put together from parts of files, and still knows where each came from. */
import {
  createSourceTable,
  lastAtMost,
  locate,
  type Diagnostic,
  type Place,
  type Point,
} from "@x/diagnostics";
import type { ShaderFile } from "../files.js";

export interface Piece {
  readonly text: string;
  readonly file: ShaderFile;
  readonly offset: number;
  /** In no file: all of it counts as standing at `offset`. */
  readonly isAdded?: boolean;
}

export const textOf = (pieces: readonly Piece[]): string => pieces.map(({ text }) => text).join("");

export function slicePiece(piece: Piece, start: number, end?: number): Piece {
  return { ...piece, text: piece.text.slice(start, end), offset: piece.offset + start };
}

/** Without the white space at either end. */
export function trim(pieces: readonly Piece[]): Piece[] {
  const hasInk = ({ text }: Piece): boolean => /\S/.test(text);
  const kept = pieces.slice(pieces.findIndex(hasInk), pieces.findLastIndex(hasInk) + 1);
  const last = kept.length - 1;
  if (last < 0) return kept;
  kept[0] = slicePiece(kept[0], kept[0].text.search(/\S/));
  kept[last] = slicePiece(kept[last], 0, kept[last].text.trimEnd().length);
  return kept;
}

/** With at most one empty line in a row, as comments leave many. */
export function closeGaps(pieces: readonly Piece[]): Piece[] {
  let lineEnds = 0;
  return pieces.flatMap((piece) =>
    Array.from(piece.text.matchAll(/\n|[^\n]+(?:\n[^\n]+)*/g)).flatMap(({ 0: text, index }) => {
      lineEnds = text === "\n" ? lineEnds + 1 : 0;
      return lineEnds > 2 ? [] : slicePiece(piece, index, index + text.length);
    }),
  );
}

export function placeIn({ name, text }: ShaderFile, start: number, end: number): Place {
  const sources = createSourceTable(name, text);
  const pointAt = (offset: number): Point => {
    const { line = 0, column = 0 } = locate(sources, offset) ?? {};
    return { offset, line, column };
  };
  return { file: name, start: pointAt(start), end: pointAt(end) };
}

/** Moves what was said of the joined text, under the name `file`, to the files that it came from. */
export function traceBack(
  diagnostics: readonly Diagnostic[],
  pieces: readonly Piece[],
  file: string,
): Diagnostic[] {
  let length = 0;
  const starts = pieces.map(({ text }) => (length += text.length) - text.length);
  function origin(place: Place): Place {
    const index = lastAtMost(starts, place.start.offset, (start) => start);
    if (place.file !== file || place.start.line === 0 || index < 0) return place;
    const piece = pieces[index];
    const offsetOf = ({ offset }: Point): number =>
      piece.offset + (piece.isAdded ? 0 : Math.min(offset - starts[index], piece.text.length));
    return placeIn(piece.file, offsetOf(place.start), offsetOf(place.end));
  }
  return diagnostics.map((diagnostic) => ({
    ...diagnostic,
    ...origin(diagnostic),
    notes: diagnostic.notes.map((note) => ({ ...note, place: note.place && origin(note.place) })),
  }));
}
