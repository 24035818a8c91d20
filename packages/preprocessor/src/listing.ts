/** The preprocessor's output as text, laid out as glslang's `-E` lays it out. */
import {
  locate,
  sortDiagnostics,
  type Diagnostic,
  type SourceTable,
  type Location,
} from "@x/diagnostics";
import type { Dialect } from "./dialect.js";
import type { SourceOptions, SourceText } from "./options.js";
import { passDirective, type Listing } from "./state.js";
import { createToken, spell, writtenSpan, type Token } from "./token.js";
import { tokenize } from "./tokenize.js";

/** Where one token of the output came from. */
export interface Mapping {
  /** Offsets in the output. */
  readonly outputStart: number;
  readonly outputEnd: number;
  /** Positions in the source table. A token of a macro's body has the range of the call. */
  readonly start: number;
  readonly end: number;
}

export interface PreprocessMap {
  readonly sources: SourceTable;
  /** In the order of the output. */
  readonly mappings: Mapping[];
}

export interface PreprocessResult {
  readonly text: string;
  readonly diagnostics: Diagnostic[];
  readonly map: PreprocessMap;
}

interface Writer {
  readonly map: PreprocessMap;
  text: string;
  /** The source line that the last line of `text` stands for; 0 before the first. */
  line: number;
  atLineStart: boolean;
  last: Token | null;
}

const LISTING: Listing = {
  line(state, start, lineEnd, number, source) {
    const text = source === null ? `${number}` : `${number} ${source}`;
    const operand = createToken("string", text, -1, -1, -1, true);
    passDirective(state, "line", { start, end: lineEnd, at: start }, [operand]);
  },
  resume(state, at) {
    const here = locate(state.log.sources, at);
    if (!here) return;
    const number = here.logicalLine + 1 - state.dialect.lineOffset();
    const name = here.logicalName ?? (here.sourceNumber === 0 ? here.file.name : null);
    this.line(state, -1, at, number, name === null ? here.sourceNumber : `"${name}"`);
  },
};

const NO_SPACE_BEFORE = [";", ")", "[", "]", ".", ","];
const NO_SPACE_AFTER = [".", "(", "["];
const CONTROL_WORDS = ["if", "for", "while", "switch"];

function needsSpace(last: Token | null, token: Token): boolean {
  if (!last) return false;
  if (token.kind === "(") return last.kind !== "identifier" || CONTROL_WORDS.includes(last.text);
  return !NO_SPACE_BEFORE.includes(token.kind) && !NO_SPACE_AFTER.includes(last.kind);
}

/** Null for what comes before the main file, which has no lines in the output. */
function placeOf({ map }: Writer, token: Token): Location | null {
  const location = locate(map.sources, token.at);
  return location && (location.file.base === 0 || location.file.includedAt >= 0) ? location : null;
}

/** Adds line ends up to a source line. Returns whether that started a line. */
function moveTo(writer: Writer, location: Location | null): boolean {
  if (!location || location.line <= writer.line) return false;
  const emptyStart = writer.line === 0 && writer.atLineStart;
  writer.text += "\n".repeat(location.line - writer.line - (emptyStart ? 1 : 0));
  writer.line = location.line;
  return true;
}

function write(writer: Writer, text: string, token: Token): void {
  const { start, end } = writtenSpan(token);
  const outputStart = writer.text.length;
  writer.text += text;
  writer.atLineStart = false;
  if (start >= 0)
    writer.map.mappings.push({ outputStart, outputEnd: writer.text.length, start, end });
}

/** A macro's tokens are indented to the end of its call, and one further if that ends a line. */
function indentation(token: Token, { file, offset, column }: Location): number {
  const objectLike = token.at > token.start && file.text[offset] !== ")";
  return column - (objectLike && /[\r\n]/.test(file.text.charAt(offset + 1)) ? 0 : 1);
}

function writeToken(writer: Writer, token: Token): void {
  const location = placeOf(writer, token);
  if (location && moveTo(writer, location)) writer.text += " ".repeat(indentation(token, location));
  else if (needsSpace(writer.last, token)) writer.text += " ";
  write(writer, token.text, token);
  writer.last = token;
}

function writeDirective(writer: Writer, directive: Token, operands: Token[]): void {
  const { sources } = writer.map;
  const name = directive.text;
  const location = placeOf(writer, directive);
  if (!moveTo(writer, location) && !writer.atLineStart) writer.text += "\n";
  const separator = name === "pragma" ? "" : " ";
  const text =
    name === "line" ? spell(operands) : operands.map((token) => token.text).join(separator);
  write(
    writer,
    `#${name} ${text}`,
    name === "line" ? { ...directive, end: directive.start } : directive,
  );
  if (name === "line") {
    const next = locate(sources, directive.end);
    writer.line = next && next.offset > 0 ? next.line + 1 : 1;
  }
  writer.atLineStart = name === "line" || !location;
  if (writer.atLineStart) writer.text += "\n";
}

export function preprocessText(
  source: SourceText,
  options: SourceOptions,
  dialect: Dialect,
): PreprocessResult {
  const { tokens, directiveArguments, log } = tokenize(source, options, dialect, LISTING);
  const { sources } = log;
  const writer: Writer = {
    map: { sources, mappings: [] },
    text: "",
    line: 0,
    atLineStart: true,
    last: null,
  };
  for (const token of tokens) {
    const operands = directiveArguments.get(token);
    if (operands) writeDirective(writer, token, operands);
    else if (token.kind !== "end") writeToken(writer, token);
  }
  const diagnostics = sortDiagnostics(sources, log.diagnostics);
  return { text: `${writer.text}\n`, diagnostics, map: writer.map };
}

/** The place in the source that an offset of the output came from, or that last before it did. */
export function originalLocation(
  { sources, mappings }: PreprocessMap,
  offset: number,
): Location | null {
  const mapping = mappings.findLast(({ outputStart }) => outputStart <= offset);
  return mapping ? locate(sources, mapping.start) : null;
}
