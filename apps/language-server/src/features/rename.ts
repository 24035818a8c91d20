/** Renames, after trying the edit: it must add no error, and every name must keep its meaning. */
import { basename } from "pathe";
import { applyEdits, isName, meaningOf, renameEdits } from "@x/syntax/edit";
import type { Range, WorkspaceEdit } from "vscode-languageserver-types";
import type { Mention } from "../mentions.js";
import type { Overlay, Shader } from "../shader.js";
import { usesOf } from "./navigation.js";
import { mentionOf, mentionRange, type Request } from "./request.js";

/** Its message is for the user. */
export class Refusal extends Error {}

function renamable(request: Request): Mention {
  const { shader } = request;
  const mention = mentionOf(request);
  const declaration = mention?.declaration;
  if (!declaration || mention.name.startsWith("gl_") || !shader.isWritten(declaration.span.at))
    throw new Refusal("Only a name that the shader declares can be renamed.");
  const { outline, macros } = shader.index();
  const isShared = declaration.kind === "field" || [...outline, ...macros].includes(declaration);
  if (shader.template && shader.profile.header && isShared)
    throw new Refusal("This string is a part of other shaders, which cannot be found from here.");
  return mention;
}

/** How many characters an editor makes of bytes that are not UTF-8 depends on its settings. */
function requireKnownColumn({ workspace }: Request, { file, offset }: Mention): void {
  const before = file.text.slice(file.text.lastIndexOf("\n", offset) + 1, offset);
  if (before.includes("\uFFFD") && !workspace.isOpen(file.name))
    throw new Refusal(
      `${basename(file.name)} is not UTF-8, so the name's column in it is not known. Open that file, and rename again.`,
    );
}

function renamedTexts(shader: Shader, mentions: readonly Mention[], newName: string): Overlay {
  const texts = new Map<string, string>();
  for (const { file, name } of mentions) {
    const text = shader.textOf(file.name);
    if (texts.has(file.name) || text === undefined) continue;
    // A script's other templates are blank in this shader's text.
    const offsets = mentions.flatMap((other) =>
      other.file.name === file.name && text.startsWith(name, other.offset) ? other.offset : [],
    );
    texts.set(file.name, applyEdits(text, renameEdits(offsets, name, newName)));
  }
  return texts;
}

function meaningIn(shader: Shader): string {
  return meaningOf(shader.index().names.map(({ declaration }) => declaration));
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
    shaders[0].path !== file.name ||
    !isAlone ||
    !/^(?:variable|constant|parameter)$/.test(declaration?.kind ?? "")
  )
    return null;
  const { ok, edits } = shaders[0].language.rename(shaders[0].text, offset, newName);
  return ok ? edits.map(({ start }) => ({ ...mention, offset: start })) : null;
}

export function prepareRename(request: Request): Range {
  return mentionRange(renamable(request));
}

export function rename(request: Request, newName: string): WorkspaceEdit {
  const { workspace } = request;
  if (!isName(newName)) throw new Refusal(`'${newName}' is not a name.`);
  const mention = renamable(request);
  const { shaders, mentions: indexed } = usesOf(request, mention);
  const mentions = inEveryBuild(shaders, mention, newName) ?? indexed;
  for (const use of mentions) requireKnownColumn(request, use);
  for (const before of shaders) {
    const after = before.withOverlay(renamedTexts(before, mentions, newName));
    // Alone, a header has errors and unknown names that say nothing of the edit.
    const addsErrors = !before.profile.header && after.errorCount() > before.errorCount();
    if (addsErrors || meaningIn(after) !== meaningIn(before))
      throw new Refusal(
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
