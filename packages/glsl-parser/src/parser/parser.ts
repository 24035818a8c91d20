/**
 * The parser's cursor, and its way with mistakes. After a syntax error it is `lost`: it reports
 * nothing more, and the rules return what they have, until one of them finds a place to go on from.
 */
import { LIMITS, reportLimit, type Log, type Report } from "@x/diagnostics";
import { writtenSpan, type Token, type TokenStream } from "@x/preprocessor/internal";
import { Terminals, type PlacedDirective, type Terminal } from "../lexical/classify.js";
import { keywordRemedy } from "../lexical/keywords.js";
import type { Language } from "../lexical/language.js";
import type { ErrorNode, Identifier } from "../syntax/index.js";
import * as messages from "./messages.js";

/** Thrown when nesting passes its limit, which has been reported. */
export class TooDeep extends Error {}

/** Stands for the lists that are nearly always empty, to save making each one. */
export const NONE: readonly never[] = [];

/** More tokens than any rule looks back. */
const LOOK_BEHIND = 40;

const DEEPEST = LIMITS.nesting.max;

export class Parser {
  readonly tokens: readonly Token[];
  readonly kinds: readonly Terminal[];
  readonly log: Log;
  readonly language: Language;
  readonly shared: TokenStream["shared"];
  readonly terminals: Terminals;
  private readonly stream: TokenStream;
  /** The names of structs and blocks, which only casts make the grammar need. */
  readonly typeNames: string[] = [];
  /** Keywords that were declared as names. That was reported, so their uses are not. */
  readonly misusedKeywords = new Set<string>();
  private readonly directives: readonly PlacedDirective[];
  private directivesTaken = 0;
  index = 0;
  token: Token;
  kind: Terminal;
  /** The end of the last token that was taken. */
  end = 0;
  /** The index of the first token of the innermost statement or declaration. */
  statementStart = 0;
  lost = false;
  private lastErrorIndex = -1;
  private depth = 0;
  /** The items of the lists that are being read, up to `pendingCount`. */
  private readonly pending: unknown[] = [];
  private pendingCount = 0;

  constructor(stream: TokenStream, language: Language) {
    const terminals = (this.terminals = new Terminals(stream, language));
    this.stream = stream;
    this.tokens = stream.tokens;
    this.kinds = terminals.kinds;
    this.directives = terminals.directives;
    this.log = stream.log;
    this.shared = stream.shared;
    this.language = language;
    this.token = this.tokens[0];
    this.kind = this.kinds[0];
  }

  /** Takes the current token. The last one, "end", stays. */
  advance(): Token {
    const { token } = this;
    // A batch ends in a `}`, past which no rule looks ahead.
    if (this.index + 1 === this.kinds.length && !this.terminals.readMore()) return token;
    this.end = token.end;
    this.token = this.tokens[++this.index];
    this.kind = this.kinds[this.index];
    return token;
  }

  /** Lets go of the tokens that were read. This changes indices, so no rule may be holding one. */
  forget(): void {
    const count = this.index - LOOK_BEHIND;
    if (!this.stream.readMore || 2 * count < this.kinds.length) return;
    this.terminals.drop(count, this.directivesTaken);
    this.directivesTaken = 0;
    this.index -= count;
    this.lastErrorIndex -= count;
  }

  rewind(index: number): void {
    this.index = index;
    this.token = this.tokens[index];
    this.kind = this.kinds[index];
    this.end = index > 0 ? this.tokens[index - 1].end : 0;
  }

  /** A method, so that the type checker does not take the kind for unchanged after a call. */
  at(kind: Terminal): boolean {
    return this.kind === kind;
  }

  kindAt(index: number): Terminal {
    return index < this.kinds.length ? this.kinds[index] : "end";
  }

  peek(distance: number): Terminal {
    return this.kindAt(this.index + distance);
  }

  accept(kind: Terminal): boolean {
    if (this.kind !== kind || this.lost) return false;
    this.advance();
    return true;
  }

  expect(kind: Terminal): boolean {
    if (this.accept(kind)) return true;
    this.fail(`'${kind}'`);
    return false;
  }

  /**
   * Reads `item, item, ...`, and leaves out an item that could not be read. The list is cut to
   * size, where one that was pushed to would have room for 17.
   */
  commaList<Item>(item: (p: Parser) => Item | null): Item[] {
    const first = item(this);
    if (first && this.kind !== ",") return [first];
    const start = this.pendingCount;
    for (let node = first; ; node = item(this)) {
      if (node) this.pending[this.pendingCount++] = node;
      if (!this.accept(",")) break;
    }
    const list = this.pending.slice(start, this.pendingCount) as Item[];
    this.pendingCount = start;
    return list;
  }

  /** Whether an error may be reported here: it is not the echo of another. */
  claimError(): boolean {
    const echo =
      this.lost || this.index === this.lastErrorIndex || (this.stream.cutShort && this.at("end"));
    this.lastErrorIndex = this.index;
    return !echo;
  }

  failedSince(index: number): boolean {
    return this.lastErrorIndex >= index;
  }

  fail(expected: string): Report | null {
    const claimed = this.claimError();
    this.lost = true;
    if (!claimed) return null;
    const found = this.at("end") ? "the end of the file" : `'${this.token.text.slice(0, 60)}'`;
    const report = this.log.report(
      messages.unexpectedToken,
      writtenSpan(this.token),
      expected,
      found,
    );
    this.noteInactiveKeyword(report);
    return report;
  }

  /** The usual cause of a syntax error in good code is a keyword that the version lacks. */
  private noteInactiveKeyword(report: Report): void {
    for (let index = Math.max(this.statementStart, this.index - 16); index <= this.index; index++) {
      const token = this.tokens[index];
      const remedy = this.kinds[index] === "identifier" && keywordRemedy(token.text, this.language);
      if (remedy) return void report.note(`'${token.text}' is no keyword here; ${remedy}`, token);
    }
  }

  /** A node for what was read from `first` on, or for the gap where something is missing. */
  errorNode(first: Token = this.token): ErrorNode {
    const start = first === this.token ? this.end : first.start;
    return { kind: "error", start, end: this.end, at: first.at };
  }

  identifier(): Identifier {
    const token = this.advance();
    const { start, end, at } = writtenSpan(token);
    return { kind: "identifier", name: token.text, start, end, at };
  }

  /** A name that is being declared. A keyword in its place is reported, and taken for one. */
  name(): Identifier | null {
    if (this.lost) return null;
    if (isName(this.kind)) return this.identifier();
    if (this.token.id < 0 || !NAME_FOLLOWERS.includes(this.peek(1))) {
      this.fail("a name");
      return null;
    }
    this.log.report(messages.keywordAsName, writtenSpan(this.token), this.token.text);
    this.misusedKeywords.add(this.token.text);
    return this.identifier();
  }

  descend(): void {
    if (++this.depth <= DEEPEST) return;
    reportLimit(this.log, "nesting", this.token);
    throw new TooDeep();
  }

  ascend(levels = 1): void {
    this.depth -= levels;
  }

  /** Moves the directives that come before the token at `index` to the end of a list. */
  takeDirectives(list: { push(node: PlacedDirective["node"]): unknown }, index: number): void {
    const { directives } = this;
    while (
      this.directivesTaken < directives.length &&
      directives[this.directivesTaken].before <= index
    ) {
      list.push(directives[this.directivesTaken++].node);
    }
  }
}

const NAME_FOLLOWERS: readonly Terminal[] = [";", ",", "=", "[", ")"];

export function isName(kind: Terminal): boolean {
  return kind === "identifier" || kind === "type-or-name";
}
