/** Connects the protocol's messages to the workspace and the features. */
import {
  type Connection,
  DidChangeWatchedFilesNotification,
  type InitializeParams,
  MessageType,
  type Position,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  TextDocuments,
  TextDocumentSyncKind,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { completion } from "./features/completion.js";
import { hover } from "./features/hover.js";
import { definition, references } from "./features/navigation.js";
import { prepareRename, rename } from "./features/rename.js";
import type { Request } from "./features/request.js";
import { signatureHelp } from "./features/signature-help.js";
import { documentSymbols } from "./features/symbols.js";
import { pathOf } from "./files.js";
import { createPublisher } from "./publisher.js";
import { readSettings } from "./settings.js";
import { Workspace } from "./workspace.js";

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  completionProvider: { triggerCharacters: ["."] },
  signatureHelpProvider: { triggerCharacters: ["(", ","] },
  documentSymbolProvider: true,
};

function rootsOf({ workspaceFolders, rootUri }: InitializeParams): string[] {
  return (workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : [])).map(pathOf);
}

function answerRequests(
  connection: Connection,
  documents: TextDocuments<TextDocument>,
  workspace: Workspace,
): void {
  const answer =
    <Params extends { textDocument: TextDocumentIdentifier; position?: Position }, Result>(
      feature: (request: Request, params: Params) => Result,
    ) =>
    (params: Params): Result | null => {
      const document = documents.get(params.textDocument.uri);
      if (!document) return null;
      const path = pathOf(document.uri);
      const offset = params.position ? document.offsetAt(params.position) : 0;
      return feature(
        { workspace, shader: workspace.contextOf(path), path, text: document.getText(), offset },
        params,
      );
    };
  connection.onHover(answer(hover));
  connection.onDefinition(answer(definition));
  connection.onReferences(
    answer((request, { context }) => references(request, context.includeDeclaration)),
  );
  connection.onPrepareRename(answer(prepareRename));
  connection.onRenameRequest(answer((request, { newName }) => rename(request, newName)));
  connection.onCompletion(answer(completion));
  connection.onSignatureHelp(answer(signatureHelp));
  connection.onDocumentSymbol(answer(documentSymbols));
}

export function serve(connection: Connection): void {
  const documents = new TextDocuments(TextDocument);
  const workspace = new Workspace();
  const refresh = createPublisher(connection, workspace);

  function configure(sent: unknown): void {
    const { settings, problems } = readSettings(sent) ?? {};
    if (settings) workspace.configure(settings);
    if (problems?.length)
      void connection.sendNotification("window/showMessage", {
        type: MessageType.Warning,
        message: problems.join(" "),
      });
    refresh();
  }

  connection.onInitialize((params) => {
    workspace.roots = rootsOf(params);
    configure(params.initializationOptions);
    if (params.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
      // An included file may have any name.
      const watch = () =>
        connection.client.register(DidChangeWatchedFilesNotification.type, {
          watchers: [{ globPattern: "**/*" }],
        });
      connection.onInitialized(
        () => void watch().catch((error) => connection.console.warn(String(error))),
      );
    }
    return { capabilities: CAPABILITIES, serverInfo: { name: "xshade" } };
  });
  connection.onDidChangeConfiguration(({ settings }) => configure(settings));
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const { uri } of changes) workspace.outdate(pathOf(uri));
    refresh();
  });
  documents.onDidChangeContent(({ document }) => {
    workspace.update(document);
    refresh(document.uri);
  });
  documents.onDidClose(({ document: { uri } }) => {
    workspace.close(uri);
    void connection.sendDiagnostics({ uri, diagnostics: [] });
    refresh();
  });
  answerRequests(connection, documents, workspace);
  documents.listen(connection);
  connection.listen();
}
