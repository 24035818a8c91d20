/** The main loop: text in, preprocessed tokens out. */
import { addSourceFile, LIMITS, NO_POSITION, PREAMBLE_NAME, type SourceFile } from "@x/diagnostics";
import { closeConditionals } from "./conditionals.js";
import { contentLength, decode } from "./decode.js";
import type { Dialect } from "./dialect.js";
import { runDirective } from "./directives.js";
import { expandCall, readInput } from "./expand.js";
import { leaveInput } from "./include.js";
import { Lexer } from "./lexer.js";
import { findMacro } from "./macro.js";
import { Names } from "./names.js";
import type { SharingOptions, SourceOptions, SourceText, TokenStream } from "./options.js";
import { append, emit } from "./output.js";
import { admitFile, detachedLexer, Halt, State, type Listing } from "./state.js";
import { createToken, type Token } from "./token.js";

/** The caller's definitions, as directives. */
function definitionsText(defines: NonNullable<SourceOptions["defines"]>): string {
  let text = "";
  for (const [name, value] of Object.entries(defines)) {
    const undefine = `#undef ${/^\w*/.exec(name)?.[0]}\n`;
    // A value stays on its line, whatever it holds.
    const define = `#define ${name} ${value}`.replace(/[\r\n]/g, " ");
    text += value === null ? undefine : `${undefine}${define} \n`;
  }
  return text;
}

function readFirst(state: State, lexer: Lexer, file: SourceFile | null): void {
  state.suspended.push(state.input);
  state.input = { lexer, file, conditionals: [], resumeAt: NO_POSITION };
}

/** Puts the definitions, and then the preamble, before the main file. */
function openPrelude(state: State): void {
  const { defines, preamble } = state.options;
  if (preamble) {
    const file = addSourceFile(state.log.sources, PREAMBLE_NAME, preamble, NO_POSITION);
    // It is the source string before number 0.
    file.lineDirectives.push({ physicalLine: 1, line: 1, sourceNumber: -1, name: null });
    readFirst(state, new Lexer(state, preamble, file.base), file);
  }
  const definitions = defines && definitionsText(defines);
  if (definitions) readFirst(state, detachedLexer(state, definitions), null);
}

/** Puts out the tokens up to the next directive, and gives its `#`, the end, or a batch's last. */
function readText(state: State): Token {
  const { tokens, macros } = state;
  const most = Math.min(state.batchEnd, state.mostTokens) - 1;
  for (;;) {
    const token =
      state.lookahead || state.lookups
        ? readInput(state)
        : state.input.lexer.readInto(tokens, most, macros);
    if (token.id >= 0) {
      const macro = findMacro(state, token);
      if (macro) expandCall(state, token, macro);
      else append(state, token);
    } else if (token.kind === "directive" || token.kind === "end") {
      return token;
    } else {
      emit(state, token);
      if (token.kind === "}" && state.tokens.length >= state.batchEnd) return token;
    }
  }
}

/** Returns whether it stopped at the end of a batch, and not of the text. */
function readBatch(state: State): boolean {
  const { tokens, batchEnd, options } = state;
  do {
    const stop = options.shared?.readText(state, readText) ?? readText(state);
    if (stop.kind === "directive") {
      runDirective(state, stop);
    } else if (stop.kind === "end") {
      closeConditionals(state, stop);
      if (!leaveInput(state)) return false;
    }
  } while (tokens.length < batchEnd || tokens[tokens.length - 1].kind !== "}");
  return true;
}

/** A batch has at least this many tokens, which are parsed while they are in the processor's cache. */
const BATCH_LENGTH = 2048;

/** Runs `read` within the limits. Past a limit, the batch is empty and the last. */
export function readStream(
  state: State,
  read: (state: State) => boolean | void,
  inBatches = false,
): TokenStream {
  const { tokens, directiveArguments, comments, log, options } = state;
  const [main] = log.sources.files;
  const stream: TokenStream = {
    tokens,
    nameCount: 0,
    directiveArguments,
    comments,
    log,
    cutShort: false,
    halted: false,
    readMore,
    shared: options.shared,
  };
  let given = 0;
  function readMore(): void {
    const kept = tokens.length;
    state.mostTokens -= given - kept;
    if (inBatches) state.batchEnd = kept + BATCH_LENGTH;
    try {
      if (given === 0) admitFile(state, main, 0);
      if (!read(state)) stream.readMore = null;
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
      tokens.length = kept;
      state.cutShort = stream.halted = true;
      stream.readMore = null;
    }
    const { length } = main.text;
    if (!stream.readMore) tokens.push(createToken("end", "", -1, length, length, false));
    given = tokens.length;
    stream.nameCount = state.names.spellings.length;
    stream.cutShort = state.cutShort;
  }
  readMore();
  return stream;
}

/**
 * In "batches", the tokens of a long text need never be in memory together, where the collector
 * would copy them.
 */
export function tokenize(
  source: SourceText,
  options: SharingOptions,
  dialect: Dialect,
  mode?: "batches" | Listing,
): TokenStream {
  const state = new State(decode(source), options, dialect);
  if (typeof mode === "object") state.listing = mode;
  openPrelude(state);
  return readStream(state, readBatch, mode === "batches");
}

/**
 * Overwrites the tokens once they are parsed. V8 keeps a long list until its next full collection,
 * and would copy every token in it twice.
 */
export function releaseTokens({ tokens }: TokenStream): void {
  if (tokens.length > 4 * BATCH_LENGTH) tokens.fill(tokens[tokens.length - 1]);
}

function ignore(): void {}

/** Enough for most `#version` lines. A lexer's start takes time in proportion to its text. */
const HEAD_LENGTH = 256;

/** The first tokens of the directive that a text starts with, from its `#`. Nothing is reported. */
export function leadingDirective(text: string, dialect: Dialect, count: number): Token[] {
  if (!text.includes("#")) return [];
  const host = {
    names: new Names(),
    dialect,
    comments: null,
    continuation: ignore,
    splitCharacter: ignore,
    unterminatedComment: ignore,
    tokensLeft: LIMITS.tokens.max,
    tooManyTokens: ignore,
  };
  for (let length = HEAD_LENGTH; ; length *= 16) {
    const head = text.slice(0, length);
    const lexer = new Lexer(host, head, 0);
    const tokens = [lexer.next()];
    lexer.inDirective = tokens[0].kind === "directive";
    while (lexer.inDirective && tokens.length < count) tokens.push(lexer.next());
    // Near the cut, a token or a line may go on.
    if (head === text || lexer.position < contentLength(head) / 2)
      return lexer.inDirective ? tokens : [];
  }
}
