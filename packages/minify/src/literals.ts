/** The shortest spellings of numbers. */

const FLOAT = /^(?=.*[.eE])(\d*\.?\d*(?:[eE][+-]?\d+)?)[fF]?$/;
const EVERYDAY = /^(?:0|[1-9]\d?)\.(?!00)\d{0,5}$/;
const SMALLEST_NORMAL = 2 ** -126;

/** `digits` has no zero at either end, and is multiplied by ten to the power of `exponent`. */
function spellDecimal(digits: string, exponent: number): string {
  const scientific = `${digits}e${exponent}`;
  if (Math.abs(exponent) > digits.length + 4) return scientific;
  const padded = exponent >= 0 ? digits + "0".repeat(exponent) : digits.padStart(-exponent, "0");
  const point = padded.length + Math.min(exponent, 0);
  const plain = `${padded.slice(0, point)}.${padded.slice(point)}`;
  return plain.length <= scientific.length ? plain : scientific;
}

function spellExactly(text: string): string {
  const [mantissa, power = "0"] = text.split(/e/i);
  const [whole, fraction = ""] = mantissa.split(".");
  const all = (whole + fraction).replace(/^0+/, "");
  const digits = all.replace(/0+$/, "");
  const exponent = Number(power) - fraction.length + all.length - digits.length;
  return digits === "" ? "0." : spellDecimal(digits, exponent);
}

/** Whether every device reads it as the same 32-bit float. */
export function isOrdinaryFloat(value: number): boolean {
  return value === 0 || (Math.abs(value) >= SMALLEST_NORMAL && Number.isFinite(Math.fround(value)));
}

/** The fewest digits that give the same 32-bit float. `value` is not negative. */
export function spellFloat(value: number): string {
  const rounded = Math.fround(value);
  let digits = 0;
  while (Math.fround(Number(rounded.toExponential(digits))) !== rounded) digits++;
  return spellExactly(rounded.toExponential(digits));
}

/** With `exact`, it keeps the digits that only a double can hold. */
export function shortLiteral(text: string, exact: boolean): string {
  if (text.length < 3) return text;
  // Most literals only have zeros to lose.
  if (EVERYDAY.test(text)) {
    let end = text.length;
    while (text[end - 1] === "0") end--;
    return text.slice(text[0] === "0" && end > 2 ? 1 : 0, end);
  }
  const [, number] = FLOAT.exec(text) ?? [];
  if (!number) return text;
  const short = spellExactly(number);
  if (exact || short.length < 9 || !isOrdinaryFloat(Number(number)) || Number(number) === 0)
    return short;
  return spellFloat(Number(number));
}
