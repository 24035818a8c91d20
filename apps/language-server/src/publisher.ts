/** Keeps the editor's diagnostics in step with the open documents. */
import type { Connection } from "vscode-languageserver";
import { diagnosticsOf } from "./features/diagnostics.js";
import { pathOf } from "./files.js";
import type { Shader, Workspace } from "./workspace.js";

/**
 * Gives the function to call after any change. Changes that arrive together are checked once, and
 * the document that `edited` names goes first.
 */
export function createPublisher(
  connection: Connection,
  workspace: Workspace,
): (edited?: string) => void {
  const published = new WeakMap<object, Shader>();
  let timer: NodeJS.Immediate | undefined;

  function publish(edited: string | undefined): void {
    const documents = workspace
      .openDocuments()
      .sort((a, b) => Number(b.uri === edited) - Number(a.uri === edited));
    for (const document of documents) {
      const { uri, version } = document;
      try {
        const shader = workspace.contextOf(pathOf(uri));
        if (published.get(document) === shader) continue;
        published.set(document, shader);
        void connection.sendDiagnostics({
          uri,
          version,
          diagnostics: diagnosticsOf(workspace, shader, pathOf(uri)),
        });
      } catch (error) {
        // A fault of the compiler on one file must not end the server for all of them.
        connection.console.error(`xshade failed on ${uri}: ${String(error)}`);
      }
    }
  }

  return (edited) => {
    clearImmediate(timer);
    // The connection handles one waiting message a turn, so a turn is left for the next edit.
    timer = setImmediate(() => (timer = setImmediate(publish, edited)));
  };
}
