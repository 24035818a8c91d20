/** Builds a macro's replacement: puts the arguments in, and applies `#` and `##`. */
import { LIMITS } from "@x/diagnostics";
import type { Macro } from "./macro.js";
import * as messages from "./messages.js";
import { halt, lexFragment, type State } from "./state.js";
import { createToken, respelled, spell, withSpacing, type Token } from "./token.js";

export interface Arguments {
  readonly written: readonly Token[][];
  /** An argument with its macros expanded. */
  expanded(index: number): readonly Token[];
}

/** Counts work against the limit, so that a few lines cannot expand without end. */
export function charge(state: State, tokens: number): void {
  state.expandedTokens += tokens;
  if (state.expandedTokens > LIMITS.macroTokens.max) halt(state, "macroTokens", state.call);
}

function stringize(state: State, tokens: readonly Token[], spaced: boolean): Token {
  const unquoted = tokens.map((token) =>
    token.kind === "string" ? respelled(token, "string", token.text.slice(1, -1)) : token,
  );
  const text = spell(unquoted);
  charge(state, text.length);
  return createToken("string", `"${text}"`, -1, -1, -1, spaced);
}

function isNumber({ text }: Token): boolean {
  return /^\.?\d/.test(text);
}

/** How many tokens from `index` are one token to C: `2D` is a number and a name here. */
function operandLength(tokens: readonly Token[], index: number): number {
  const next = tokens.at(index + 1);
  return next?.kind === "identifier" && !next.spaced && isNumber(tokens[index]) ? 2 : 1;
}

/** Joins the last token of `result` to the first of `right`, and appends the rest. */
function paste(state: State, result: Token[], right: readonly Token[]): void {
  const left = result[result.length - 1];
  const taken = operandLength(right, 0);
  const text = left.text + spell(right.slice(0, taken));
  if (text.length > LIMITS.tokenLength.max) halt(state, "tokenLength", state.call);
  charge(state, text.length >> 4);
  const joined = /^\/[/*]/.test(text) ? [] : lexFragment(state, text);
  const valid = joined.length === 1 || (isNumber(left) && joined.at(1)?.kind === "identifier");
  if (valid) {
    result[result.length - 1] = withSpacing(joined[0], left.spaced);
    for (const token of joined.slice(1)) result.push(token);
  } else {
    state.log.report(messages.invalidPaste, state.call, left.text, right[0].text);
  }
  for (let index = taken; index < right.length; index++) result.push(right[index]);
}

/** What `body[index]` stands for, when it is more than the token itself. */
function operandAt(
  state: State,
  macro: Macro,
  body: readonly Token[],
  index: number,
  args: Arguments | null,
): readonly Token[] | null {
  const parameter = macro.parameters?.get(body[index].id);
  if (!args || parameter === undefined) return null;
  const before = index > 0 ? body[index - 1] : null;
  if (before?.kind === "#") return [stringize(state, args.expanded(parameter), before.spaced)];
  const pasted = macro.pastes && (before?.kind === "##" || body.at(index + 1)?.kind === "##");
  const asWritten = pasted && !state.dialect.fxcArguments;
  return asWritten ? args.written[parameter] : args.expanded(parameter);
}

export function substitute(
  state: State,
  macro: Macro,
  body: readonly Token[],
  args: Arguments | null,
): Token[] {
  const result: Token[] = [];
  // An empty argument is nothing to paste to.
  let hasLeft = false;
  let pasting = false;
  if (macro.pastes && (body[0].kind === "##" || body[body.length - 1].kind === "##")) {
    state.log.report(messages.pasteWithoutOperand, state.call, macro.name);
  }
  for (let index = 0; index < body.length; index++) {
    const token = body[index];
    if (token.kind === "##") {
      pasting = hasLeft;
      continue;
    }
    if (token.kind === "#" && args) continue;
    const operand = token.id < 0 ? null : operandAt(state, macro, body, index, args);
    if (operand) charge(state, operand.length);
    if (operand?.length === 0) {
      // `, ## __VA_ARGS__` drops the comma when there are no more arguments.
      if (pasting && macro.variadic && result.at(-1)?.kind === ",") result.pop();
      hasLeft = pasting && result.length > 0;
    } else {
      if (pasting && result[result.length - 1].kind !== ",") {
        const length = operandLength(body, index);
        paste(state, result, operand ?? body.slice(index, index + length));
        index += length - 1;
      } else if (operand) {
        result.push(withSpacing(operand[0], token.spaced));
        for (let rest = 1; rest < operand.length; rest++) result.push(operand[rest]);
      } else {
        result.push(token);
      }
      hasLeft = true;
    }
    pasting = false;
  }
  return result;
}
