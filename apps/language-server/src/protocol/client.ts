/** Cuts each answer down to what the client offered to take. */
import { basename } from "pathe";
import * as protocol from "vscode-languageserver";
import { CompletionItemKind, SymbolKind } from "vscode-languageserver";
import type { Hover } from "../features/hover.js";

/** A client that lists no kinds knows those of the protocol's first version. */
const LAST_OF_FIRST_KINDS = 18;

const OLDER_COMPLETION_KINDS: Partial<Record<number, CompletionItemKind>> = {
  [CompletionItemKind.Constant]: CompletionItemKind.Variable,
  [CompletionItemKind.EnumMember]: CompletionItemKind.Value,
  [CompletionItemKind.Struct]: CompletionItemKind.Class,
};
const OLDER_SYMBOL_KINDS: Partial<Record<number, SymbolKind>> = {
  [SymbolKind.EnumMember]: SymbolKind.Constant,
  [SymbolKind.Struct]: SymbolKind.Class,
  [SymbolKind.TypeParameter]: SymbolKind.Class,
};

function knows(kinds: readonly number[] | undefined, kind: number): boolean {
  return kinds?.includes(kind) ?? kind <= LAST_OF_FIRST_KINDS;
}

function markdownOf({ language, code, description = "" }: Hover): string {
  // No line of a label starts with a fence, so the user's text stays inside the block.
  const block = `\`\`\`${language}\n${code.replace(/^(?=\s*```)/gm, "// ")}\n\`\`\``;
  return `${block}\n\n${description.replace(/[*_<[\\]/g, "\\$&")}`.trimEnd();
}

export class Client {
  private readonly offers: protocol.TextDocumentClientCapabilities;

  constructor({ textDocument }: protocol.ClientCapabilities) {
    this.offers = textDocument ?? {};
  }

  capabilities(): protocol.ServerCapabilities {
    const { rename, codeAction } = this.offers;
    return {
      textDocumentSync: { openClose: true, change: protocol.TextDocumentSyncKind.Incremental },
      hoverProvider: true,
      definitionProvider: true,
      referencesProvider: true,
      renameProvider: rename?.prepareSupport ? { prepareProvider: true } : true,
      completionProvider: { triggerCharacters: ["."] },
      signatureHelpProvider: { triggerCharacters: ["(", ","] },
      documentSymbolProvider: true,
      documentFormattingProvider: true,
      codeActionProvider: codeAction?.codeActionLiteralSupport
        ? { codeActionKinds: [protocol.CodeActionKind.QuickFix] }
        : false,
    };
  }

  diagnostic(diagnostic: protocol.Diagnostic): protocol.Diagnostic {
    if (this.offers.publishDiagnostics?.relatedInformation) return diagnostic;
    const { relatedInformation = [], ...rest } = diagnostic;
    const notes = relatedInformation.map(
      ({ location: { uri, range }, message }) =>
        `${decodeURIComponent(basename(uri))}:${range.start.line + 1}: ${message}`,
    );
    return {
      ...rest,
      message: [protocol.Diagnostic.getMessageString(diagnostic), ...notes].join("\n"),
    };
  }

  diagnostics(
    { uri, version }: protocol.VersionedTextDocumentIdentifier,
    diagnostics: readonly protocol.Diagnostic[],
  ): protocol.PublishDiagnosticsParams {
    return {
      uri,
      version: this.offers.publishDiagnostics?.versionSupport ? version : undefined,
      diagnostics: diagnostics.map((each) => this.diagnostic(each)),
    };
  }

  hover(hover: Hover | null): protocol.Hover | null {
    if (!hover) return null;
    const { code, description = "", range } = hover;
    const contents: protocol.MarkupContent =
      this.offers.hover?.contentFormat?.[0] === "markdown"
        ? { kind: "markdown", value: markdownOf(hover) }
        : { kind: "plaintext", value: `${code}\n\n${description}`.trimEnd() };
    return { contents, range };
  }

  completion(list: protocol.CompletionList | null): protocol.CompletionList | null {
    const kinds = this.offers.completion?.completionItemKind?.valueSet;
    for (const item of list?.items ?? []) {
      const choices = item.kind ? [item.kind, OLDER_COMPLETION_KINDS[item.kind]] : [];
      item.kind = choices.find((kind) => kind && knows(kinds, kind));
    }
    return list;
  }

  signatureHelp(help: protocol.SignatureHelp | null): protocol.SignatureHelp | null {
    const { parameterInformation } = this.offers.signatureHelp?.signatureInformation ?? {};
    if (parameterInformation?.labelOffsetSupport) return help;
    for (const { label, parameters = [] } of help?.signatures ?? [])
      for (const parameter of parameters)
        if (Array.isArray(parameter.label)) parameter.label = label.slice(...parameter.label);
    return help;
  }

  symbols(
    uri: string,
    symbols: readonly protocol.DocumentSymbol[],
  ): protocol.DocumentSymbol[] | protocol.SymbolInformation[] {
    const { symbolKind, hierarchicalDocumentSymbolSupport } = this.offers.documentSymbol ?? {};
    const kindOf = (kind: SymbolKind): SymbolKind =>
      knows(symbolKind?.valueSet, kind) ? kind : (OLDER_SYMBOL_KINDS[kind] ?? kind);
    const nested = (symbol: protocol.DocumentSymbol): protocol.DocumentSymbol => ({
      ...symbol,
      kind: kindOf(symbol.kind),
      children: symbol.children?.map(nested),
    });
    const flat = (
      { name, kind, range, children = [] }: protocol.DocumentSymbol,
      containerName?: string,
    ): protocol.SymbolInformation[] => [
      { name, kind: kindOf(kind), location: { uri, range }, containerName },
      ...children.flatMap((child) => flat(child, name)),
    ];
    return hierarchicalDocumentSymbolSupport
      ? symbols.map(nested)
      : symbols.flatMap((symbol) => flat(symbol));
  }

  codeActions(actions: readonly protocol.CodeAction[]): protocol.CodeAction[] {
    const { codeActionLiteralSupport, isPreferredSupport } = this.offers.codeAction ?? {};
    if (!codeActionLiteralSupport) return [];
    return actions.map((action) => ({
      ...action,
      isPreferred: isPreferredSupport ? action.isPreferred : undefined,
      diagnostics: action.diagnostics?.map((each) => this.diagnostic(each)),
    }));
  }
}
