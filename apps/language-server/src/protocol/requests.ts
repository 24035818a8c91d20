/** Hands each request to its feature, unless the answer is no longer wanted. */
import {
  type CancellationToken,
  type Connection,
  LSPErrorCodes,
  type Position,
  type Range,
  ResponseError,
  type TextDocumentIdentifier,
} from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { completion } from "../features/completion.js";
import { hover } from "../features/hover.js";
import { definition, references } from "../features/navigation.js";
import { quickFixes } from "../features/quick-fixes.js";
import { prepareRename, Refusal, rename } from "../features/rename.js";
import type { Request } from "../features/request.js";
import { signatureHelp } from "../features/signature-help.js";
import { documentSymbols } from "../features/symbols.js";
import { formatting } from "./formatting.js";
import type { Scheduler } from "./scheduler.js";
import type { Session } from "./session.js";

interface Params {
  readonly textDocument: TextDocumentIdentifier;
  readonly position?: Position;
  readonly range?: Range;
}

type Handler<P, Result> = (params: P, token: CancellationToken) => Promise<Result | null> | null;

interface Traits {
  /** Its answer depends only on the text before the cursor, and so outlives more typing there. */
  readonly looksBack?: boolean;
}

function offsetOf(document: TextDocument, { position, range }: Params): number {
  const at = position ?? range?.start;
  return at ? document.offsetAt(at) : 0;
}

function withRefusals<T>(job: () => T): T {
  try {
    return job();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new ResponseError(LSPErrorCodes.RequestFailed, error.message);
  }
}

export function answerRequests(
  connection: Connection,
  session: Session,
  scheduler: Scheduler,
): void {
  function onDocument<P extends Params, Result>(
    feature: (document: TextDocument, params: P) => Result,
    { looksBack }: Traits = {},
  ): Handler<P, Result> {
    let newest: P | undefined;
    return (params, token) => {
      const document = session.documents.get(params.textDocument.uri);
      if (!document) return null;
      newest = params;
      const text = document.getText();
      const before = text.slice(0, offsetOf(document, params));
      const isCurrent = (): boolean =>
        document.getText() === text ||
        (looksBack === true && newest === params && document.getText().startsWith(before));
      return scheduler.request(() => {
        if (token.isCancellationRequested)
          throw new ResponseError(LSPErrorCodes.RequestCancelled, "The request was cancelled.");
        if (!isCurrent())
          throw new ResponseError(LSPErrorCodes.ContentModified, "The text has changed.");
        if (session.documents.get(document.uri) !== document) return null;
        return withRefusals(() => feature(document, params));
      });
    };
  }

  function onShader<P extends Params, Result>(
    feature: (request: Request, params: P, document: TextDocument) => Result,
    traits?: Traits,
  ): Handler<P, Result | null> {
    return onDocument((document, params: P) => {
      const request = session.workspace.requestAt(document, offsetOf(document, params));
      return request && feature(request, params, document);
    }, traits);
  }

  connection.onHover(onShader((request) => session.client.hover(hover(request))));
  connection.onDefinition(onShader(definition));
  connection.onReferences(
    onShader((request, { context }) => references(request, context.includeDeclaration)),
  );
  connection.onPrepareRename(onShader(prepareRename));
  connection.onRenameRequest(onShader((request, { newName }) => rename(request, newName)));
  connection.onCompletion(
    onShader((request) => session.client.completion(completion(request)), { looksBack: true }),
  );
  connection.onSignatureHelp(
    onShader((request) => session.client.signatureHelp(signatureHelp(request)), {
      looksBack: true,
    }),
  );
  connection.onDocumentSymbol(
    onShader((request, _, { uri }) => session.client.symbols(uri, documentSymbols(request))),
  );
  connection.onCodeAction(
    onShader((request, { range, context: { only } }, document) =>
      only && !only.some((kind) => "quickfix".startsWith(kind))
        ? []
        : session.client.codeActions(quickFixes(request, document.offsetAt(range.end))),
    ),
  );
  connection.onDocumentFormatting(
    onDocument((document, { options }) => formatting(document, options)),
  );
}
