import { sortDiagnostics, type Diagnostic } from "@x/diagnostics";
import { resolveTarget } from "@x/intermediate";
import { decode, releaseTokens, tokenize, type SourceText } from "@x/preprocessor/internal";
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

function parseWith(read: Reader, text: string, options: ParseOptions): ParseResult {
  const dialect = new GlslDialect(text, options);
  const stream = read(dialect, "batches");
  const { log } = stream;
  const { language } = dialect;
  if (stream.readMore && !dialect.isSettled()) while (stream.readMore) stream.readMore();
  dialect.finish(log);
  const items = translationUnit(new Parser(stream, language));
  if (options.directives !== "keep") releaseTokens(stream);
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
    items: stream.halted ? [] : items,
    comments: stream.comments,
    directives: [],
    unparsed: [],
    sources: log.sources,
    start: 0,
    end: text.length,
    at: 0,
  };
  return { tree, diagnostics: sortDiagnostics(log.sources, log.diagnostics) };
}

/** Parses GLSL or ESSL. Any text gives a tree; its mistakes are in the diagnostics. */
export function parse(source: SourceText, options: ParseOptions = {}): ParseResult {
  const text = decode(source);
  return runFrontEnd(text, options, (read) => parseWith(read, text, options));
}

/** `parse` with directives always expanded, for bundles that need no other way of reading. */
export function parseExpanded(source: SourceText, options: ParseOptions): ParseResult {
  const text = decode(source);
  return parseWith((dialect, mode) => tokenize(text, options, dialect, mode), text, options);
}
