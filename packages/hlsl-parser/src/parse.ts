import type { Diagnostic } from "@x/diagnostics";
import { sortDiagnostics } from "@x/diagnostics/internal";
import { type SourceText, tokenize } from "@x/preprocessor/internal";
import { preprocessorDialect, targetOf, withFeatureTest } from "./macros.js";
import type { ParseOptions } from "./options.js";
import { parseDeclaration } from "./parser/declarations.js";
import { Parser } from "./parser/parser.js";
import type { TranslationUnit } from "./syntax/index.js";

export interface ParseResult {
  readonly tree: TranslationUnit;
  /** In source order. */
  readonly diagnostics: Diagnostic[];
}

/** Parses HLSL. Any text gives a tree; its mistakes are in the diagnostics. */
export function parse(source: SourceText, options: ParseOptions = {}): ParseResult {
  const parser = new Parser(
    tokenize(source, withFeatureTest(options), preprocessorDialect(options)),
  );
  const declarations = parser.list("end", () => parseDeclaration(parser));
  const { sources, diagnostics } = parser.log;
  const tree: TranslationUnit = {
    kind: "translationUnit",
    start: 0,
    end: sources.files[0].text.length,
    at: 0,
    declarations,
    stage: options.stage ?? null,
    target: targetOf(options),
    hlslVersion: options.hlslVersion ?? null,
    enable16BitTypes: options.enable16BitTypes ?? false,
    dx9: options.dx9 ?? false,
    sources,
  };
  return { tree, diagnostics: sortDiagnostics(sources, diagnostics) };
}
