/**
 * The cursor over the tokens, and error recovery.
 *
 * After a syntax error the cursor shows the end of the file, so every rule finishes with what it
 * has. The nearest list of statements or declarations then skips to a safe place and goes on.
 */
import { LIMITS, locate, reportLimit, type Log } from "@x/diagnostics";
import {
  createToken,
  respelled,
  type Token,
  type TokenKind,
  type TokenStream,
} from "@x/preprocessor/internal";
import type { Pragma } from "../syntax/index.js";
import { classOfWord, type WordClass } from "./keywords.js";
import { missingSemicolon, unexpectedToken } from "./messages.js";
import { createNameScope, type NameScope } from "./names.js";

const NEVER = 0x3fffffff;

/** How many tokens are parsed before they are let go. */
const BATCH_LENGTH = 2048;

export class Parser {
  readonly log: Log;
  readonly shared: TokenStream["shared"];
  readonly tokens: Token[];
  index = 0;
  token: Token;
  /** Where the last token that was taken ends. */
  end = 0;
  readonly fileNames = createNameScope(null);
  names = this.fileNames;
  /** The names of the templates that have been declared. */
  readonly memberTemplates = new Set<string>();
  /** By the id of a word, once it has been asked for. */
  private readonly classes: (WordClass | null)[] = [];
  /** Directly inside template arguments, where `>` closes the list. */
  inAngles = false;
  failed = false;
  /** The failure is final: the rest of the file is not read. */
  private stopped = false;
  private readonly stream: TokenStream;
  depth = 0;
  /** Each with the index of the token that follows it. */
  private readonly pragmas: [number, Pragma][] = [];
  pragmasTaken = 0;
  /** The index of the token after the first pragma that has not been taken. */
  nextPragmaIndex = NEVER;

  /** It takes over the stream's list of tokens, and removes the directives from it. */
  constructor(stream: TokenStream) {
    this.stream = stream;
    this.log = stream.log;
    this.shared = stream.shared;
    this.tokens = stream.tokens;
    this.takeDirectives(0);
    this.token = this.tokens[0];
  }

  private takeDirectives(first: number): void {
    const { tokens, directiveArguments } = this.stream;
    let count = first;
    let previous: TokenKind = "end";
    for (let index = first, { length } = tokens; index < length; index++) {
      const token = tokens[index];
      const { kind } = token;
      if (previous === "string" && kind === ")" && this.takePragmaOperator(count - 3, token))
        count -= 3;
      else if (kind !== "directive") {
        if (count++ < index) tokens[count - 1] = token;
        previous = kind;
      } else if (token.text === "pragma") {
        const words = (directiveArguments.get(token) ?? []).map(({ text }) => text);
        const { start, end, at } = token;
        this.pragmas.push([count, { kind: "pragma", start, end, at, tokens: words }]);
      }
    }
    if (count < tokens.length) tokens.length = count;
    this.findNextPragma();
  }

  private findNextPragma(): void {
    this.nextPragmaIndex = this.pragmas.at(this.pragmasTaken)?.[0] ?? NEVER;
  }

  /** Reads batches until there is a token at `index`. Beyond the text, gives its end. */
  private reach(index: number): Token {
    const { tokens } = this;
    while (index >= tokens.length && this.readMore());
    return tokens[Math.min(index, tokens.length - 1)];
  }

  /** Takes the next batch, if there is one. */
  readMore(): boolean {
    const { length } = this.tokens;
    if (!this.stream.readMore) return false;
    this.stream.readMore();
    this.takeDirectives(length);
    return true;
  }

  /** Lets go of the tokens that were read. This changes indices, so no rule may be holding one. */
  private forget(): void {
    const { tokens, pragmas, index } = this;
    for (let i = index; i < tokens.length; i++) tokens[i - index] = tokens[i];
    tokens.length -= index;
    this.index = 0;
    for (let i = this.pragmasTaken; i < pragmas.length; i++) pragmas[i][0] -= index;
    this.findNextPragma();
  }

  /** The preprocessor gave up and has said so, so an early end is no news. */
  private atEarlyEnd(): boolean {
    return this.stream.cutShort && this.is("end");
  }

  /** C's `_Pragma("...")`, which lets a macro hold a pragma. */
  private takePragmaOperator(first: number, { end }: Token): boolean {
    const { tokens } = this;
    if (first < 0 || tokens[first + 2].kind !== "string") return false;
    if (tokens[first].text !== "_Pragma" || tokens[first + 1].kind !== "(") return false;
    const { start, at } = tokens[first];
    const unquoted = tokens[first + 2].text.slice(1, -1).replace(/\\(["\\])/g, "$1");
    const words = unquoted.match(/"[^"]*"|\w+|\S/g) ?? [];
    this.pragmas.push([first, { kind: "pragma", start, end, at, tokens: words }]);
    return true;
  }

  private takePragma(): Pragma {
    const [, pragma] = this.pragmas[this.pragmasTaken++];
    this.findNextPragma();
    return pragma;
  }

  skipTo(index: number): void {
    this.index = index;
    this.token = this.tokens[index];
    this.end = this.tokens[index - 1].end;
  }

  tokenAt(index: number): Token {
    const { tokens } = this;
    if (!this.failed) return index < tokens.length ? tokens[index] : this.reach(index);
    // The parts that are missing get an empty range where reading stopped.
    const { length } = this.log.sources.files[0].text;
    return { ...createToken("end", "", -1, length, length, false), start: this.end, end: this.end };
  }

  peek(distance = 1): Token {
    const { tokens, failed } = this;
    const index = this.index + distance;
    return index < tokens.length && !failed ? tokens[index] : this.tokenAt(index);
  }

  next(): Token {
    const { token, tokens } = this;
    if (token.kind === "end") return token;
    const index = ++this.index;
    this.end = token.end;
    this.token = index < tokens.length ? tokens[index] : this.reach(index);
    return token;
  }

  is(kind: TokenKind): boolean {
    return this.token.kind === kind;
  }

  isWord(word: string): boolean {
    return this.token.text === word;
  }

  classOf({ id, text }: Token): WordClass {
    if (id < 0) return "none";
    const { classes } = this;
    while (classes.length <= id) classes.push(null);
    return (classes[id] ??= classOfWord(text));
  }

  /** Most words are no keyword, so a rule asks this first and need not try each of its own. */
  isPlainName(token: Token): boolean {
    const { id } = token;
    const { classes } = this;
    return id >= 0 && ((id < classes.length && classes[id]) || this.classOf(token)) === "plain";
  }

  isName(token: Token): boolean {
    const word = this.classOf(token);
    return word === "plain" || word === "keyword" || word === "contextualModifier";
  }

  /** Whether a name takes template arguments after a dot. */
  isMemberTemplate(name: string): boolean {
    return name === "Load" || name === "Store" || this.memberTemplates.has(name);
  }

  accept(kind: TokenKind): boolean {
    if (this.token.kind !== kind) return false;
    this.next();
    return true;
  }

  acceptWord(word: string): boolean {
    if (this.token.text !== word) return false;
    this.next();
    return true;
  }

  expect(kind: TokenKind): Token {
    return this.token.kind === kind ? this.next() : this.fail(`'${kind}'`);
  }

  /** A missing semicolon at the end of a line spoils nothing after it. */
  expectSemicolon(): Token {
    return this.token.kind === ";" || this.failed ? this.next() : this.reportSemicolon();
  }

  private reportSemicolon(): Token {
    const lineOf = (position: number) => locate(this.log.sources, position)?.line;
    if (!this.is("}") && lineOf(this.end) === lineOf(this.token.start)) return this.fail("';'");
    const where = { start: this.end, end: this.end, at: this.token.at };
    if (!this.atEarlyEnd()) this.log.report(missingSemicolon, where);
    return this.token;
  }

  /** Takes one `>`, which may be the first half of `>>`, `>=` or `>>=`. */
  expectClosingAngle(): void {
    const { token } = this;
    if (token.kind !== ">>" && token.kind !== ">=" && token.kind !== ">>=") {
      this.expect(">");
      return;
    }
    const text = token.text.slice(1);
    this.end = token.start + 1;
    this.token = this.tokens[this.index] = respelled(token, text as TokenKind, text);
  }

  /** Reports the current token, and returns it. */
  fail(expected: string): Token {
    const found = this.token;
    if (this.failed) return found;
    this.report(expected);
    this.failed = true;
    this.token = this.peek();
    return found;
  }

  private report(expected: string): void {
    if (this.atEarlyEnd()) return;
    const found = this.is("end") ? "the end of the file" : `'${this.token.text}'`;
    this.log.report(unexpectedToken, this.token, expected, found);
  }

  /** Counts a level of nesting. Past the limit, the rest of the file is not read. */
  enter(): void {
    if (++this.depth <= LIMITS.nesting.max || this.stopped) return;
    reportLimit(this.log, "nesting", this.token);
    this.failed = this.stopped = true;
    this.token = this.peek();
  }

  leave(levels = 1): void {
    this.depth -= levels;
  }

  inScope<Result>(names: NameScope, action: () => Result): Result {
    const outer = this.names;
    this.names = names;
    const result = action();
    this.names = outer;
    return result;
  }

  /** Reads items up to `closer`, which it leaves. Pragmas take their place among the items. */
  list<Item>(closer: TokenKind, parseItem: (parser: Parser) => Item | null): (Item | Pragma)[] {
    const items: (Item | Pragma)[] = [];
    while (!this.failed) {
      const first = this.index;
      while (this.nextPragmaIndex <= first) items.push(this.takePragma());
      const { kind } = this.token;
      if (kind === closer || kind === "end") break;
      const item = parseItem(this);
      if (item) items.push(item);
      if (this.failed && !this.stopped) this.recover(first);
      if (closer === "end" && this.isPastBatch()) break;
    }
    return items;
  }

  private isPastBatch(): boolean {
    return this.index >= BATCH_LENGTH && this.stream.readMore !== null;
  }

  /** The next items of the file, about a batch of tokens' worth. Null at its end. */
  batch<Item>(parseItem: (parser: Parser) => Item | null): (Item | Pragma)[] | null {
    if (this.failed || (this.is("end") && this.nextPragmaIndex > this.index)) return null;
    if (this.isPastBatch()) this.forget();
    return this.list("end", parseItem);
  }

  /** The items up to a closing brace, with their names in a scope. */
  scopedList<Item>(
    names: NameScope,
    parseItem: (parser: Parser) => Item | null,
  ): (Item | Pragma)[] {
    const outer = this.names;
    this.names = names;
    const items = this.list("}", parseItem);
    this.names = outer;
    return items;
  }

  /** Skips the rest of the item that began at `first`: past its `;`, or its closing brace. */
  private recover(first: number): void {
    const failedAt = this.index;
    let braces = 0;
    let index = first;
    for (; this.reach(index).kind !== "end"; index++) {
      const { kind } = this.tokens[index];
      if (kind === "{") braces++;
      if (kind === "}" && --braces < 0 && index > first) break;
      if (index >= failedAt && braces <= 0 && (kind === ";" || kind === "}")) {
        index++;
        break;
      }
    }
    this.index = index;
    this.token = this.reach(index);
    this.failed = this.stopped = this.is("end");
  }
}
