// Plays an editor: starts the built server, and speaks the protocol to it over its stdio.
import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import {
  createProtocolConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver/node";

const SERVER = join(import.meta.dirname, "../bin/xshade-language-server.js");

const KINDS = { valueSet: Array.from({ length: 25 }, (_, index) => index + 1) };
const MODERN = {
  textDocument: {
    publishDiagnostics: { relatedInformation: true, versionSupport: true },
    hover: { contentFormat: ["markdown", "plaintext"] },
    completion: { completionItemKind: KINDS },
    signatureHelp: { signatureInformation: { parameterInformation: { labelOffsetSupport: true } } },
    documentSymbol: { symbolKind: KINDS, hierarchicalDocumentSymbolSupport: true },
    rename: { prepareSupport: true },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ["quickfix"] } } },
  },
};

/** Starts a server in a new folder that holds `files`. Both go when the test ends. */
export async function startEditor(files = {}, settings?, capabilities: object = MODERN) {
  const root = mkdtempSync(join(tmpdir(), "xshade editor-"));
  const uri = (name) => (name.includes(":") ? name : pathToFileURL(join(root, name)).href);
  const nameOf = (location) => relative(root, fileURLToPath(location)).replaceAll("\\", "/");
  const write = (name, text) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);

  const server = spawn(process.execPath, [SERVER], { stdio: ["pipe", "pipe", "inherit"] });
  const connection = createProtocolConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  const documents = new Map();
  const published = new Map();
  const messages: string[] = [];
  let wake = () => {};
  connection.onNotification("textDocument/publishDiagnostics", (params) => {
    published.set(params.uri, params);
    wake();
  });
  connection.onNotification("window/showMessage", ({ message }) => void messages.push(message));
  connection.listen();
  onTestFinished(() => {
    connection.dispose();
    server.stdin.end();
    rmSync(root, { recursive: true });
  });
  const initialized = await connection.sendRequest("initialize", {
    processId: null,
    rootUri: pathToFileURL(root).href,
    capabilities,
    initializationOptions: settings && { xshade: settings },
  });

  const notify = (method, params?) => connection.sendNotification(method, params);

  /** Opens a document, or replaces its text. */
  async function set(name, text = files[name], languageId = "") {
    const version = (documents.get(name)?.version ?? 0) + 1;
    documents.set(name, TextDocument.create(uri(name), languageId, version, text));
    const textDocument = { uri: uri(name), version };
    if (version === 1)
      await notify("textDocument/didOpen", { textDocument: { ...textDocument, languageId, text } });
    else await notify("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
  }

  /** The diagnostics that `action` causes for a document. */
  async function diagnosticsAfter(name, action) {
    published.delete(uri(name));
    await action();
    while (!published.has(uri(name))) await new Promise<void>((resolve) => (wake = resolve));
    return published.get(uri(name)).diagnostics;
  }

  /** Sets a text in which `¦` is the cursor, and sends a request about that place. */
  async function ask(method, name, marked, params = {}) {
    await set(name, marked.replace("¦", ""));
    const position = documents.get(name).positionAt(Math.max(marked.indexOf("¦"), 0));
    return connection.sendRequest(`textDocument/${method}`, {
      textDocument: { uri: uri(name) },
      position,
      ...params,
    });
  }

  const textOf = (name) => documents.get(name) ?? TextDocument.create("", "", 0, files[name]);
  return {
    root,
    initialized,
    server,
    connection,
    messages,
    uri,
    write,
    notify,
    set,
    ask,
    diagnosticsAfter,
    check: (name, text?, languageId?) => diagnosticsAfter(name, () => set(name, text, languageId)),
    /** A location as `file:line text`, with lines from 1. */
    show: ({ uri: location, range }) =>
      `${nameOf(location)}:${range.start.line + 1} ${textOf(nameOf(location)).getText(range)}`,
    /** The texts that a workspace edit gives, by file. */
    apply: ({ changes }) =>
      Object.fromEntries(
        Object.keys(changes).map((location) => [
          nameOf(location),
          TextDocument.applyEdits(textOf(nameOf(location)), changes[location]),
        ]),
      ),
  };
}

export const codes = (diagnostics) => diagnostics.map(({ code }) => code);
