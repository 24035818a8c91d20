/** Decides between a type and an expression by looking ahead, so that nothing is parsed twice. */
import type { Token } from "@x/preprocessor/internal";
import { DECLTYPE } from "../type-names.js";
import { type Meaning, meaningIn, meaningOf, TYPE, VALUE } from "./names.js";
import type { Parser } from "./parser.js";

export function isModifierAt(parser: Parser, index: number): boolean {
  const token = parser.tokenAt(index);
  const word = parser.classOf(token);
  if (word !== "contextualModifier") return word === "reservedModifier";
  if (parser.tokenAt(index + 1).kind !== "identifier") return false;
  const { text } = token;
  // `payload p` declares a variable, if the user has a type of that name.
  return !meaningOf(parser.names, text).isType || parser.tokenAt(index + 2).kind === "identifier";
}

/** The index after the brackets that open at `index`, or of the token that shows they are none. */
export function skipBrackets(parser: Parser, index: number): number {
  let angles = 0;
  let others = 0;
  do {
    const { kind } = parser.tokenAt(index++);
    if (kind === "end" || kind === ";" || kind === "{") return index - 1;
    if (kind === "(" || kind === "[") others++;
    else if (kind === ")" || kind === "]") others--;
    else if (others === 0) angles += kind === "<" ? 1 : kind === ">" ? -1 : kind === ">>" ? -2 : 0;
  } while (others > 0 || (others === 0 && angles > 0));
  // The second half of a `>>` belongs to an outer list.
  return angles < 0 ? index - 1 : index;
}

/** What a name means after `scope::`, or on its own if `scope` is null. */
export function meaningAfter(parser: Parser, scope: Meaning | null, name: string): Meaning {
  if (!scope) return meaningOf(parser.names, name);
  if (scope.members === parser.fileNames) return meaningOf(parser.fileNames, name);
  return (scope.members && meaningIn(scope.members, name)) ?? VALUE;
}

export function fileScope(parser: Parser): Meaning {
  return { ...VALUE, members: parser.fileNames };
}

export interface NameAhead {
  readonly meaning: Meaning;
  /** The index after the name. */
  readonly next: number;
}

export function nameAhead(parser: Parser, index: number): NameAhead | null {
  const isTypename =
    parser.tokenAt(index).text === "typename" && parser.isName(parser.tokenAt(index + 1));
  if (isTypename) index++;
  let meaning = parser.tokenAt(index).kind === "::" ? fileScope(parser) : null;
  if (meaning) index++;
  for (;;) {
    const isTemplate = meaning !== null && parser.tokenAt(index).text === "template";
    if (isTemplate) index++;
    const token = parser.tokenAt(index++);
    if (!parser.isName(token)) return null;
    const { kind } = parser.tokenAt(index);
    const isDecltype = kind === "(" && token.text === DECLTYPE;
    meaning = isDecltype ? TYPE : meaningAfter(parser, meaning, token.text);
    if (isDecltype || ((isTemplate || meaning.isTemplate) && kind === "<"))
      index = skipBrackets(parser, index);
    if (parser.tokenAt(index).kind !== "::") {
      return { meaning: isTypename ? TYPE : meaning, next: index };
    }
    index++;
  }
}

export function mayContinueType({ kind }: Token): boolean {
  return kind === "::" || kind === "<" || kind === "[";
}

/** The index after the type that starts at `index`, with its dimensions; -1 if none starts there. */
export function skipType(parser: Parser, index: number): number {
  const first = index;
  const token = parser.tokenAt(index);
  if (token.kind !== "identifier" && token.kind !== "::") return -1;
  if (parser.isPlainName(token) && !mayContinueType(parser.tokenAt(index + 1)))
    return meaningOf(parser.names, token.text).isType ? index + 1 : -1;
  while (isModifierAt(parser, index)) index++;
  if (parser.tokenAt(index).text === "struct") index++;
  const name = nameAhead(parser, index);
  if (!name) return index > first && parser.tokenAt(index - 1).text === "unsigned" ? index : -1;
  if (!name.meaning.isType) return -1;
  index = name.next;
  while (parser.tokenAt(index).kind === "[") index = skipBrackets(parser, index);
  return index;
}

/** Whether a type stands here that is not the start of a constructor. */
export function atTypeId(parser: Parser): boolean {
  const next = skipType(parser, parser.index);
  return next >= 0 && parser.tokenAt(next).kind !== "(";
}

const DECLARATION_WORDS = new Set(["struct", "class", "cbuffer", "tbuffer", "namespace"]);

/** Two names in a row start a declaration even if the first is unknown, for a better message. */
export function atDeclaration(parser: Parser): boolean {
  const { token, index } = parser;
  if (token.kind !== "identifier" && token.kind !== "::") return false;
  if (parser.isPlainName(token)) {
    const { kind } = parser.peek();
    if (kind !== "::" && kind !== "<" && kind !== ";") return kind === "identifier";
  }
  if (isModifierAt(parser, index) || DECLARATION_WORDS.has(token.text)) return true;
  if (token.text === "enum" && parser.peek().kind === "{") return true;
  if (token.text === "_Static_assert" || token.text === "static_assert") return true;
  const name = nameAhead(parser, index);
  if (!name) return false;
  const { kind } = parser.tokenAt(name.next);
  return kind === "identifier" || (kind === ";" && name.meaning.isType);
}
