/**
 * The last step of every token. Bad characters and numbers are reported here and not in the lexer,
 * because they do no harm in a macro that is never used, or as half of a pasted name.
 */
import { LIMITS } from "@x/diagnostics";
import { unknownEscape } from "./literals.js";
import * as messages from "./messages.js";
import { numberFault } from "./scan-number.js";
import { halt, type State } from "./state.js";
import { respelled, writtenSpan, type Token, type TokenKind } from "./token.js";

/** Characters that word processors and web pages put in place of ASCII: name, and what was meant. */
const LOOK_ALIKES: readonly (readonly [RegExp, string, string])[] = [
  [/[\u00A0\u202F]/, "a no-break space", " "],
  [/[\u200B-\u200D\u2060\uFEFF]/, "an invisible character", " "],
  [/[\u2000-\u200A\u3000]/, "a typographic space", " "],
  [/\u2212/, "a typographic minus", "-"],
  [/[\u2010-\u2015]/, "a typographic dash", "-"],
  [/[\u201C-\u201E]/, "a typographic quote", '"'],
  [/[\u2018\u2019]/, "a typographic apostrophe", "'"],
  [/[\u00D7\u2217]/, "a multiplication sign", "*"],
  [/[\u037E\uFF1B]/, "a look-alike of the semicolon", ";"],
  [/\uFF0C/, "a full-width comma", ","],
  [/\uFF08/, "a full-width parenthesis", "("],
  [/\uFF09/, "a full-width parenthesis", ")"],
];

/** Reports an "invalid" token. Returns what was probably meant, so that parsing can go on. */
export function reportInvalid(state: State, token: Token): Token | null {
  const { text } = token;
  const where = writtenSpan(token);
  const fault = /^\.?\d/.test(text) ? numberFault(text) : null;
  if (fault) {
    state.log.report(fault, where, text);
    const float = fault === messages.missingExponent || fault === messages.floatWithoutPoint;
    return float ? respelled(token, "float", "1.0") : respelled(token, "integer", "1");
  }
  if (text[0] === '"' || (text[0] === "'" && state.dialect.cTokens)) {
    state.log.report(messages.unterminatedString, where);
    return null;
  }
  const point = text.codePointAt(0) ?? 0;
  const code = `U+${point.toString(16).toUpperCase().padStart(4, "0")}`;
  const lookAlike = LOOK_ALIKES.find(([pattern]) => pattern.test(text[0]));
  if (!lookAlike) {
    const shown = /^\P{C}/u.test(text) ? `'${String.fromCodePoint(point)}' (${code})` : code;
    state.log.report(messages.unexpectedCharacter, where, `the character ${shown}`);
    return null;
  }
  const [, name, meant] = lookAlike;
  const advice = meant === " " ? "a plain space" : `'${meant}'`;
  state.log.report(messages.lookAlikeCharacter, where, name, code, advice);
  return "-*;,()".includes(meant) ? respelled(token, meant as TokenKind, meant) : null;
}

/** The token that a parser gets for this one, if any. */
function checkToken(state: State, token: Token): Token | null {
  switch (token.kind) {
    case "invalid":
      return reportInvalid(state, token);
    case "#":
    case "##":
    case "directive":
      state.log.report(messages.strayHash, token);
      return null;
    case "string": {
      const escape = unknownEscape(token.text);
      if (escape) state.log.report(messages.unknownEscape, token, escape);
      return token;
    }
    default:
      return token;
  }
}

const LONGEST_TOKEN = LIMITS.tokenLength.max;

/** `emit`, for a token whose kind needs no check. */
export function append(state: State, token: Token): void {
  if (token.text.length > LONGEST_TOKEN && token.kind !== "string")
    halt(state, "tokenLength", token);
  // V8 compiles this store in place, but not a `push` to an array that began empty.
  const { tokens } = state;
  tokens[tokens.length] = token;
  if (tokens.length > state.mostTokens) halt(state, "tokens", token);
}

export function emit(state: State, token: Token): void {
  const checked = checkToken(state, token);
  if (checked) append(state, checked);
}
