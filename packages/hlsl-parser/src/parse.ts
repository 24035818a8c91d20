import { sortDiagnostics, type Diagnostic } from "@x/diagnostics";
import { decode, releaseTokens, tokenize, type SourceText } from "@x/preprocessor/internal";
import { runFrontEnd, type Reader } from "@x/syntax";
import { preprocessorDialect, targetOf, withFeatureTest } from "./macros.js";
import type { ParseOptions } from "./options.js";
import { parseDeclaration } from "./parser/declarations.js";
import { Parser } from "./parser/parser.js";
import { atStatement, parseLooseStatement } from "./parser/statements.js";
import type { TranslationUnit } from "./syntax/index.js";

export interface ParseResult {
  readonly tree: TranslationUnit;
  /** In source order. */
  readonly diagnostics: Diagnostic[];
}

function parseWith(read: Reader, options: ParseOptions): ParseResult {
  const snippet = options.stage === undefined;
  const stream = read({ ...preprocessorDialect(options), snippet }, "batches");
  const parser = new Parser(stream);
  const declarations = parser.list("end", () =>
    snippet && atStatement(parser) ? parseLooseStatement(parser) : parseDeclaration(parser),
  );
  // A parser that gave up leaves the preprocessor its say.
  while (stream.readMore) stream.readMore();
  if (options.directives !== "keep") releaseTokens(stream);
  const { sources, diagnostics } = parser.log;
  const tree: TranslationUnit = {
    kind: "translationUnit",
    start: 0,
    end: sources.files[0].text.length,
    at: 0,
    declarations: stream.halted ? [] : declarations,
    comments: stream.comments,
    directives: [],
    unparsed: [],
    asWritten: options.directives === "keep",
    defines: { ...options.defines },
    stage: options.stage ?? null,
    target: targetOf(options),
    hlslVersion: options.hlslVersion ?? null,
    enable16BitTypes: options.enable16BitTypes ?? false,
    dx9: options.dx9 ?? false,
    sources,
  };
  return { tree, diagnostics: sortDiagnostics(sources, diagnostics) };
}

/** Parses HLSL. Any text gives a tree; its mistakes are in the diagnostics. */
export function parse(source: SourceText, options: ParseOptions = {}): ParseResult {
  return runFrontEnd(decode(source), withFeatureTest(options), (read) => parseWith(read, options));
}

/** `parse` with directives always expanded, for a tree that will never be printed. */
export function parseExpanded(source: SourceText, options: ParseOptions): ParseResult {
  return parseWith(
    (dialect, mode) => tokenize(source, withFeatureTest(options), dialect, mode),
    options,
  );
}
