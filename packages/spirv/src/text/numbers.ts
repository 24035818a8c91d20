/** Numeric literals as the standard assembly form writes them. */
import { FPEncoding, Op } from "../generated/enums.js";
import type { Instruction } from "../module.js";
import { floatEncoding } from "./float-encodings.js";

const IEEE_EXPONENT_BITS: Readonly<Record<number, number>> = { 16: 5, 32: 8, 64: 11 };

/** `type` is the literal's OpTypeInt or OpTypeFloat. */
export function numberText(words: readonly number[], type: Instruction | undefined): string {
  const bits = words.slice(0, 2).reduceRight((high, word) => (high << 32n) | BigInt(word), 0n);
  if (type?.opcode === Op.TypeFloat) return floatText(bits, type.operands[0], type.operands[1]);
  const signed = type?.opcode === Op.TypeInt && type.operands[1] === 1;
  return `${signed ? BigInt.asIntN(words.length > 1 ? 64 : 32, bits) : bits}`;
}

/** A signed count of sixty-fourths. */
function fixedPointText(bits: bigint): string {
  const value = BigInt.asIntN(8, bits);
  if (value === 0n) return "0x0p+0";
  return value < 0n ? `-${hexadecimal(-value, -6)}` : hexadecimal(value, -6);
}

/** Normal 32- and 64-bit numbers are decimal; all others hexadecimal, which loses no bit. */
export function floatText(bits: bigint, width: number, encoding?: number): string {
  if (encoding === FPEncoding.MXInt8EXT) return fixedPointText(bits);
  if (encoding === FPEncoding.Float8UnsignedE8M0EXT) return hexadecimal(1n, Number(bits) - 127);
  const exponentBits = floatEncoding(encoding)?.exponentBits ?? IEEE_EXPONENT_BITS[width];
  if (!(width > exponentBits && width <= 64)) return `${bits}`;
  const fractionBits = width - 1 - exponentBits;
  const sign = (bits >> BigInt(width - 1)) & 1n ? "-" : "";
  const exponent = Number(BigInt.asUintN(exponentBits, bits >> BigInt(fractionBits)));
  const fraction = BigInt.asUintN(fractionBits, bits);
  const bias = 2 ** (exponentBits - 1) - 1;
  if (exponent === 0 && fraction === 0n) return sign + (width < 32 ? "0x0p+0" : "0");
  if (exponent === 0) return sign + hexadecimal(fraction, 1 - bias - fractionBits);
  const significand = fraction | (1n << BigInt(fractionBits));
  const scale = exponent - bias - fractionBits;
  if (width < 32 || exponent > 2 * bias) return sign + hexadecimal(significand, scale);
  return sign + decimal(significand, scale, width === 32 ? 9 : 17);
}

/** `significand` times two to the power of `scale`, as C's `%a` writes it. */
function hexadecimal(significand: bigint, scale: number): string {
  const fractionBits = significand.toString(2).length - 1;
  const digits = (significand << BigInt(-fractionBits & 3))
    .toString(16)
    .slice(1)
    .replace(/0+$/, "");
  const power = scale + fractionBits;
  return `0x1${digits && `.${digits}`}p${power < 0 ? "" : "+"}${power}`;
}

/** The same as C's `%.{precision}g` writes it: exact ties go to the even digit. */
function decimal(significand: bigint, scale: number, precision: number): string {
  const exact = `${scale < 0 ? significand * 5n ** BigInt(-scale) : significand << BigInt(scale)}`;
  const kept = BigInt(exact.slice(0, precision).padEnd(precision, "0"));
  const dropped = exact.slice(precision).replace(/0+$/, "");
  const rounded = `${dropped > "5" || (dropped === "5" && kept & 1n) ? kept + 1n : kept}`;
  const power = exact.length - 1 + Math.min(scale, 0) + (rounded.length - precision);
  const trim = (text: string) => text.replace(/\.?0*$/, "");
  if (power < -4 || power >= precision) {
    const exponent = `${power < 0 ? "-" : "+"}${`${Math.abs(power)}`.padStart(2, "0")}`;
    return `${trim(`${rounded[0]}.${rounded.slice(1)}`)}e${exponent}`;
  }
  if (power < 0) return trim(`0.${"0".repeat(-power - 1)}${rounded}`);
  return trim(`${rounded.slice(0, power + 1)}.${rounded.slice(power + 1)}`);
}
