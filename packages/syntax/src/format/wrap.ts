/** Breaks the lines that are too long, at the loosest places that they have. */
import { isCode } from "../text/lexemes.js";
import { widthOf } from "./layout.js";
import type { Style } from "./options.js";
import { type Piece } from "./pieces.js";

/** A break that leaves less than this on its line, or gains less, is not worth making. */
const LEAST_GAIN = 8;

export function splitLines(pieces: readonly Piece[]): Piece[][] {
  const lines: Piece[][] = [];
  for (const piece of pieces) {
    if (piece.breaks > 0 || lines.length === 0) lines.push([]);
    lines[lines.length - 1].push(piece);
  }
  return lines;
}

function wrapLine(line: readonly Piece[], style: Style): void {
  const { lineWidth } = style;
  const end = line.findLast(isCode)?.end ?? 0;
  if (end <= lineWidth || line.some(({ frozen }) => frozen)) return;
  const indent = widthOf(line[0].lead, style);
  const startOf = (piece: Piece): number => piece.end - piece.text.length;
  const places = line
    .slice(1)
    .filter(
      (piece) =>
        piece.cost < Infinity && (piece.cost === 0 || startOf(piece) - indent >= LEAST_GAIN),
    );
  if (!places.some((piece) => startOf(piece) <= lineWidth + 1)) return;
  const cost = places.reduce((least, piece) => Math.min(least, piece.cost), Infinity);
  const cheapest = places.filter((piece) => piece.cost <= cost);
  const first = cheapest.findLast((piece) => startOf(piece) <= lineWidth + 1) ?? cheapest[0];
  // Both branches of a choice get a line.
  const choice = cheapest.find((piece) => piece.text === "?" && piece.end <= first.end);
  if (cost === 0 || choice) (choice ?? cheapest[0]).breaks = 1;
  if (cost === 0) return;
  first.breaks = 1;
  // The next round knows the indentation of the rest. A very long list cannot wait for it.
  if (end < 8 * lineWidth) return;
  const room = Math.max(
    lineWidth - Math.max(startOf(cheapest[0]), indent + style.indentSize),
    lineWidth * 0.4,
  );
  let from = startOf(first);
  for (const [index, piece] of cheapest.entries()) {
    const next = cheapest.at(index + 1);
    if (startOf(piece) <= from || (next ? startOf(next) : end) - from <= room) continue;
    piece.breaks = 1;
    from = startOf(piece);
  }
}

export function wrapLines(pieces: readonly Piece[], style: Style): void {
  for (const line of splitLines(pieces)) wrapLine(line, style);
}
