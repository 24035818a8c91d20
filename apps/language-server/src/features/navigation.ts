/** Go to definition, and references. */
import { fileAt } from "@x/diagnostics";
import { type Location, Range } from "vscode-languageserver";
import type { Declaration } from "../languages/language.js";
import type { Mention } from "../mentions.js";
import type { Shader, Workspace } from "../workspace.js";
import { mentionOf, mentionRange, rangeOf, type Request } from "./request.js";

export interface Uses {
  /** Every shader that can see the declaration. */
  readonly shaders: Shader[];
  /** One for each place. */
  readonly mentions: Mention[];
}

export function placeOf({ file, offset }: Mention): string {
  return `${offset} ${file.name}`;
}

function locationOf(workspace: Workspace, mention: Mention): Location {
  return { uri: workspace.uriOf(mention.file.name), range: mentionRange(mention) };
}

export function declarationLocation(
  { workspace, shader }: Request,
  { span, name }: Declaration,
): Location | null {
  const file = fileAt(shader.sources, span.at);
  if (!file || !shader.reads.has(file.name)) return null;
  // A name that a macro made is anchored at the end of the macro's call.
  const isWritten = file.text.startsWith(name, span.at - file.base);
  const [start, end] = isWritten ? [span.at, span.at + name.length] : [span.start, span.end];
  return { uri: workspace.uriOf(file.name), range: rangeOf(shader.sources, start, end) };
}

/** The file that the `#include` on the request's line names. */
function includedFile({
  workspace,
  shader: { sources },
  path,
  text,
  offset,
}: Request): Location | null {
  const included = sources.files.find(({ includedAt }) => {
    const includer = fileAt(sources, includedAt);
    return (
      includer?.name === path && !text.substring(offset, includedAt - includer.base).includes("\n")
    );
  });
  return included ? { uri: workspace.uriOf(included.name), range: Range.create(0, 0, 0, 0) } : null;
}

export function definition(request: Request): Location | null {
  const declaration = mentionOf(request)?.declaration;
  return declaration ? declarationLocation(request, declaration) : includedFile(request);
}

/**
 * The mentions of the same thing, in every shader. Shaders are checked apart, so two declarations
 * are the same thing when one word of a file that both include refers to them.
 */
export function usesOf({ workspace }: Request, origin: Mention): Uses {
  const found = new Map([[placeOf(origin), origin]]);
  const shaders = new Map<string, Shader>();
  const files = new Set([origin.file.name]);
  const shadersWith = workspace.includerSearch(origin.file.name);
  for (const path of files) {
    for (const shader of shadersWith(path)) {
      shaders.set(shader.path, shader);
      const alike = shader
        .index()
        .mentions.filter(({ name, declaration }) => name === origin.name && declaration);
      const meant = new Set(
        alike
          .filter((mention) => found.has(placeOf(mention)))
          .map(({ declaration }) => declaration),
      );
      for (const mention of alike.filter(({ declaration }) => meant.has(declaration))) {
        found.set(placeOf(mention), mention);
        files.add(mention.file.name);
      }
    }
  }
  const mentions = [...found.values()].sort(
    (a, b) => a.file.name.localeCompare(b.file.name) || a.offset - b.offset,
  );
  return { shaders: [...shaders.values()], mentions };
}

export function references(request: Request, includeDeclaration: boolean): Location[] {
  const origin = mentionOf(request);
  if (!origin) return [];
  const mentions = origin.declaration
    ? usesOf(request, origin).mentions
    : request.shader
        .index()
        .mentions.filter(({ name, declaration }) => name === origin.name && !declaration);
  return mentions
    .filter(({ declares }) => includeDeclaration || !declares)
    .map((mention) => locationOf(request.workspace, mention));
}
