/** The outline of a file: its macros, and what it declares outside functions. */
import { fileAt } from "@x/diagnostics";
import { type DocumentSymbol, SymbolKind } from "vscode-languageserver-types";
import type { Declaration, DeclarationKind } from "../languages/language.js";
import { declarationLocation } from "./navigation.js";
import { rangeOf, type Request } from "./request.js";

const KINDS: Record<DeclarationKind, SymbolKind> = {
  variable: SymbolKind.Variable,
  constant: SymbolKind.Constant,
  parameter: SymbolKind.Variable,
  field: SymbolKind.Field,
  function: SymbolKind.Function,
  method: SymbolKind.Method,
  struct: SymbolKind.Struct,
  block: SymbolKind.Interface,
  type: SymbolKind.TypeParameter,
  enum: SymbolKind.Enum,
  enumerator: SymbolKind.EnumMember,
  namespace: SymbolKind.Namespace,
  macro: SymbolKind.Constant,
};

function symbolsOf(request: Request, declarations: readonly Declaration[]): DocumentSymbol[] {
  const { sources } = request.shader;
  return declarations.flatMap((declaration) => {
    const { name, kind, label, span } = declaration;
    const children =
      kind === "function" || kind === "method" ? [] : symbolsOf(request, declaration.children);
    const file = fileAt(sources, span.at);
    const location = file?.name === request.path && declarationLocation(request, declaration);
    if (!location) return children;
    // A declaration may start or end in another file.
    const isWhole = fileAt(sources, span.start) === file && fileAt(sources, span.end) === file;
    const range = isWhole ? rangeOf(sources, span.start, span.end) : location.range;
    return {
      name,
      kind: KINDS[kind],
      detail: label,
      range,
      selectionRange: location.range,
      children,
    };
  });
}

export function documentSymbols(request: Request): DocumentSymbol[] {
  const { outline, macros } = request.shader.index();
  return symbolsOf(request, [...outline, ...macros]).sort(
    (a, b) => a.range.start.line - b.range.start.line,
  );
}
