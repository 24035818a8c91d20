/** Renames, after trying the edit: it must add no error, and every name must keep its meaning. */
import { basename } from "node:path";
import { applyEdits, isName, meaningOf, renameEdits } from "@x/syntax/edit";
import {
  LSPErrorCodes,
  type Range,
  ResponseError,
  type WorkspaceEdit,
} from "vscode-languageserver";
import type { Mention } from "../mentions.js";
import type { Overlay, Shader } from "../workspace.js";
import { usesOf } from "./navigation.js";
import { mentionOf, mentionRange, type Request } from "./request.js";

function refusal(reason: string): ResponseError {
  return new ResponseError(LSPErrorCodes.RequestFailed, reason);
}

function renamable(request: Request): Mention {
  const mention = mentionOf(request);
  if (!mention?.declaration || mention.name.startsWith("gl_"))
    throw refusal("Only a name that the shader declares can be renamed.");
  return mention;
}

function renamedTexts(mentions: readonly Mention[], newName: string): Overlay {
  const texts = new Map<string, string>();
  for (const { file, name } of mentions) {
    if (texts.has(file.name)) continue;
    const offsets = mentions.flatMap((other) =>
      other.file.name === file.name ? other.offset : [],
    );
    texts.set(file.name, applyEdits(file.text, renameEdits(offsets, name, newName)));
  }
  return texts;
}

function meaningIn(shader: Shader): string {
  return meaningOf(shader.index().names.map(({ declaration }) => declaration));
}

function errorCount({ diagnostics }: Shader): number {
  return diagnostics.filter(({ severity }) => severity === "error").length;
}

/**
 * The index knows one build, across files and with types. For a variable of a file that stands
 * alone, the parser's own job knows every build.
 */
function inEveryBuild(
  shaders: readonly Shader[],
  mention: Mention,
  newName: string,
): Mention[] | null {
  const { file, offset, declaration } = mention;
  const isAlone = shaders.every(({ sources }) =>
    sources.files.every(({ name, includedAt }) => includedAt < 0 || name === file.name),
  );
  if (
    shaders.length !== 1 ||
    !isAlone ||
    !/^(?:variable|constant|parameter)$/.test(declaration?.kind ?? "")
  )
    return null;
  const { ok, edits } = shaders[0].language.rename(file.text, offset, newName);
  return ok ? edits.map(({ start }) => ({ ...mention, offset: start })) : null;
}

export function prepareRename(request: Request): Range {
  return mentionRange(renamable(request));
}

export function rename(request: Request, newName: string): WorkspaceEdit {
  const { workspace } = request;
  if (!isName(newName)) throw refusal(`'${newName}' is not a name.`);
  const mention = renamable(request);
  const { shaders, mentions: indexed } = usesOf(request, mention);
  const mentions = inEveryBuild(shaders, mention, newName) ?? indexed;
  const overlay = renamedTexts(mentions, newName);
  for (const before of shaders) {
    const after = workspace.withOverlay(before, overlay);
    // Alone, a header has errors and unknown names that say nothing of the edit.
    const addsErrors = !before.profile.header && errorCount(after) > errorCount(before);
    if (addsErrors || meaningIn(after) !== meaningIn(before))
      throw refusal(
        `The name '${newName}' would break ${basename(before.path)}, or change its meaning.`,
      );
  }
  const changes: NonNullable<WorkspaceEdit["changes"]> = {};
  for (const use of mentions)
    (changes[workspace.uriOf(use.file.name)] ??= []).push({
      range: mentionRange(use),
      newText: newName,
    });
  return { changes };
}
