import type { Hover } from "vscode-languageserver";
import type { Index, Mention } from "../mentions.js";
import { nameOfPrototype } from "../text/prototypes.js";
import { mentionOf, mentionRange, type Request } from "./request.js";

const MOST_OVERLOADS = 12;

function linesOf(index: Index, { name, declaration, type, object }: Mention): string[] {
  if (declaration) return [declaration.label];
  if (type) return [`${type} ${name}`];
  const prototypes = object ? object.members().methods : index.builtins().functions;
  const overloads = prototypes.filter((prototype) => nameOfPrototype(prototype) === name);
  const more = overloads.length - MOST_OVERLOADS;
  return more > 0 ? [...overloads.slice(0, MOST_OVERLOADS), `// and ${more} more`] : overloads;
}

export function hover(request: Request): Hover | null {
  const mention = mentionOf(request);
  const code = mention && linesOf(request.shader.index(), mention).join("\n");
  if (!code) return null;
  // No line of a label starts with a fence, so the user's text stays inside the block.
  const value = `\`\`\`${request.shader.profile.language}\n${code.replace(/^(?=\s*```)/gm, "// ")}\n\`\`\``;
  return { contents: { kind: "markdown", value }, range: mentionRange(mention) };
}
