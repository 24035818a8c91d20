/**
 * Turns the preprocessor's tokens into the grammar's. Keywords change with each `#extension`, so
 * settling them in a pass of their own leaves the parser free to look ahead.
 */
import type { Log } from "@x/diagnostics";
import {
  writtenSpan,
  type Token,
  type TokenKind,
  type TokenStream,
} from "@x/preprocessor/internal";
import type { ExtensionBehavior, ExtensionDirective, PragmaDirective } from "../syntax/index.js";
import type { WordClass } from "./keyword-table.js";
import { findKeyword, keywordRemedy, standingOf, type Keyword } from "./keywords.js";
import { applyExtension, type ExtensionSet, type Language } from "./language.js";
import * as messages from "./messages.js";

// prettier-ignore
type OwnKeyword =
  | "if" | "else" | "for" | "while" | "do" | "return" | "switch" | "case" | "default"
  | "struct" | "precision" | "layout" | "subroutine" | "spirv_type";

/** A "type-or-name" is a type's keyword in other varieties of the language. */
export type Terminal =
  | TokenKind
  | Exclude<WordClass, "own" | "reserved">
  | OwnKeyword
  | "type-or-name";

export interface PlacedDirective {
  /** The index of the token that follows it. */
  readonly before: number;
  readonly node: ExtensionDirective | PragmaDirective;
}

export interface Terminals {
  readonly tokens: Token[];
  readonly kinds: Terminal[];
  readonly directives: PlacedDirective[];
  /** Whether the shader asks for `(type) value`. */
  readonly casts: boolean;
}

const ES_TOKEN_LENGTH = 1024;

function directiveNode(
  { text, start, end, at }: Token,
  operands: Token[],
): PlacedDirective["node"] {
  if (text === "pragma") {
    return { kind: "pragma", tokens: operands.map((token) => token.text), start, end, at };
  }
  const behavior = operands[2].text as ExtensionBehavior;
  return { kind: "extension", name: operands[0].text, behavior, start, end, at };
}

/** The table's own spelling is used, so that the parser compares terminals by identity. */
function terminalOf({ wordClass, spelling }: Keyword): Terminal {
  if (wordClass === "reserved") return "identifier";
  return wordClass === "own" ? (spelling as OwnKeyword) : wordClass;
}

/** Decides by its neighbours whether a word that may be a name is one here. */
function readOptional(keyword: Keyword, last: Terminal | undefined, next: Token): Terminal {
  const terminal = terminalOf(keyword);
  const afterType = last === "type" || last === "type-or-name" || last === "." || last === "struct";
  const wordFollows = next.kind === "identifier";
  switch (terminal) {
    case "type":
      if (afterType || (next.kind === "(" && keyword.spelling.startsWith("texture")))
        return "identifier";
      return "type-or-name";
    case "qualifier":
      return wordFollows || (next.kind === ";" && last === ")") ? terminal : "identifier";
    case "precision":
      return wordFollows ? terminal : "identifier";
    case "subroutine":
      return !afterType && (wordFollows || next.kind === "(") ? terminal : "identifier";
    case "jump":
      return !afterType && next.kind === ";" && last !== "=" && last !== "return"
        ? terminal
        : "identifier";
    default:
      return !afterType && next.kind === (terminal === "default" ? ":" : "(")
        ? terminal
        : "identifier";
  }
}

/** Whether the word at `position` is the name of a layout qualifier, an attribute or a field. */
function inOwnNamespace(kinds: readonly Terminal[], position: number): boolean {
  let index = position - 1;
  if (kinds[index] === ".") return true;
  if (kinds[index] !== "," && kinds[index] !== "(" && kinds[index] !== "[") return false;
  const limit = Math.max(index - 32, 0);
  while (index > limit && kinds[index] !== "(" && kinds[index] !== "[") index--;
  return kinds[index - 1] === (kinds[index] === "(" ? "layout" : "[");
}

function reportReserved(log: Log, token: Token, language: Language): void {
  const report = log.report(messages.reservedWord, writtenSpan(token), token.text);
  const remedy = keywordRemedy(token.text, language);
  if (remedy) report.note(remedy);
}

/** It takes over the stream's list of tokens, and removes the directives from it. */
export function classify(stream: TokenStream, language: Language): Terminals {
  const { log, tokens } = stream;
  const kinds = Array<Terminal>(tokens.length);
  const directives: PlacedDirective[] = [];
  const extensions: ExtensionSet = new Set();
  // This extension is older than `#extension`, and is on until a shader turns it off.
  if (language.profile !== "es") extensions.add("GL_ARB_texture_rectangle");
  const longest = language.profile === "es" ? ES_TOKEN_LENGTH : Infinity;
  let casts = false;
  /** By the id of a name: its terminal, once that is known not to depend on its neighbours. */
  const settled = Array<Terminal | undefined>(stream.nameCount);
  /** The names that an `#extension` can unsettle. */
  const keywordIds: number[] = [];
  let count = 0;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    const { id, text } = token;
    if (token.kind === "directive") {
      const operands = stream.directiveArguments.get(token) ?? [];
      directives.push({ before: count, node: directiveNode(token, operands) });
      if (text === "pragma") continue;
      applyExtension(extensions, operands, language);
      casts ||= extensions.has("GL_NV_explicit_typecast");
      for (const known of keywordIds.splice(0)) settled[known] = undefined;
      continue;
    }
    if (text.length > longest) log.report(messages.tokenTooLong, token, longest);
    let kind = id < 0 ? token.kind : settled[id];
    if (kind === undefined) {
      const keyword = findKeyword(text);
      if (keyword) keywordIds.push(id);
      const standing = keyword ? standingOf(keyword, language, extensions) : "name";
      if (!keyword || standing === "name") kind = settled[id] = "identifier";
      else if (standing === "keyword") kind = settled[id] = terminalOf(keyword);
      else {
        if (standing === "reserved" && !inOwnNamespace(kinds, count))
          reportReserved(log, token, language);
        kind = readOptional(keyword, kinds[count - 1], tokens[index + 1]);
      }
    }
    kinds[count] = kind;
    tokens[count++] = token;
  }
  if (count < tokens.length) kinds.length = tokens.length = count;
  return { tokens, kinds, directives, casts };
}
