/**
 * Turns the preprocessor's tokens into the grammar's. Keywords change with each `#extension`, so
 * settling them in a pass of their own leaves the parser free to look ahead.
 */
import type { Log } from "@x/diagnostics/internal";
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

function terminalOf({ wordClass }: Keyword, word: string): Terminal {
  if (wordClass === "reserved") return "identifier";
  return wordClass === "own" ? (word as OwnKeyword) : wordClass;
}

/** Decides by its neighbours whether a word that may be a name is one here. */
function readOptional(
  keyword: Keyword,
  word: string,
  last: Terminal | undefined,
  next: Token,
): Terminal {
  const terminal = terminalOf(keyword, word);
  const afterType = last === "type" || last === "type-or-name" || last === "." || last === "struct";
  const wordFollows = next.kind === "identifier";
  switch (terminal) {
    case "type":
      if (afterType || (next.kind === "(" && word.startsWith("texture"))) return "identifier";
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

/** Whether the word after `kinds` is the name of a layout qualifier, an attribute or a field. */
function inOwnNamespace(kinds: readonly Terminal[]): boolean {
  let index = kinds.length - 1;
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

export function classify(stream: TokenStream, language: Language): Terminals {
  const { log } = stream;
  const tokens: Token[] = [];
  const kinds: Terminal[] = [];
  const directives: PlacedDirective[] = [];
  // This extension is older than `#extension`, and is on until a shader turns it off.
  const extensions: ExtensionSet = new Set(
    language.profile === "es" ? [] : ["GL_ARB_texture_rectangle"],
  );
  const longest = language.profile === "es" ? ES_TOKEN_LENGTH : Infinity;
  let casts = false;
  /** By the id of a name: its terminal, once that is known not to depend on its neighbours. */
  let settled: (Terminal | undefined)[] = [];

  function classifyWord(token: Token, next: Token): Terminal {
    const keyword = findKeyword(token.text);
    const standing = keyword ? standingOf(keyword, language, extensions) : "name";
    if (!keyword || standing === "name" || standing === "keyword") {
      const terminal =
        keyword && standing === "keyword" ? terminalOf(keyword, token.text) : "identifier";
      while (settled.length < token.id) settled.push(undefined);
      settled[token.id] = terminal;
      return terminal;
    }
    if (standing === "reserved" && !inOwnNamespace(kinds)) reportReserved(log, token, language);
    return readOptional(keyword, token.text, kinds.at(-1), next);
  }

  for (let index = 0; index < stream.tokens.length; index++) {
    const token = stream.tokens[index];
    if (token.kind === "directive") {
      const operands = stream.directiveArguments.get(token) ?? [];
      directives.push({ before: tokens.length, node: directiveNode(token, operands) });
      if (token.text === "pragma") continue;
      applyExtension(extensions, operands);
      casts ||= extensions.has("GL_NV_explicit_typecast");
      settled = [];
      continue;
    }
    if (token.text.length > longest) log.report(messages.tokenTooLong, token, longest);
    const known =
      token.id < 0 ? token.kind : token.id < settled.length ? settled[token.id] : undefined;
    kinds.push(known ?? classifyWord(token, stream.tokens[index + 1]));
    tokens.push(token);
  }
  return { tokens, kinds, directives, casts };
}
