import type { Language } from "@x/intermediate";
import type { Range } from "vscode-languageserver-types";
import { describeBuiltin, describeEnvironmentName } from "../descriptions/index.js";
import type { Index, Mention } from "../mentions.js";
import { nameOfPrototype } from "../text/prototypes.js";
import { mentionOf, mentionRange, type Request } from "./request.js";

/** Plain text throughout. */
export interface Hover {
  readonly language: Language;
  /** The declaration, or the overloads, one on a line. */
  readonly code: string;
  /** What a built-in does, in a sentence. */
  readonly description: string | undefined;
  readonly range: Range;
}

const MOST_OVERLOADS = 8;

function linesOf(index: Index, { name, declaration, type, object }: Mention): string[] {
  if (declaration) return [declaration.label];
  if (type) return [`${type} ${name}`];
  const prototypes = object ? object.members().methods : index.builtins().functions;
  const overloads = prototypes.filter((prototype) => nameOfPrototype(prototype) === name);
  const more = overloads.length - MOST_OVERLOADS;
  return more > 0 ? [...overloads.slice(0, MOST_OVERLOADS), `// and ${more} more`] : overloads;
}

/** The shader's own names explain themselves; those of the language and of an environment do not. */
function descriptionOf(
  { shader }: Request,
  { name, declaration, object }: Mention,
): string | undefined {
  const { language } = shader.profile;
  if (!declaration) return describeBuiltin(language, name, object !== undefined);
  if (shader.isWritten(declaration.span.at)) return undefined;
  return describeEnvironmentName(name) ?? describeBuiltin(language, name, false);
}

export function hover(request: Request): Hover | null {
  const { shader } = request;
  const mention = mentionOf(request);
  if (!mention) return null;
  const code = linesOf(shader.index(), mention).join("\n");
  const description = descriptionOf(request, mention);
  if (!code && !description) return null;
  const range = mentionRange(mention);
  return { language: shader.profile.language, code: code || mention.name, description, range };
}
