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
  before: number;
  readonly node: ExtensionDirective | PragmaDirective;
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
export class Terminals {
  readonly kinds: Terminal[];
  readonly directives: PlacedDirective[] = [];
  /** The index from which the shader has asked for `(type) value`, if it has. */
  castsFrom: number | null = null;
  private readonly stream: TokenStream;
  private readonly language: Language;
  private readonly extensions: ExtensionSet = new Set();
  /** By the id of a name: its terminal, once that is known not to depend on its neighbours. */
  private readonly settled: (Terminal | undefined)[];
  /** The names that an `#extension` can unsettle. */
  private readonly keywordIds: number[] = [];

  constructor(stream: TokenStream, language: Language) {
    this.stream = stream;
    this.language = language;
    this.kinds = Array<Terminal>(stream.tokens.length);
    this.settled = Array<Terminal | undefined>(stream.nameCount);
    // This extension is older than `#extension`, and is on until a shader turns it off.
    if (language.profile !== "es") this.extensions.add("GL_ARB_texture_rectangle");
    this.classify(0);
  }

  /** Takes the next batch, if there is one. */
  readMore(): boolean {
    const { kinds, settled, stream } = this;
    if (!stream.readMore) return false;
    const count = kinds.length;
    stream.readMore();
    kinds.length = stream.tokens.length;
    settled.length = stream.nameCount;
    this.classify(count);
    return true;
  }

  /** Gives terminals to the tokens after the first `count`. */
  private classify(count: number): void {
    const { kinds, settled, stream } = this;
    const { log, tokens } = stream;
    const isEs = this.language.profile === "es";
    for (let index = count; index < tokens.length; index++) {
      const token = tokens[index];
      const { id, kind } = token;
      if (kind === "directive") {
        this.readDirective(token, count);
        continue;
      }
      if (isEs && token.text.length > ES_TOKEN_LENGTH)
        log.report(messages.tokenTooLong, token, ES_TOKEN_LENGTH);
      kinds[count] =
        id < 0 ? kind : (settled[id] ?? this.readWord(token, count, tokens[index + 1]));
      if (count++ < index) tokens[count - 1] = token;
    }
    if (count < tokens.length) kinds.length = tokens.length = count;
  }

  /** Drops the first tokens, and the first directives, which have been taken. */
  drop(count: number, directiveCount: number): void {
    this.stream.tokens.splice(0, count);
    this.kinds.splice(0, count);
    this.directives.splice(0, directiveCount);
    for (const directive of this.directives) directive.before -= count;
    if (this.castsFrom !== null) this.castsFrom -= count;
  }

  private readDirective(token: Token, before: number): void {
    const operands = this.stream.directiveArguments.get(token) ?? [];
    this.directives.push({ before, node: directiveNode(token, operands) });
    if (token.text === "pragma") return;
    applyExtension(this.extensions, operands, this.language);
    if (this.extensions.has("GL_NV_explicit_typecast")) this.castsFrom ??= before;
    for (const known of this.keywordIds.splice(0)) this.settled[known] = undefined;
  }

  private readWord(token: Token, position: number, next: Token): Terminal {
    const { kinds, language, settled } = this;
    const keyword = findKeyword(token.text);
    if (!keyword) return (settled[token.id] = "identifier");
    this.keywordIds.push(token.id);
    const standing = standingOf(keyword, language, this.extensions);
    if (standing === "name") return (settled[token.id] = "identifier");
    if (standing === "keyword") return (settled[token.id] = terminalOf(keyword));
    if (standing === "reserved" && !inOwnNamespace(kinds, position))
      reportReserved(this.stream.log, token, language);
    return readOptional(keyword, kinds[position - 1], next);
  }
}
