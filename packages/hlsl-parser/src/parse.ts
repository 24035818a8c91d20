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

/** A parse under way. Its tree has no declarations yet. */
export interface Reading {
  readonly tree: TranslationUnit;
  /** The declarations of the next batch of tokens. Null after the last. */
  next(): TranslationUnit["declarations"] | null;
  /** Gives the diagnostics, and whether a limit was passed, after which no declaration counts. */
  finish(): { readonly diagnostics: Diagnostic[]; readonly halted: boolean };
}

const parseSnippetItem = (parser: Parser) =>
  atStatement(parser) ? parseLooseStatement(parser) : parseDeclaration(parser);

function startReading(read: Reader, options: ParseOptions): Reading {
  const snippet = options.stage === undefined;
  const stream = read(preprocessorDialect(options, snippet), "batches");
  const parser = new Parser(stream);
  const { sources, diagnostics } = parser.log;
  const tree: TranslationUnit = {
    kind: "translationUnit",
    start: 0,
    end: sources.files[0].text.length,
    at: 0,
    declarations: [],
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
  return {
    tree,
    next: () => parser.batch(snippet ? parseSnippetItem : parseDeclaration),
    finish() {
      // A parser that gave up leaves the preprocessor its say.
      while (stream.readMore) stream.readMore();
      if (options.directives !== "keep") releaseTokens(stream);
      return { diagnostics: sortDiagnostics(sources, diagnostics), halted: stream.halted };
    },
  };
}

function readWhole(reading: Reading): ParseResult {
  const { tree } = reading;
  for (let items; (items = reading.next());) for (const item of items) tree.declarations.push(item);
  const { diagnostics, halted } = reading.finish();
  if (halted) tree.declarations.length = 0;
  return { tree, diagnostics };
}

/** Parses HLSL. Any text gives a tree; its mistakes are in the diagnostics. */
export function parse(source: SourceText, options: ParseOptions = {}): ParseResult {
  return runFrontEnd(decode(source), withFeatureTest(options), (read) =>
    readWhole(startReading(read, options)),
  );
}

export function startExpanded(source: SourceText, options: ParseOptions): Reading {
  return startReading(
    (dialect, mode) => tokenize(source, withFeatureTest(options), dialect, mode),
    options,
  );
}

/** `parse` with directives always expanded, for a tree that will never be printed. */
export function parseExpanded(source: SourceText, options: ParseOptions): ParseResult {
  return readWhole(startExpanded(source, options));
}
