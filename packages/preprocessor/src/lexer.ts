/** Reads the tokens of one text. It knows nothing of macros, and of directives only their `#`. */
import { LIMITS, type Position } from "@x/diagnostics";
import {
  APOSTROPHE,
  BACKSLASH,
  BYTE_ORDER_MARK,
  codeAt,
  DOT,
  HASH,
  isBlank,
  isDigit,
  isLineEnd,
  isLowerCase,
  isNameStart,
  lonePunctuator,
  punctuatorAt,
  QUOTE,
  REPLACEMENT_CHARACTER,
  SLASH,
  SPACE,
  STAR,
} from "./characters.js";
import { contentLength } from "./decode.js";
import type { Dialect } from "./dialect.js";
import type { Names } from "./names.js";
import { scanNumber } from "./scan-number.js";
import { splice, type SplicedText } from "./splice.js";
import { createToken, type Comment, type Token, type TokenKind } from "./token.js";

export interface LexerHost {
  readonly names: Names;
  readonly dialect: Dialect;
  readonly comments: Comment[] | null;
  /** A backslash at `at` joined two lines, or would have in a `//` comment. */
  continuation(at: Position, inComment: boolean): void;
  /** A `//` comment ends in a backslash that may be the second byte of a legacy character. */
  splitCharacter(at: Position): void;
  unterminatedComment(start: Position): void;
  /** How many more tokens and comments may be read. */
  tokensLeft: number;
  tooManyTokens(at: Position): void;
}

/** Larger than any index, and still a small integer to the engine. */
const FAR = 2 ** 30 - 1;

const LONGEST_TOKEN = LIMITS.tokenLength.max;
const NO_TOKENS: Token[] = [];

export class Lexer {
  private readonly host: LexerHost;
  private readonly text: string;
  private readonly length: number;
  private readonly spliced: SplicedText;
  index: number;
  /** An index plus this is a position. It grows as splices are passed. */
  shift: number;
  splicesPassed = 0;
  nextSplice: number;
  /** The index of a `/`, with none between `index` and it. It saves searching dead text again. */
  private nextSlash = -1;
  atLineStart = true;
  /** While set, the end of the line is a token. */
  inDirective = false;

  constructor(host: LexerHost, text: string, base: Position) {
    this.host = host;
    this.spliced = splice(text.slice(0, contentLength(text)));
    this.text = this.spliced.text;
    this.length = this.text.length;
    this.index = text.length > 0 && text.charCodeAt(0) === BYTE_ORDER_MARK ? 1 : 0;
    this.shift = base;
    this.nextSplice = this.spliced.indices.at(0) ?? FAR;
  }

  get position(): Position {
    return this.index + this.shift;
  }

  /** A `#` that starts a line is of kind "directive". */
  next(): Token {
    return this.readInto(NO_TOKENS, 0, null);
  }

  /**
   * Adds tokens to a list, up to a length of `most`, and gives the first that it does not add: also
   * one that is not a name, number or punctuator, and with `macros`, a name that may be a macro's.
   */
  readInto(list: Token[], most: number, macros: readonly unknown[] | null): Token {
    const { text, length, host } = this;
    const { names } = host;
    let from = this.index;
    let index = from;
    while (index < length) {
      const code = codeAt(text, index);
      if (code === SPACE) {
        index++;
        continue;
      }
      let kind: TokenKind | null;
      let spelling: string;
      let size = 1;
      let id = -1;
      let isPlain = true;
      if (isNameStart(code)) {
        id = names.read(text, index, length);
        kind = "identifier";
        spelling = names.spellings[id];
        size = names.lengthOf(id);
        const macro = macros && id < macros.length ? macros[id] : undefined;
        isPlain = !macros || macro === null || (macro === undefined && isLowerCase(code));
      } else if ((kind = lonePunctuator(code))) {
        spelling = kind;
      } else if (isLineEnd(code)) {
        if (this.inDirective) break;
        this.atLineStart = true;
        index++;
        continue;
      } else if (isBlank(code)) {
        index++;
        continue;
      } else if (code === SLASH && this.startsComment(index)) {
        index = this.comment(index);
        if (this.inDirective && this.atLineStart) break;
        continue;
      } else if (isDigit(code) || (code === DOT && isDigit(this.peek(index + 1)))) {
        ({ kind, text: spelling } = scanNumber(host.dialect.numbers, text, index, length));
        size = spelling.length;
        isPlain = kind !== "invalid";
      } else if (code !== HASH && (kind = punctuatorAt(text, index, code, this.peek(index + 1)))) {
        spelling = kind;
        size = kind.length;
      } else {
        return this.other(index, code, index > from);
      }
      const token = this.token(kind, spelling, index, index > from, id, size);
      if (!isPlain || list.length >= most || size > LONGEST_TOKEN) return token;
      list[list.length] = token;
      from = index += size;
    }
    return this.inDirective ? this.lineEndToken(index) : this.token("end", "", index, false);
  }

  private lineEndToken(index: number): Token {
    const { atLineStart } = this;
    const token = this.token("newline", "", index, false);
    this.atLineStart = atLineStart;
    return token;
  }

  /** The `"file"` or `<file>` of an `#include`, in which a backslash escapes nothing. */
  headerName(): Token | null {
    const pattern = /[ \t]*("[^"\r\n]*"|<[^>\r\n]*>)/y;
    pattern.lastIndex = this.index;
    const name = pattern.exec(this.text)?.[1];
    return name ? this.token("string", name, pattern.lastIndex - name.length, true) : null;
  }

  /**
   * Skips dead text up to the next directive, and returns its `#`, or the end. Most of a large
   * shader can be dead, so this leaps from one `#` or `/` to the next.
   */
  skipToDirective(): Token {
    const { text, length } = this;
    this.inDirective = false;
    let index = this.index;
    let hash = -1;
    // A block comment that starts a line leaves its end at the start of that line.
    let lineStart = this.atLineStart ? index : -1;
    for (;;) {
      if (hash < index) hash = this.find("#", index);
      if (this.nextSlash < index) this.nextSlash = this.find("/", index);
      const stop = Math.min(hash, this.nextSlash);
      if (stop === length || (stop === hash && this.startsLine(stop, lineStart))) {
        this.passSplices(stop, false);
        return this.token(
          stop < length ? "directive" : "end",
          stop < length ? "#" : "",
          stop,
          true,
        );
      }
      if (stop === hash || !this.startsComment(stop)) {
        index = stop + 1;
      } else if (codeAt(text, stop + 1) === SLASH) {
        index = this.lineEnd(stop, FAR);
      } else {
        index = Math.min(this.find("*/", stop + 2) + 2, length);
        if (this.startsLine(stop, lineStart)) lineStart = index;
      }
    }
  }

  private peek(index: number): number {
    return index < this.length ? codeAt(this.text, index) : 0;
  }

  private find(needle: string, from: number): number {
    const index = this.text.indexOf(needle, from);
    return index < 0 ? this.length : index;
  }

  private lineEnd(index: number, limit: number): number {
    const { text } = this;
    const end = Math.min(limit, this.length);
    while (index < end && !isLineEnd(codeAt(text, index))) index++;
    return index;
  }

  private startsLine(index: number, lineStart: number): boolean {
    while (index > lineStart && isBlank(this.peek(index - 1))) index--;
    return index === lineStart || isLineEnd(this.peek(index - 1));
  }

  private startsComment(slash: number): boolean {
    const next = this.peek(slash + 1);
    return next === SLASH || next === STAR;
  }

  /** Accounts for the splices up to and at `index`. */
  private passSplices(index: number, report: boolean): void {
    const { indices, lengths } = this.spliced;
    while (this.nextSplice <= index) {
      if (report) this.host.continuation(this.nextSplice + this.shift, false);
      this.shift += lengths[this.splicesPassed++];
      this.nextSplice = indices.at(this.splicesPassed) ?? FAR;
    }
  }

  /** Records the comment at `index`, and returns the index after it. */
  private comment(index: number): number {
    this.passSplices(index, true);
    const start = index + this.shift;
    const block = this.peek(index + 1) === STAR;
    const after = block ? this.blockCommentEnd(index, start) : this.lineCommentEnd(index);
    this.passSplices(after - 1, false);
    const { host } = this;
    if (--host.tokensLeft < 0) host.tooManyTokens(start);
    if (start >= 0 && host.comments) {
      const text = this.text.slice(index, after);
      host.comments.push({ kind: "comment", text, start, end: after + this.shift, at: start });
    }
    if (!block) this.passSplices(after, false);
    return after;
  }

  private blockCommentEnd(index: number, start: Position): number {
    const after = this.find("*/", index + 2) + 2;
    if (after > this.length) this.host.unterminatedComment(start);
    return Math.min(after, this.length);
  }

  private lineCommentEnd(index: number): number {
    this.passSplices(index + 1, false);
    const end = this.lineEnd(index, this.nextSplice);
    if (end < this.nextSplice) return end;
    if (this.text.charCodeAt(end - 1) === REPLACEMENT_CHARACTER)
      this.host.splitCharacter(end + this.shift);
    else this.host.continuation(end + this.shift, true);
    if (this.host.dialect.lacks("line-continuation") === null) return this.lineEnd(end, FAR);
    // In this version the line ends after all.
    this.atLineStart = true;
    return end;
  }

  private other(start: number, code: number, spaced: boolean): Token {
    const { text } = this;
    const punctuator = punctuatorAt(text, start, code, this.peek(start + 1));
    if (punctuator !== null) {
      const directive = this.atLineStart && punctuator === "#";
      return this.token(directive ? "directive" : punctuator, punctuator, start, spaced);
    }
    if (code === QUOTE || (code === APOSTROPHE && this.host.dialect.cTokens)) {
      return this.quoted(start, code, spaced);
    }
    let end = start + 1;
    while (code > 127 && end < text.length && text.charCodeAt(end) > 127) end++;
    return this.token("invalid", text.slice(start, end), start, spaced);
  }

  private quoted(start: number, quote: number, spaced: boolean): Token {
    const { text } = this;
    let kind: TokenKind = "invalid";
    let end = start + 1;
    while (kind === "invalid" && end < text.length && !isLineEnd(text.charCodeAt(end))) {
      const code = text.charCodeAt(end++);
      if (code === quote) kind = quote === QUOTE ? "string" : "character";
      else if (code === BACKSLASH && !isLineEnd(text.charCodeAt(end))) end++;
    }
    return this.token(kind, text.slice(start, end), start, spaced);
  }

  private token(
    kind: TokenKind,
    text: string,
    index: number,
    spaced: boolean,
    id = -1,
    size = text.length,
  ): Token {
    const after = index + size;
    this.index = after;
    this.atLineStart = false;
    const start = this.nextSplice > after ? index + this.shift : this.crossSplices(index, after);
    if (--this.host.tokensLeft < 0) this.host.tooManyTokens(start);
    return createToken(kind, text, id, start, after + this.shift, spaced);
  }

  /** Accounts for the splices before and inside a token, and gives its position. */
  private crossSplices(index: number, after: number): Position {
    this.passSplices(index, true);
    const start = index + this.shift;
    this.passSplices(after - 1, true);
    return start;
  }
}
