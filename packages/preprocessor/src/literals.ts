/** The values of literal tokens. Their form has been checked. */

const NUMBER = /^(0[xX][\da-fA-F]*|0[bB][01]+|[\d.]+(?:#INF|[eE][+-]?\d+)?)(.*)$/;

/** The letters after the digits, in lower case: "", "u", "ul", "lf". */
export function numberSuffix(text: string): string {
  const last = text.charCodeAt(text.length - 1);
  if (last <= 57 && !text.includes("f")) return "";
  return NUMBER.exec(text)?.[2].toLowerCase() ?? "";
}

/** The exact value of an integer token, which may be too large for any type. */
export function integerMagnitude(text: string): bigint {
  const digits = NUMBER.exec(text)?.[1] ?? "0";
  if (/^0[0-7]+$/.test(digits)) return BigInt(`0o${digits}`);
  return /^0x$/i.test(digits) ? 0n : BigInt(digits);
}

/** The value of an integer token, wrapped to a type. */
export function integerValue(text: string, bits: 16 | 32, signed: boolean): number;
export function integerValue(text: string, bits: 64, signed: boolean): bigint;
export function integerValue(text: string, bits: number, signed: boolean): number | bigint {
  // Nearly every literal is a small decimal, which needs no bigint.
  if (bits === 32 && text.length < 10 && (text.length === 1 || text.charCodeAt(0) !== 48)) {
    return parseInt(text, 10);
  }
  const magnitude = integerMagnitude(text);
  const value = signed ? BigInt.asIntN(bits, magnitude) : BigInt.asUintN(bits, magnitude);
  return bits === 64 ? value : Number(value);
}

/** The value of a float token as a double. HLSL spells infinity `1.#INF`. */
export function floatValue(text: string): number {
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
