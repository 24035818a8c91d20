/** The shortest spellings of numbers. */

const FLOAT = /^(?=.*[.eE])(\d*)\.?(\d*)(?:[eE]([+-]?\d+))?[fF]?$/;
const SMALLEST_NORMAL = 2 ** -126;
/** A float gives back any number of this many digits, so none shorter need be tried. */
const SURE_DIGITS = 6;
const ZERO = 48;
const NINE = 57;
const POINT = 46;

/** Integers below this fit every precision that a loop or an index has. */
export const SMALL = 2 ** 15;

/** Spells `all` times ten to the power of `power`. */
function spellDecimal(all: string, power: number): string {
  let start = 0;
  let end = all.length;
  while (start < end && all.charCodeAt(start) === ZERO) start++;
  while (start < end && all.charCodeAt(end - 1) === ZERO) end--;
  if (start === end) return "0.";
  const digits = all.slice(start, end);
  const exponent = power + all.length - end;
  const scientific = `${digits}e${exponent}`;
  const plainLength = 1 + Math.max(digits.length + Math.max(exponent, 0), -exponent);
  if (plainLength > scientific.length) return scientific;
  if (exponent >= 0) return `${digits}${"0".repeat(exponent)}.`;
  const padded = digits.padStart(-exponent, "0");
  return `${padded.slice(0, exponent)}.${padded.slice(exponent)}`;
}

/** The place of the point in a text that has only digits beside it, or -1. */
function pointOf(text: string): number {
  let point = -1;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === POINT && point < 0) point = index;
    else if (code < ZERO || code > NINE) return -1;
  }
  return point;
}

/** The shortest spelling of the very same number. */
export function shortLiteral(text: string): string {
  if (text.length < 3) return text === ".0" ? "0." : text;
  const point = pointOf(text);
  const isPlain = point === 0 || point === 1 || (point === 2 && text.charCodeAt(0) !== ZERO);
  // Most literals only have zeros to lose. An exponent pays from `100.` up and from `.001` down.
  if (isPlain && !text.startsWith("00", point + 1)) {
    let end = text.length;
    while (text.charCodeAt(end - 1) === ZERO) end--;
    const start = text.charCodeAt(0) === ZERO ? 1 : 0;
    return end - start > 1 ? text.slice(start, end) : "0.";
  }
  const match = FLOAT.exec(text);
  return match ? spellDecimal(match[1] + match[2], Number(match[3] ?? 0) - match[2].length) : text;
}

/** Whether every device reads it as the same 32-bit float. */
export function isOrdinaryFloat(value: number): boolean {
  return value === 0 || (Math.abs(value) >= SMALLEST_NORMAL && Number.isFinite(Math.fround(value)));
}

/** The fewest digits that give the same 32-bit float. `value` is ordinary, and not negative. */
export function spellFloat(value: number): string {
  const rounded = Math.fround(value);
  if (rounded === 0) return "0.";
  for (let power = Math.floor(Math.log10(rounded)) + 1 - SURE_DIGITS; ; power--) {
    const scale = 10 ** Math.abs(power);
    const digits = Math.round(power < 0 ? rounded * scale : rounded / scale);
    if (Math.fround(power < 0 ? digits / scale : digits * scale) === rounded)
      return spellDecimal(String(digits), power);
  }
}

/** Whether a short spelling is a small integer and a point. */
export function isSmallWholeFloat(text: string): boolean {
  const { length } = text;
  return text.charCodeAt(length - 1) === POINT && (length <= 5 || Number(text) < SMALL);
}
