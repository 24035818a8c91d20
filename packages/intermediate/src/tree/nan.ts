/**
 * A JavaScript engine may change the bits of a NaN wherever it stores one. So a float constant that
 * is any NaN but the usual one is text, with the bits of the double that it widens to. Arithmetic
 * takes that text for NaN.
 */
import type { Scalar } from "./expression.js";

const PREFIX = "NaN:";
const USUAL_NAN = 0x7ff8_0000_0000_0000n;
const DOUBLE_EXPONENT = 0x7ff0_0000_0000_0000n;
/** How many more bits a double's fraction has than a float's. */
const WIDENING = 29n;

export function nanWithBits(bits: bigint, width: 32 | 64): Scalar {
  const wide =
    width === 64
      ? bits
      : ((bits >> 31n) << 63n) | DOUBLE_EXPONENT | ((bits & 0x7f_ffffn) << WIDENING);
  return wide === USUAL_NAN ? NaN : PREFIX + wide.toString(16);
}

export function isNanWithBits(value: Scalar): value is string {
  return typeof value === "string" && /^NaN:[7f]ff[\da-f]{13}$/.test(value);
}

/** Of any NaN. */
export function bitsOfNan(value: Scalar, width: 32 | 64): bigint {
  const wide = isNanWithBits(value) ? BigInt(`0x${value.slice(PREFIX.length)}`) : USUAL_NAN;
  if (width === 64) return wide;
  return ((wide >> 63n) << 31n) | 0x7f80_0000n | ((wide >> WIDENING) & 0x7f_ffffn || 0x40_0000n);
}
