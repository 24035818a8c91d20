/**
 * Runs a language's parser on preprocessed tokens, or on the text as written.
 *
 * As written, all branches are first tried in one tree. An error that the preprocessed text does
 * not have is no mistake of the author's: the branch or macro that causes it becomes unparsed text,
 * and the rest is parsed again.
 */
import type { Diagnostic } from "@x/diagnostics";
import {
  tokenizeAsWritten,
  tokenize,
  type Outline,
  type Range,
  type Dialect,
  type DirectiveOptions,
  type SourceOptions,
  type TokenStream,
  type Directive,
  type Token,
  type Unparsed,
} from "@x/preprocessor/internal";
import type { BaseTree } from "./node.js";
import { rememberOrigin } from "./origins.js";
import { unknownMacroUses } from "./as-written/unknown-macros.js";
import { applyEdits } from "./text/edits.js";
import { joinRanges, suspectFor, unbalancedBranches } from "./as-written/suspects.js";

/** A parser that can take its tokens in batches says so. It may still be given all at once. */
export type Reader = (dialect: Dialect, mode?: "batches") => TokenStream;

export interface Parsed {
  readonly tree: BaseTree & { directives: Directive[]; unparsed: Unparsed[] };
  readonly diagnostics: Diagnostic[];
}

interface Attempt<Result> {
  readonly result: Result;
  readonly outline: Outline;
  readonly tokens: readonly Token[];
  readonly omitted: readonly Range[];
}

/** Each round takes the suspects of all errors at once, so few are needed. */
const ROUNDS = 8;

function attempt<Result>(
  text: string,
  options: SourceOptions,
  parse: (read: Reader) => Result,
  omitted: readonly Range[],
): Attempt<Result> {
  const outline: Outline = { directives: [], branches: [], macros: new Map() };
  let tokens: readonly Token[] = [];
  const result = parse((dialect) => {
    const stream = tokenizeAsWritten(text, options, dialect, outline, omitted);
    tokens = stream.tokens;
    return stream;
  });
  return { result, outline, tokens, omitted };
}

function isError({ severity }: Diagnostic): boolean {
  return severity === "error";
}

/** The line that a position is on. */
function lineAround(text: string, { start }: Diagnostic): Range {
  const length = text.slice(start.offset).search(/[\r\n]|$/);
  return { start: start.offset - start.column + 1, end: start.offset + length };
}

function unparsed(text: string, range: Range): Unparsed {
  const raw = text.slice(range.start, range.end);
  const trimmed = raw.trim();
  const start = range.start + raw.indexOf(trimmed);
  return { kind: "unparsed", text: trimmed, start, end: start + trimmed.length, at: start };
}

/** The text with spaces for the ranges, and every line where it was. */
function blanked(text: string, ranges: readonly Range[]): string {
  const blank = ({ start, end }: Range) => ({
    start,
    end,
    text: text.slice(start, end).replace(/./g, " "),
  });
  return applyEdits(text, ranges.map(blank));
}

function parseAsWritten<Result extends Parsed>(
  text: string,
  options: SourceOptions,
  parse: (read: Reader) => Result,
): Result {
  let current = attempt(text, options, parse, []);
  let artefacts = current.result.diagnostics.filter(isError);
  const unknown =
    artefacts.length > 0 ? unknownMacroUses(text, current.tokens, current.outline) : [];
  if (unknown.length > 0) {
    current = attempt(text, options, parse, unknown);
    artefacts = current.result.diagnostics.filter(isError);
  }
  if (artefacts.length > 0) {
    const expanded = parse((dialect) => tokenize(blanked(text, unknown), options, dialect));
    const real = new Set(expanded.diagnostics.filter(isError).map(({ start }) => start.line));
    const findArtefacts = ({ result }: Attempt<Result>): Diagnostic[] =>
      result.diagnostics.filter(
        (diagnostic) => isError(diagnostic) && !real.has(diagnostic.start.line),
      );
    artefacts = findArtefacts(current);
    for (let round = 0; round < ROUNDS && artefacts.length > 0; round++) {
      const { outline, tokens, omitted } = current;
      let suspects = round === 0 ? unbalancedBranches(outline) : [];
      if (suspects.length === 0) {
        suspects = artefacts.flatMap(
          ({ anchor }) => suspectFor(outline, tokens, anchor?.position ?? -1) ?? [],
        );
      }
      if (suspects.length === 0) break;
      current = attempt(text, options, parse, joinRanges(omitted.concat(suspects)));
      artefacts = findArtefacts(current);
    }
  }
  const { result, outline, omitted } = current;
  const { tree } = result;
  tree.directives = outline.directives;
  // What is still wrong has left error nodes in the tree, and its lines count as unparsed.
  const ranges = joinRanges(omitted.concat(artefacts.map((error) => lineAround(text, error))));
  tree.unparsed = ranges.map((range) => unparsed(text, range));
  const dismissed = new Set(artefacts);
  return { ...result, diagnostics: result.diagnostics.filter((item) => !dismissed.has(item)) };
}

/** `parse` is called with a reader that it gives its dialect to, once or more. */
export function runFrontEnd<Result extends Parsed>(
  text: string,
  options: SourceOptions & DirectiveOptions,
  parse: (read: Reader) => Result,
): Result {
  const result =
    options.directives === "keep"
      ? parseAsWritten(text, options, parse)
      : parse((dialect, mode) => tokenize(text, options, dialect, mode));
  rememberOrigin(result.tree);
  return result;
}
