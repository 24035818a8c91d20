/** The state of one run of the preprocessor, which the plain functions of this package share. */
import {
  createSourceTable,
  defineWarning,
  LIMITS,
  Log,
  reportLimit,
  type Definition,
  type LimitName,
  type Position,
  type SourceFile,
  type Span,
  type Where,
} from "@x/diagnostics";
import { contentLength } from "./decode.js";
import type { Dialect, Feature } from "./dialect.js";
import { Lexer, type LexerHost } from "./lexer.js";
import type { Macro } from "./macro.js";
import * as messages from "./messages.js";
import { Names } from "./names.js";
import type { SharingOptions } from "./options.js";
import { createToken, type Comment, type Token } from "./token.js";

/** An `#if` whose `#endif` has not been read. */
export interface Conditional {
  readonly opening: Token;
  taken: boolean;
  sawElse: boolean;
}

/** A text that is being read. */
export interface Input {
  readonly lexer: Lexer;
  /** Null for the caller's definitions, which have no positions. */
  readonly file: SourceFile | null;
  readonly conditionals: Conditional[];
  /** The end of the `#include` line that opened it; negative if none did. */
  readonly resumeAt: Position;
}

/** A list of tokens that is being rescanned. Its macro is not expanded until it is done. */
export interface Frame {
  readonly tokens: readonly Token[];
  readonly macro: Macro | null;
  index: number;
}

export interface Listing {
  /** Shows a `#line`. The line after `lineEnd` comes next. */
  line(
    state: State,
    start: Position,
    lineEnd: Position,
    number: number,
    source: string | number | null,
  ): void;
  /** Shows the return from a file that was included by the line that ends `at`. */
  resume(state: State, at: Position): void;
}

/** Thrown past a limit, which has been reported, to leave every loop at once. */
export class Halt extends Error {}

export class State implements LexerHost {
  readonly options: SharingOptions;
  readonly dialect: Dialect;
  readonly log: Log;
  readonly names: Names;
  readonly tokens: Token[] = [];
  readonly directiveArguments = new Map<Token, Token[]>();
  readonly comments: Comment[] = [];
  /** By the id of the name: null if it is no macro, undefined until it is first asked for. */
  readonly macros: (Macro | null | undefined)[] = [];
  /** Set when the output is text, which also shows `#version`, `#line` and changes of file. */
  listing: Listing | null = null;
  cutShort = false;

  input: Input;
  /** The inputs to return to, innermost last. */
  readonly suspended: Input[] = [];
  /** A token of the input that was read in search of a `(`. */
  lookahead: Token | null = null;
  /** The identities of the files that have `#pragma once`, and of each included file by its name. */
  readonly includedOnce = new Set<string>();
  readonly identities = new Map<string, string>();
  includeCount = 0;
  /** How many positions were left free between files. */
  gaps = 0;
  /** The next value of `__COUNTER__`. */
  counter = 0;
  tokensLeft: number = LIMITS.tokens.max;
  /** The longest that `tokens` may grow, and the length from which a `}` ends a batch. */
  mostTokens: number = LIMITS.tokens.max;
  batchEnd: number = LIMITS.tokens.max + 1;

  /**
   * While text is read for other compiles to share: the names that were looked up as macros.
   * Whatever depends on more than those sets it to null.
   */
  lookups: Map<number, Token> | null = null;

  readonly frames: Frame[] = [];
  /** While a list is expanded on its own, the number of frames below it. -1 otherwise. */
  floor = -1;
  argumentDepth = 0;
  expandedTokens = 0;
  inCondition = false;
  /** The outermost macro call that is being expanded. */
  call: Span = { start: -1, end: -1, at: -1 };

  constructor(text: string, options: SharingOptions, dialect: Dialect) {
    this.options = options;
    this.dialect = dialect;
    this.names = options.shared?.names ?? new Names();
    this.log = new Log(createSourceTable(options.file ?? "<source>", text));
    const [file] = this.log.sources.files;
    this.input = { lexer: new Lexer(this, text, 0), file, conditionals: [], resumeAt: -1 };
  }

  continuation(at: Position, inComment: boolean): void {
    if (!inComment) requireFeature(this, "line-continuation", at);
    else if (!this.dialect.clang)
      this.log.report(messages.continuedComment, at, hasFeature(this, "line-continuation"));
  }

  splitCharacter(at: Position): void {
    this.log.report(messages.legacyEncoding, at);
  }

  tooManyTokens(at: Position): void {
    halt(this, "tokens", at);
  }

  unterminatedComment(start: Position): void {
    this.log.report(messages.unterminatedComment, { start, end: start + 2, at: start });
    this.cutShort = true;
  }
}

export function halt(state: State, limit: LimitName, where: Where): never {
  reportLimit(state.log, limit, where);
  throw new Halt();
}

/** Stops at a file that is too long, or in which every second character would be an error. */
export function admitFile(state: State, { text, base }: SourceFile, where: Where): void {
  if (base - state.gaps + text.length > LIMITS.sourceLength.max) halt(state, "sourceLength", where);
  const nul = text.slice(0, 4).indexOf("\0");
  if (nul < 0 || nul >= contentLength(text)) return;
  state.log.report(messages.unmarkedUtf16, base);
  throw new Halt();
}

/** The definition, as a warning if the dialect tolerates it or the caller asked for relaxed errors. */
export function relaxable<Args extends unknown[]>(
  state: State,
  definition: Definition<Args>,
  isTolerated = false,
): Definition<Args> {
  const { code, format } = definition;
  return isTolerated || state.options.relaxedErrors ? defineWarning(code, format) : definition;
}

export function hasFeature(state: State, feature: Feature): boolean {
  state.lookups = null;
  return state.dialect.lacks(feature) === null;
}

/** What drivers accept although the version lacks it. */
const TOLERATED: readonly Feature[] = ["line-continuation", "defined-from-macro"];

export function requireFeature(state: State, feature: Feature, where: Where): boolean {
  state.lookups = null;
  const remedy = state.dialect.lacks(feature);
  if (remedy === null || state.dialect.excused?.includes(feature)) return true;
  const definition = TOLERATED.includes(feature)
    ? relaxable(state, messages.featureMissing)
    : messages.featureMissing;
  const report = state.log.report(definition, where, feature);
  if (remedy) report.note(remedy);
  return false;
}

/** A lexer for text that is in no file. Its positions are negative, and locate nowhere. */
export function detachedLexer(host: LexerHost, text: string): Lexer {
  return new Lexer(host, text, -text.length - 2);
}

/** The tokens up to the end of a directive's line, and that end. */
export function readLine(lexer: Lexer): { tokens: Token[]; end: Position } {
  const tokens: Token[] = [];
  lexer.inDirective = true;
  for (;;) {
    const token = lexer.readInto(tokens, LIMITS.tokens.max, null);
    if (token.kind === "newline") {
      lexer.inDirective = false;
      return { tokens, end: token.start };
    }
    tokens.push(token);
  }
}

export function lexFragment(host: LexerHost, text: string): Token[] {
  return readLine(detachedLexer(host, text)).tokens;
}

/** Puts a directive in the output. */
export function passDirective(state: State, name: string, span: Span, operands: Token[]): void {
  const token = createToken("directive", name, -1, span.start, span.end, false);
  state.tokens.push(token);
  state.directiveArguments.set(token, operands);
}

/** Reports what stands after the last token that a directive takes. */
export function rejectExtra(state: State, directive: Token, extra: Token | undefined): void {
  if (!extra) return;
  const isCondition = directive.text === "if" || directive.text === "elif";
  state.log.report(
    relaxable(state, messages.extraTokens, state.dialect.clang && !isCondition),
    extra,
    directive.text,
  );
}
