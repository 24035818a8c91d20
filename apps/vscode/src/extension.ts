/** Starts the bundled language server, once a shader is open. */
import { type ExtensionContext, type TextDocument, workspace } from "vscode";
import {
  DidChangeConfigurationNotification,
  DocumentFormattingRequest,
  LanguageClient,
  State,
  TransportKind,
} from "vscode-languageclient/node";
import languages from "./languages.json" with { type: "json" };

const { shaders: SHADERS, scripts: SCRIPTS } = languages;

let client: LanguageClient | undefined;

/** Other schemes show versions that are not the file's, such as git's. */
function selectorOf(ids: readonly string[]): { language: string; scheme: string }[] {
  return ids.flatMap((language) => ["file", "untitled"].map((scheme) => ({ language, scheme })));
}

function hasShader(document: TextDocument): boolean {
  const { languageId } = document;
  if (SHADERS.includes(languageId)) return true;
  return SCRIPTS.includes(languageId) && /\bglsl\s*(\*\/\s*)?`/i.test(document.getText());
}

/** The server must not compete with a script's own formatter. */
function formatOnlyShaders(running: LanguageClient): void {
  const feature = running.getFeature(DocumentFormattingRequest.method);
  feature.clear();
  feature.register({ id: "shaders", registerOptions: { documentSelector: selectorOf(SHADERS) } });
}

function settings(): { xshade: unknown } {
  return { xshade: workspace.getConfiguration().get("xshade") };
}

function createClient(context: ExtensionContext): LanguageClient {
  const created = new LanguageClient(
    "xshade-server",
    "xshade",
    { module: context.asAbsolutePath("server.mjs"), transport: TransportKind.stdio },
    {
      documentSelector: selectorOf([...SHADERS, ...SCRIPTS]),
      initializationOptions: settings,
    },
  );
  context.subscriptions.push(
    created.onDidChangeState(({ newState }) => {
      // The features are registered just after the state changes.
      if (newState === State.Running) void created.start().then(() => formatOnlyShaders(created));
    }),
    workspace.onDidChangeConfiguration((event) => {
      if (!event.affectsConfiguration("xshade")) return;
      void created.sendNotification(DidChangeConfigurationNotification.type, {
        settings: settings(),
      });
    }),
  );
  return created;
}

export function activate(context: ExtensionContext): void {
  const startFor = (document: TextDocument): void => {
    if (client || !hasShader(document)) return;
    client = createClient(context);
    void client.start();
  };
  context.subscriptions.push(
    workspace.onDidOpenTextDocument(startFor),
    workspace.onDidChangeTextDocument(({ document }) => startFor(document)),
  );
  workspace.textDocuments.forEach(startFor);
}

export async function deactivate(): Promise<void> {
  await client?.dispose();
}
