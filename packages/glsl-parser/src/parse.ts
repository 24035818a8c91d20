import { sortDiagnostics, type Diagnostic } from "@x/diagnostics";
import { resolveTarget } from "@x/intermediate";
import {
  decode,
  releaseTokens,
  tokenize,
  type SourceText,
  type TokenStream,
} from "@x/preprocessor/internal";
import { runFrontEnd, type Reader } from "@x/syntax";
import { GlslDialect } from "./lexical/dialect.js";
import type { ParseOptions } from "./options.js";
import { Parser } from "./parser/parser.js";
import { translationUnit } from "./parser/translation-unit.js";
import type { SyntaxTree } from "./syntax/index.js";

export interface ParseResult {
  readonly tree: SyntaxTree;
  /** In source order. */
  readonly diagnostics: Diagnostic[];
}

/** A parse whose version is known, and whose tree has no items yet. */
export interface Reading {
  readonly tree: SyntaxTree;
  readonly stream: TokenStream;
  /** Reads the items. Now and then it calls `take`, which may empty their list. */
  readonly finish: (take?: () => void) => ParseResult;
}

function startReading(read: Reader, text: string, options: ParseOptions): Reading {
  const dialect = new GlslDialect(text, options);
  const stream = read(dialect, "batches");
  const { log } = stream;
  const { language } = dialect;
  if (stream.readMore && !dialect.isSettled()) while (stream.readMore) stream.readMore();
  dialect.finish(log);
  const tree: SyntaxTree = {
    kind: "translation-unit",
    version: language.version,
    profile: language.profile,
    versionDirective: dialect.versionDirective,
    lenient: language.lenient,
    relaxedErrors: options.relaxedErrors ?? false,
    webgl: language.webgl,
    asWritten: options.directives === "keep",
    stage: language.stage,
    target: resolveTarget(options.target ?? "none"),
    defines: { ...options.defines },
    items: [],
    comments: stream.comments,
    directives: [],
    unparsed: [],
    sources: log.sources,
    start: 0,
    end: text.length,
    at: 0,
  };
  function finish(take?: () => void): ParseResult {
    translationUnit(new Parser(stream, language), tree.items, take);
    if (options.directives !== "keep") releaseTokens(stream);
    if (stream.halted) tree.items.length = 0;
    return { tree, diagnostics: sortDiagnostics(log.sources, log.diagnostics) };
  }
  return { tree, stream, finish };
}

/** Parses GLSL or ESSL. Any text gives a tree; its mistakes are in the diagnostics. */
export function parse(source: SourceText, options: ParseOptions = {}): ParseResult {
  const text = decode(source);
  return runFrontEnd(text, options, (read) => startReading(read, text, options).finish());
}

export function startExpanded(source: SourceText, options: ParseOptions): Reading {
  const text = decode(source);
  return startReading((dialect, mode) => tokenize(text, options, dialect, mode), text, options);
}

/** `parse` with directives always expanded, for bundles that need no other way of reading. */
export function parseExpanded(source: SourceText, options: ParseOptions): ParseResult {
  return startExpanded(source, options).finish();
}
