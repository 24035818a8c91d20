/** The formatter of both languages. It changes white space only, and reads any text. */
import { Layout } from "./layout.js";
import type { FormatLanguage, FormatOptions, Style } from "./options.js";
import { readPieces, type Piece } from "./pieces.js";
import { splitLines, wrapLines } from "./wrap.js";

/** A break changes the indentation after it, which may call for another. */
const ROUNDS = 32;

function settle(pieces: readonly Piece[], style: Style): void {
  for (let round = 0; round < ROUNDS; round++) {
    const before = pieces.map(({ breaks }) => breaks);
    new Layout(pieces, style).run();
    if (!style.keepLines && round < ROUNDS - 1) wrapLines(pieces, style);
    if (pieces.every(({ breaks }, index) => breaks === before[index])) return;
  }
}

function trailingComment(line: readonly Piece[]): Piece | null {
  const last = line[line.length - 1];
  return line.length > 1 && last.kind === "comment" && !last.frozen && !last.text.includes("\n")
    ? last
    : null;
}

/** Comments at the ends of neighbouring lines start in one column. */
function alignComments(lines: readonly Piece[][], style: Style): void {
  let run: { comment: Piece; column: number }[] = [];
  let target = 0;
  const flush = (): void => {
    for (const { comment, column } of run) comment.lead += " ".repeat(target - column);
    [run, target] = [[], 0];
  };
  for (const [index, line] of lines.entries()) {
    const comment = trailingComment(line);
    const column = comment ? comment.end - comment.text.length : 0;
    const isFar = run.length > 0 && Math.abs(column - target) > Math.min(style.lineWidth, 100) / 3;
    if (!comment || line[0].breaks > 1 || isFar || line[0].lead !== lines[index - 1]?.[0].lead)
      flush();
    if (!comment) continue;
    run.push({ comment, column });
    target = Math.max(target, column);
  }
  flush();
}

/** The lines of a comment whose every line starts with `*` move with it. */
function spell({ kind, text, lead, breaks, frozen }: Piece): string {
  if (kind !== "comment" || frozen) return text;
  if (text[1] === "/") return text.replace(/(?<![\\ \t])[ \t]+$/, "");
  if (breaks === 0 || /\n(?![ \t]*\*)/.test(text)) return text;
  return text.replace(/\n[ \t]*/g, `\n${lead} `);
}

export function formatText(text: string, options: FormatOptions, language: FormatLanguage): string {
  const style: Style = {
    ...language,
    indentSize: options.indentSize ?? 4,
    useTabs: options.useTabs ?? false,
    lineWidth: options.lineWidth ?? 100,
    braces: options.braces ?? "same-line",
    lineEnd:
      options.lineEnd ??
      (["\r\n", "\r", "\n"] as const).find((end) => end === /\r\n?|\n/.exec(text)?.[0]) ??
      "\n",
    keepLines: text.includes("__LINE__"),
  };
  const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  const pieces = readPieces(text.slice(mark.length).replace(/\r\n?/g, "\n"), language);
  if (pieces.length === 0) return mark;
  settle(pieces, style);
  if (!style.keepLines) pieces[0].breaks = 0;
  alignComments(splitLines(pieces), style);
  const output = pieces
    .map(
      (piece) => (piece.frozen ? piece.gap : "\n".repeat(piece.breaks) + piece.lead) + spell(piece),
    )
    .join("");
  // A line end would continue a last backslash, or become part of a comment that is not closed.
  const ended = /[\\\n]$/.test(output.slice(-1)) ? output : `${output}\n`;
  return mark + ended.replaceAll("\n", style.lineEnd);
}
