/** Character codes and classes for the lexer. */
import type { TokenKind } from "./token.js";

export const TAB = 9;
export const LINE_FEED = 10;
export const CARRIAGE_RETURN = 13;
export const SPACE = 32;
export const QUOTE = 34;
export const HASH = 35;
export const APOSTROPHE = 39;
export const STAR = 42;
export const DOT = 46;
export const SLASH = 47;
export const ZERO = 48;
export const BACKSLASH = 92;
export const REPLACEMENT_CHARACTER = 0xfffd;
export const BYTE_ORDER_MARK = 0xfeff;

/**
 * The character at an index inside the text. V8 has ten forms of string, and where it has met
 * more than four it looks up `text.charCodeAt` and `text.length` at each mention.
 */
export function codeAt(text: string, index: number): number {
  return String.prototype.charCodeAt.call(text, index);
}

export function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

export function isLowerCase(code: number): boolean {
  return code >= 97 && code <= 122;
}

export function isNameStart(code: number): boolean {
  return isLowerCase(code | 32) || code === 95;
}

function numberNameParts(): Uint8Array {
  const digits = new Uint8Array(128);
  for (let code = 0, count = 0; code < 128; code++)
    if (isNameStart(code) || isDigit(code)) digits[code] = ++count;
  return digits;
}

/** From 1 to 63 for the characters of names, and 0 for the rest of ASCII. */
export const NAME_DIGITS: Uint8Array = /* @__PURE__ */ numberNameParts();

export function isLineEnd(code: number): boolean {
  return code === LINE_FEED || code === CARRIAGE_RETURN;
}

/** Space, tab, vertical tab or form feed. */
export function isBlank(code: number): boolean {
  return code === SPACE || code === TAB || code === 11 || code === 12;
}

/** By first character, longest first. */
// prettier-ignore
const PUNCTUATORS: readonly (readonly TokenKind[])[] = [
  ["("], [")"], ["["], ["]"], ["{"], ["}"], [","], [";"], ["?"], ["~"],
  ["...", "."], ["::", ":"], ["##", "#"], ["==", "="], ["!=", "!"],
  ["++", "+=", "+"], ["--", "-=", "-"], ["*=", "*"], ["/=", "/"], ["%=", "%"],
  ["&&", "&=", "&"], ["||", "|=", "|"], ["^^", "^=", "^"],
  ["<<=", "<<", "<=", "<"], [">>=", ">>", ">=", ">"],
];

function indexByFirstCharacter(): (readonly TokenKind[])[] {
  const table = Array.from<unknown, readonly TokenKind[]>({ length: 128 }, () => []);
  for (const group of PUNCTUATORS) table[group[0].charCodeAt(0)] = group;
  return table;
}

const PUNCTUATORS_BY_CODE = /* @__PURE__ */ indexByFirstCharacter();

const LONE_PUNCTUATORS = /* @__PURE__ */ PUNCTUATORS_BY_CODE.map((group) =>
  group.length === 1 ? group[0] : null,
);

/** The punctuator that the character is, whatever follows it. Most punctuators are of this kind. */
export function lonePunctuator(code: number): TokenKind | null {
  return code < 128 ? LONE_PUNCTUATORS[code] : null;
}

/** The longest punctuator at `index`, where the text has the characters `code` and `second`. */
export function punctuatorAt(
  text: string,
  index: number,
  code: number,
  second: number,
): TokenKind | null {
  if (code >= 128) return null;
  const candidates = PUNCTUATORS_BY_CODE[code];
  if (second <= SPACE && candidates.length > 0) return candidates[candidates.length - 1];
  for (let choice = 0; choice < candidates.length; choice++) {
    const candidate = candidates[choice];
    if (candidate.length === 1) return candidate;
    if (candidate.charCodeAt(1) === second && text.startsWith(candidate, index)) return candidate;
  }
  return null;
}
