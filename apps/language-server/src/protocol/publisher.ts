import type { Connection, Diagnostic } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { diagnosticsOf } from "../features/diagnostics.js";
import { isEnvironmentText } from "../node/host.js";
import type { Shader } from "../shader.js";
import type { Session } from "./session.js";

/**
 * Gives a function that publishes the diagnostics of one document whose shaders have changed, the
 * last edited first. It returns false when there is none.
 */
export function createPublisher(connection: Connection, session: Session): () => boolean {
  const { workspace, documents } = session;
  const published = new WeakMap<TextDocument, { version: number; shaders: readonly Shader[] }>();

  /** Null if they are published already. */
  function news(document: TextDocument): Diagnostic[] | null {
    const { uri, version } = document;
    const shaders = isEnvironmentText(uri) ? [] : workspace.contextsOf(document);
    const last = published.get(document);
    if (last?.version === version && last.shaders[0] === shaders[0]) return null;
    published.set(document, { version, shaders });
    return diagnosticsOf(workspace, shaders, workspace.realPathOf(uri));
  }

  return () =>
    workspace
      .openDocuments()
      .reverse()
      .some(({ uri }) => {
        const document = documents.get(uri);
        try {
          const diagnostics = document && news(document);
          if (!diagnostics) return false;
          void connection.sendDiagnostics(session.client.diagnostics(document, diagnostics));
          return true;
        } catch (error) {
          // A fault of the compiler on one file must not end the server for all of them.
          connection.console.error(`xshade failed on ${uri}: ${String(error)}`);
          return false;
        }
      });
}
