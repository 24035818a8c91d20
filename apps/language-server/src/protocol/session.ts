import type { TextDocuments } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Workspace } from "../workspace.js";
import type { Client } from "./client.js";

/** What the server knows of the editor at the other end. */
export interface Session {
  readonly documents: TextDocuments<TextDocument>;
  readonly workspace: Workspace;
  client: Client;
}
