/** Finds where a number ends. Letters that are no suffix of the language start the next token. */
import { codeAt, DOT, HASH, isDigit, isNameStart, ZERO } from "./characters.js";
import * as messages from "./messages.js";

/** How a language writes numbers. Each pattern is sticky. */
export interface NumberSyntax {
  /** The digits of a number that has a base prefix. */
  readonly prefixed: RegExp;
  readonly integerSuffix: RegExp;
  readonly floatSuffix: RegExp;
}

export const GLSL_NUMBERS: NumberSyntax = {
  prefixed: /0x[\da-f]*/iy,
  integerSuffix: /u?[ls]?/iy,
  floatSuffix: /f(?:e2m[13]|e3m2|ue8m0|mxint8)|[lh]?f/iy,
};

export const HLSL_NUMBERS: NumberSyntax = {
  prefixed: /0x[\da-f]*|0b[01]+/iy,
  integerSuffix: /ul{0,2}|l{1,2}u?/iy,
  floatSuffix: /(?:#INF)?(?:[lh]?f|[lh])?/iy,
};

const EXPONENT = /e[+-]?\d*/iy;
const FLOAT_LETTER = /f/iy;

function skip(pattern: RegExp, text: string, index: number): number {
  pattern.lastIndex = index;
  return pattern.test(text) ? pattern.lastIndex : index;
}

function skipDigits(text: string, index: number, length: number): number {
  while (index < length && isDigit(codeAt(text, index))) index++;
  return index;
}

/** What is wrong with a number that was scanned as "invalid". */
export function numberFault(text: string): typeof messages.missingHexDigits | null {
  if (/^0x/i.test(text)) return /^..[\da-f]/i.test(text) ? null : messages.missingHexDigits;
  if (/e(?![+-]?\d)/i.test(text)) return messages.missingExponent;
  if (/^\d+f$/i.test(text)) return messages.floatWithoutPoint;
  return /^0[0-7]*[89]\d*[uls]*$/i.test(text) ? messages.badOctalDigit : null;
}

export interface ScannedNumber {
  readonly kind: "integer" | "float" | "invalid";
  readonly text: string;
}

export function scanNumber(
  syntax: NumberSyntax,
  text: string,
  start: number,
  length: number,
): ScannedNumber {
  let end = skipDigits(text, start, length);
  let float = end < length && codeAt(text, end) === DOT;
  if (float) end = skipDigits(text, end + 1, length);
  const next = end < length ? codeAt(text, end) : 0;
  const octal = !float && end > start + 1 && codeAt(text, start) === ZERO;
  // Most numbers end here, and need no regular expression.
  if (!octal && !isNameStart(next) && next !== HASH) {
    return { kind: float ? "float" : "integer", text: text.slice(start, end) };
  }
  const prefixedEnd = skip(syntax.prefixed, text, start);
  if (prefixedEnd > start) {
    end = prefixedEnd;
  } else {
    const exponentEnd = skip(EXPONENT, text, end);
    float ||= exponentEnd > end || skip(FLOAT_LETTER, text, end) > end;
    end = exponentEnd;
  }
  const spelling = text.slice(
    start,
    skip(float ? syntax.floatSuffix : syntax.integerSuffix, text, end),
  );
  return { kind: numberFault(spelling) ? "invalid" : float ? "float" : "integer", text: spelling };
}
