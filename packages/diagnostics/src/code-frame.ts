/** The form for people: the message, the source line with its range underlined, and the notes. */
import type { Diagnostic, Place } from "./diagnostic.js";
import { printable } from "./format.js";
import type { SourceTable } from "./sources.js";

export interface CodeFrameOptions {
  /** Use ANSI colours. */
  color?: boolean;
}

const STYLES = { error: "1;31", warning: "1;33", note: "1;36", strong: "1", gutter: "34" };
type Style = keyof typeof STYLES;
type Paint = (style: Style, text: string) => string;

/** How much of a long line is shown on each side of the range, and of the range itself. */
const CONTEXT = 80;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu;

function visible(text: string): string {
  return printable(text.replaceAll("\t", "    "));
}

/** The columns that a terminal gives the text. */
function width(text: string): number {
  return text.replace(WIDE, "__").replace(/\p{M}/gu, "").length;
}

/** The first line of a range, as the text before it, in it and after it. */
function excerpt(text: string, { start, end }: Place): [string, string, string] {
  const lead = Math.min(start.column - 1, CONTEXT);
  const before =
    (lead < start.column - 1 ? "..." : "") + text.slice(start.offset - lead, start.offset);
  const [rest] = text.slice(start.offset, start.offset + 2 * CONTEXT + 1).split(/[\r\n]/, 1);
  const length = Math.min(end.offset - start.offset, CONTEXT);
  const after = rest.slice(length, 2 * CONTEXT) + (rest.length > 2 * CONTEXT ? "..." : "");
  return [visible(before), visible(rest.slice(0, length)), visible(after)];
}

function frame(place: Place, sources: SourceTable | null, style: Style, paint: Paint): string[] {
  const { line, column } = place.start;
  if (line === 0) return [];
  const margin = " ".repeat(String(line).length);
  const heading = `${margin}${paint("gutter", "-->")} ${printable(place.file)}:${line}:${column}`;
  const file = sources?.files.find(({ name }) => name === place.file);
  if (!file) return [heading];
  const [before, range, after] = excerpt(file.text, place);
  const underline = paint(style, "^".repeat(Math.max(width(range), 1)));
  return [
    heading,
    `${paint("gutter", `${line} |`)} ${before}${range}${after}`.trimEnd(),
    `${paint("gutter", `${margin} |`)} ${" ".repeat(width(before))}${underline}`,
  ];
}

/** Several lines, without a last line end. Without `sources`, places are named but not shown. */
export function formatCodeFrame(
  diagnostic: Diagnostic,
  sources: SourceTable | null,
  options: CodeFrameOptions = {},
): string {
  const paint: Paint = (style, text) =>
    options.color ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
  const { severity, code, message, notes } = diagnostic;
  return [
    `${paint(severity, `${severity}[${code}]`)}: ${paint("strong", printable(message))}`,
    ...frame(diagnostic, sources, severity, paint),
    ...notes.flatMap((note) => [
      `${paint("note", "note")}: ${printable(note.message)}`,
      ...(note.place ? frame(note.place, sources, "note", paint) : []),
    ]),
  ].join("\n");
}
