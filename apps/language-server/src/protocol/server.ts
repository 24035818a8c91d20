/** Connects the protocol's notifications to the workspace. */
import { PROJECT_FILE } from "@x/project";
import {
  type Connection,
  DidChangeWatchedFilesNotification,
  type FileEvent,
  FileChangeType,
  type InitializeParams,
  MessageType,
  TextDocuments,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { pathOf } from "../node/files.js";
import { nodeHost } from "../node/host.js";
import { readSettings } from "../settings.js";
import { Workspace } from "../workspace.js";
import { Client } from "./client.js";
import { createPublisher } from "./publisher.js";
import { answerRequests } from "./requests.js";
import { Scheduler } from "./scheduler.js";
import type { Session } from "./session.js";

function rootsOf({ workspaceFolders, rootUri }: InitializeParams): string[] {
  return (workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : [])).map(pathOf);
}

/** A folder that is deleted is reported alone, without the files in it. */
function touchesEveryShader({ uri, type }: FileEvent): boolean {
  return (
    uri.endsWith(`/${PROJECT_FILE}`) ||
    /\/node_modules\/three(\/build\/|$)/.test(uri) ||
    (type === FileChangeType.Deleted && !/\.\w+$/.test(uri))
  );
}

export function serve(connection: Connection): void {
  const documents = new TextDocuments(TextDocument);
  const workspace = new Workspace(nodeHost);
  const session: Session = { documents, workspace, client: new Client({}) };
  const scheduler = new Scheduler(createPublisher(connection, session));
  const warn = (error: unknown): void => connection.console.warn(String(error));

  function configure(sent: unknown): void {
    const { settings, problems } = readSettings(sent) ?? {};
    if (settings) workspace.configure(settings);
    if (problems?.length)
      void connection.sendNotification("window/showMessage", {
        type: MessageType.Warning,
        message: problems.join(" "),
      });
    scheduler.wake();
  }

  connection.onInitialize((params) => {
    session.client = new Client(params.capabilities);
    workspace.roots = rootsOf(params);
    configure(params.initializationOptions);
    if (params.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
      // An included file may have any name.
      const watch = () =>
        connection.client.register(DidChangeWatchedFilesNotification.type, {
          watchers: [{ globPattern: "**/*" }],
        });
      connection.onInitialized(() => void watch().catch(warn));
    }
    return { capabilities: session.client.capabilities(), serverInfo: { name: "xshade" } };
  });
  connection.onDidChangeConfiguration(({ settings }) => configure(settings));
  connection.onDidChangeWatchedFiles(({ changes }) => {
    if (changes.some(touchesEveryShader)) workspace.outdateAll();
    for (const { uri } of changes) workspace.outdate(uri);
    scheduler.wake();
  });
  documents.onDidChangeContent(({ document }) => {
    workspace.update(document);
    scheduler.wake();
  });
  documents.onDidClose(({ document: { uri } }) => {
    workspace.close(uri);
    void connection.sendDiagnostics({ uri, diagnostics: [] });
    scheduler.wake();
  });
  answerRequests(connection, session, scheduler);
  documents.listen(connection);
  connection.listen();
}
