/** The values of literal tokens. Their form has been checked. */
import { codeAt, DOT, isDigit, ZERO } from "./characters.js";

const NUMBER = /^(0[xX][\da-fA-F]*|0[bB][01]+|[\d.]+(?:#INF|[eE][+-]?\d+)?)(.*)$/;

/** The letters after the digits, in lower case: "", "u", "ul", "lf". */
export function numberSuffix(text: string): string {
  const { length } = text;
  const last = codeAt(text, length - 1);
  // The suffixes that end in a digit have five letters or more.
  if (last <= ZERO + 9 && (length < 6 || !text.includes("f"))) return "";
  return NUMBER.exec(text)?.[2].toLowerCase() ?? "";
}

/** Nearly every integer is one, and then needs no regular expression. */
function isSmallDecimal(text: string): boolean {
  return text.length < 10 && (text.length === 1 || text.charCodeAt(0) !== ZERO);
}

/** The exact value of an integer token, which may be too large for any type. */
export function integerMagnitude(text: string): bigint {
  if (isSmallDecimal(text)) return BigInt(decimalValue(text));
  const digits = NUMBER.exec(text)?.[1] ?? "0";
  if (/^0[0-7]+$/.test(digits)) return BigInt(`0o${digits}`);
  return /^0x$/i.test(digits) ? 0n : BigInt(digits);
}

/** The value of the digits that a text starts with. `parseInt` leaves compiled code, and is slower. */
export function decimalValue(text: string): number {
  let value = 0;
  for (let i = 0; i < text.length && isDigit(text.charCodeAt(i)); i++) {
    value = 10 * value + text.charCodeAt(i) - ZERO;
  }
  return value;
}

/** The value of an integer token, wrapped to a type. */
export function integerValue(text: string, bits: 16 | 32, signed: boolean): number;
export function integerValue(text: string, bits: 64, signed: boolean): bigint;
export function integerValue(text: string, bits: number, signed: boolean): number | bigint {
  if (bits === 32 && isSmallDecimal(text)) return decimalValue(text);
  const magnitude = integerMagnitude(text);
  const value = signed ? BigInt.asIntN(bits, magnitude) : BigInt.asUintN(bits, magnitude);
  return bits === 64 ? value : Number(value);
}

/** The value of a float token as a double. HLSL spells infinity `1.#INF`. */
export function floatValue(text: string): number {
  const { length } = text;
  let digits = 0;
  let scale = 0;
  let end = 0;
  for (; end < length; end++) {
    const code = codeAt(text, end);
    if (code === DOT) scale = 1;
    else if (!isDigit(code)) break;
    else {
      digits = 10 * digits + code - ZERO;
      scale *= 10;
    }
  }
  // Up to 15 digits and their power of ten are exact, so the quotient is rounded as parsing does.
  if (end === length && end <= 16 && scale > 0) return digits / scale;
  return text.includes("#") ? Infinity : parseFloat(text);
}

/** A backslash, and what it escapes: hexadecimal digits, octal digits or one character. */
const ESCAPE = /\\(?:x([\da-fA-F]+)|([0-7]{1,3})|(.))/g;
const ESCAPE_LETTERS = "abfnrtv'\"?\\";
const ESCAPED_CHARACTERS = "\x07\b\f\n\r\t\v'\"?\\";

/** The first escape sequence of a string token that has no meaning. */
export function unknownEscape(text: string): string | null {
  for (const [escape, , , letter] of text.matchAll(ESCAPE)) {
    if (letter && !ESCAPE_LETTERS.includes(letter)) return escape;
  }
  return null;
}

/** The value of a string or character token: no quotes, and escapes resolved. */
export function stringValue(text: string): string {
  return text.slice(1, -1).replace(ESCAPE, (_, hex: string, octal: string, letter: string) => {
    if (letter) return ESCAPED_CHARACTERS[ESCAPE_LETTERS.indexOf(letter)] ?? letter;
    return String.fromCharCode((hex ? parseInt(hex, 16) : parseInt(octal, 8)) & 0xff);
  });
}
