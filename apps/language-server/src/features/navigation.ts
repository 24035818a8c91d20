/** Go to definition, and references. */
import { fileAt } from "@x/diagnostics";
import { type Location, Range } from "vscode-languageserver-types";
import { includerSearch } from "../includers.js";
import type { Declaration } from "../languages/language.js";
import type { Mention } from "../mentions.js";
import type { Shader } from "../shader.js";
import type { Workspace } from "../workspace.js";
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
  const uri = file && workspace.uriOfSource(shader, file);
  if (!uri || shader.isInEpilogue(span.at)) return null;
  // A name that a macro made is anchored at the end of the macro's call.
  const isWritten = file.text.startsWith(name, span.at - file.base);
  const [start, end] = isWritten ? [span.at, span.at + name.length] : [span.start, span.end];
  return { uri, range: rangeOf(shader.sources, start, end) };
}

/** The file that the `#include` on the request's line names. */
function includedFile({ workspace, shader, path, text, offset }: Request): Location | null {
  const { sources } = shader;
  const included = sources.files.find(({ includedAt }) => {
    const includer = fileAt(sources, includedAt);
    return (
      includer?.name === path && !text.substring(offset, includedAt - includer.base).includes("\n")
    );
  });
  const uri = included && workspace.uriOfSource(shader, included);
  return uri ? { uri, range: Range.create(0, 0, 0, 0) } : null;
}

export function definition(request: Request): Location | null {
  const declaration = mentionOf(request)?.declaration;
  return declaration ? declarationLocation(request, declaration) : includedFile(request);
}

/** Those in the user's files, and not in an environment's text. */
function writtenMentions(shader: Shader, wanted: string): Mention[] {
  return shader
    .index()
    .mentions.filter(
      ({ name, file, offset }) => name === wanted && shader.isWritten(file.base + offset),
    );
}

/**
 * The mentions of the same thing, in every shader. Shaders are checked apart, so two declarations
 * are the same thing when one word of a file that both include refers to them.
 */
export function usesOf(request: Request, origin: Mention): Uses {
  const found = new Map([[placeOf(origin), origin]]);
  const shaders = new Set<Shader>();
  const files = new Set([origin.file.name]);
  const shadersWith = includerSearch(request.workspace, request.shader, origin.name);
  for (const path of files) {
    for (const shader of shadersWith(path)) {
      shaders.add(shader);
      const alike = writtenMentions(shader, origin.name).filter(({ declaration }) => declaration);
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
  return { shaders: [...shaders], mentions };
}

export function references(request: Request, includeDeclaration: boolean): Location[] {
  const origin = mentionOf(request);
  if (!origin) return [];
  const mentions = origin.declaration
    ? usesOf(request, origin).mentions
    : writtenMentions(request.shader, origin.name).filter(({ declaration }) => !declaration);
  return mentions
    .filter(({ declares }) => includeDeclaration || !declares)
    .map((mention) => locationOf(request.workspace, mention));
}
