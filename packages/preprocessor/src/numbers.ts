/** The values of numeric tokens. The lexer has checked their form. */

const NUMBER = /^(0[xX][\da-fA-F]*|0[bB][01]+|[\d.]+(?:#INF|[eE][+-]?\d+)?)(.*)$/;

/** The letters after the digits, in lower case: "", "u", "ul", "lf". */
export function numberSuffix(text: string): string {
  const last = text.charCodeAt(text.length - 1);
  if (last <= 57) return "";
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
