/**
 * Macro expansion, as in C. Replacements are frames on a stack, not recursive calls, so a chain of
 * macros can be of any length. Only calls inside arguments recurse.
 */
import { LIMITS, locate } from "@x/diagnostics";
import { runDirective } from "./directives.js";
import { findMacro, type Macro } from "./macro.js";
import * as messages from "./messages.js";
import { emit } from "./output.js";
import { halt, hasFeature, requireFeature, type State } from "./state.js";
import { charge, substitute, type Arguments } from "./substitute.js";
import { createToken, inertToken, moveToken, type Token } from "./token.js";

/** The next token of the input, before any expansion. */
export function readInput(state: State): Token {
  const token = state.lookahead ?? state.input.lexer.next();
  state.lookahead = null;
  return token;
}

/** The next token of the frames, which stays there. Finished frames are dropped on the way. */
function peekFrames(state: State): Token | null {
  const { frames } = state;
  while (frames.length > Math.max(state.floor, 0)) {
    const frame = frames[frames.length - 1];
    if (frame.index < frame.tokens.length) return frame.tokens[frame.index];
    if (frame.macro) frame.macro.active = false;
    frames.pop();
  }
  return null;
}

function readFrames(state: State): Token | null {
  const token = peekFrames(state);
  if (!token) return null;
  state.frames[state.frames.length - 1].index++;
  const recursive = token.id >= 0 && !token.inert && findMacro(state, token)?.active;
  return recursive ? inertToken(token) : token;
}

function nextIsParenthesis(state: State): boolean {
  const token = peekFrames(state);
  if (token || state.floor >= 0) return token?.kind === "(";
  state.lookahead ??= state.input.lexer.next();
  return state.lookahead.kind === "(";
}

/** The next token of a call, which may go on past the frames into the input. */
function readInCall(state: State): Token | null {
  const pending = readFrames(state);
  if (pending || state.floor >= 0) return pending;
  const { start } = state.call;
  let token = readInput(state);
  for (; token.kind === "directive"; token = readInput(state)) {
    requireFeature(state, "directive-in-arguments", token);
    runDirective(state, token);
  }
  if (token.kind === "end") {
    state.cutShort = true;
    return null;
  }
  if (token.kind === ")") state.call = { start, end: token.end, at: token.end - 1 };
  return token;
}

function readArguments(state: State, macro: Macro, count: number): Token[][] | null {
  const list: Token[][] = [[]];
  let depth = 0;
  let braces = 0;
  readInCall(state);
  for (let token = readInCall(state); token; token = readInCall(state)) {
    charge(state, 1);
    if (token.kind === "(") depth++;
    else if (token.kind === ")" && depth-- === 0) return fitArguments(state, macro, count, list);
    else if (state.dialect.fxcArguments && token.kind === "{") braces++;
    else if (braces > 0 && token.kind === "}") braces--;
    const separates = depth === 0 && braces === 0 && !(macro.variadic && list.length === count);
    if (token.kind === "," && separates) list.push([]);
    else list[list.length - 1].push(token);
  }
  state.log.report(messages.unterminatedCall, state.call, macro.name);
  return null;
}

/** After a wrong count, missing arguments are 0, so that what follows still parses. */
function fitArguments(state: State, macro: Macro, count: number, list: Token[][]): Token[][] {
  const empty = list.length === 1 && list[0].length === 0;
  if (empty && count === 0) return [];
  if (empty && count === 1) requireFeature(state, "empty-argument", state.call);
  if (macro.variadic && list.length === count - 1) list.push([]);
  if (list.length !== count) {
    state.log
      .report(
        messages.wrongArgumentCount,
        { ...state.call, at: state.call.start },
        macro.name,
        count,
        list.length,
      )
      .note("the macro is defined here", macro.definedAt);
    while (list.length < count) list.push([integerToken(0)]);
  }
  return list;
}

function integerToken(value: number): Token {
  return createToken("integer", String(value), -1, -1, -1, true);
}

/** The value of `__LINE__`, `__FILE__` or `__COUNTER__`. */
function placeToken(state: State, token: Token, name: string): Token {
  state.lookups = null;
  if (name === "__COUNTER__") return integerToken(state.counter++);
  // One that is written in an argument has its own line; one in a macro's body has the call's.
  const isInCall = token.at >= state.call.start && token.at <= state.call.at;
  const location = locate(state.log.sources, isInCall ? token.at : state.call.at);
  if (name === "__LINE__") return integerToken(location?.logicalLine ?? 0);
  if (!location || !hasFeature(state, "file-names"))
    return integerToken(location?.sourceNumber ?? 0);
  const { logicalName, sourceNumber, file } = location;
  const fileName = logicalName ?? (state.listing && sourceNumber === 0 ? file.name : null);
  if (fileName === null) return integerToken(sourceNumber);
  return createToken("string", JSON.stringify(fileName), -1, -1, -1, true);
}

function replaceCall(state: State, macro: Macro, body: readonly Token[], count: number): Token[] {
  const written = readArguments(state, macro, count);
  if (!written) return [];
  const expanded: (readonly Token[] | undefined)[] = [];
  const args: Arguments = {
    written,
    expanded: (index) => (expanded[index] ??= expandArgument(state, written[index])),
  };
  // An unused argument is expanded too, as the reference does, for the errors in it.
  if (!macro.pastes) written.forEach((_, index) => args.expanded(index));
  return substitute(state, macro, body, args);
}

/** If `token` starts a call of a macro, reads the call and pushes its replacement. */
function enterMacro(state: State, token: Token): boolean {
  const macro = token.id < 0 || token.inert ? null : findMacro(state, token);
  if (!macro || (macro.parameters && !nextIsParenthesis(state))) return false;
  let tokens = macro.body ?? [placeToken(state, token, macro.name)];
  if (macro.parameters) tokens = replaceCall(state, macro, tokens, macro.parameters.size);
  else if (macro.pastes) tokens = substitute(state, macro, tokens, null);
  charge(state, (macro.body?.length ?? 0) + 1);
  macro.active = true;
  state.frames.push({ tokens, macro, index: 0 });
  return true;
}

/** Copies `defined X` or `defined(X)`, in which the name is not expanded. */
function copyDefined(state: State, operator: Token, result: Token[]): void {
  result.push(operator);
  let token = readFrames(state);
  if (token?.kind === "(") {
    result.push(token);
    token = readFrames(state);
  }
  if (token) result.push(inertToken(token));
}

/** Expands a list on its own: a call in it cannot reach past its end. */
function expandList(state: State, tokens: readonly Token[], inDirective: boolean): Token[] {
  const { floor, frames } = state;
  const result: Token[] = [];
  state.floor = frames.length;
  frames.push({ tokens, macro: null, index: 0 });
  for (let token = readFrames(state); token; token = readFrames(state)) {
    const fromMacro = frames.length > state.floor + 1;
    if (inDirective && !fromMacro) state.call = token;
    if (state.inCondition && token.text === "defined") {
      if (fromMacro) requireFeature(state, "defined-from-macro", state.call);
      copyDefined(state, token, result);
    } else if (!enterMacro(state, token)) {
      result.push(inDirective && fromMacro ? moveToken(token, state.call) : token);
    }
  }
  state.floor = floor;
  return result;
}

function needsExpansion(state: State, tokens: readonly Token[]): boolean {
  for (const token of tokens) if (token.id >= 0 && findMacro(state, token)) return true;
  return false;
}

function expandArgument(state: State, tokens: readonly Token[]): readonly Token[] {
  if (!needsExpansion(state, tokens)) return tokens;
  if (++state.argumentDepth > LIMITS.macroDepth.max) halt(state, "macroDepth", state.call);
  const result = expandList(state, tokens, false);
  state.argumentDepth--;
  return result;
}

/** Expands the operands of a directive. In a condition, `defined` is an operator. */
export function expandOperands(state: State, tokens: Token[], inCondition: boolean): Token[] {
  if (!needsExpansion(state, tokens)) return tokens;
  const { call } = state;
  state.inCondition = inCondition;
  const result = expandList(state, tokens, true);
  state.inCondition = false;
  state.call = call;
  return result;
}

/** Expands a macro whose name is written in the input, and puts the result in the output. */
export function expandCall(state: State, name: Token, macro: Macro): void {
  state.call = { start: name.start, end: name.end, at: name.end - 1 };
  if (!macro.body) state.call = name;
  const { file } = state.input;
  if (!enterMacro(state, name)) return emit(state, name);
  const { start, end } = state.call;
  if (end > start)
    file?.expansions?.push({ start, end, name: macro.name, definedAt: macro.definedAt });
  for (let token = readFrames(state); token; token = readFrames(state)) {
    if (!enterMacro(state, token)) emit(state, moveToken(token, state.call));
  }
}
