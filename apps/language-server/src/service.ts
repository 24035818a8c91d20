/** `@x/language-server/service`: the server's features for one text, with no Node and no connection. */
import type { CompileOptions } from "@x/compiler";
import type {
  CodeAction,
  CompletionList,
  Diagnostic,
  Location,
  SignatureHelp,
} from "vscode-languageserver-types";
import { completion } from "./features/completion.js";
import { diagnosticsOf } from "./features/diagnostics.js";
import { type Hover, hover } from "./features/hover.js";
import { definition } from "./features/navigation.js";
import { quickFixes } from "./features/quick-fixes.js";
import type { Request } from "./features/request.js";
import { signatureHelp } from "./features/signature-help.js";
import type { Host } from "./host.js";
import { Workspace } from "./workspace.js";

export type { Hover };

/** A cursor is an offset into the text. Results have the protocol's lines and columns, from 0. */
export interface ShaderService {
  diagnostics(): Diagnostic[];
  hover(offset: number): Hover | null;
  completion(offset: number): CompletionList | null;
  signatureHelp(offset: number): SignatureHelp | null;
  /** The `uri` is the name of the file. */
  definition(offset: number): Location | null;
  quickFixes(offset: number): CodeAction[] | null;
}

function hostWith(options: CompileOptions): Host {
  const same = (name: string): string => name;
  return {
    pathOf: same,
    uriOf: same,
    realPath: same,
    read: () => undefined,
    shadersUnder: () => [],
    projectOf: () => ({ options }),
    installedThree: () => undefined,
    uriOfText: () => undefined,
  };
}

/**
 * `options` are those of `compile`; what they leave out is told from the text, as in an editor.
 * Nothing is checked before the first question, and nothing twice, so make one for each edit.
 */
export function openShader(text: string, options: CompileOptions = {}): ShaderService {
  const workspace = new Workspace(hostWith(options));
  const document = { uri: options.file ?? "shader", languageId: "", getText: () => text };
  workspace.update(document);
  const at =
    <Result>(feature: (request: Request) => Result) =>
    (offset: number): Result | null => {
      const request = workspace.requestAt(document, offset);
      return request && feature(request);
    };
  return {
    diagnostics: () => diagnosticsOf(workspace, workspace.contextsOf(document), document.uri),
    hover: at(hover),
    completion: at(completion),
    signatureHelp: at(signatureHelp),
    definition: at(definition),
    quickFixes: at((request) => quickFixes(request, request.offset)),
  };
}
