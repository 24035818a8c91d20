/** The bit patterns of floats of every width. */
import { bitsOfNan, type Scalar } from "@x/intermediate";
import { FPEncoding } from "@x/spirv/encoding";
import type { SpvType } from "./types.js";

interface SmallFormat {
  readonly exponentBits: number;
  readonly fractionBits: number;
  /** The magnitudes, as bits, of the largest number, of infinity and of NaN. */
  readonly largest: number;
  readonly infinity: number;
  readonly nan: number;
}

function smallFormat({ encoding }: SpvType): SmallFormat {
  switch (encoding) {
    case FPEncoding.Float8E5M2EXT:
      return { exponentBits: 5, fractionBits: 2, largest: 0x7b, infinity: 0x7c, nan: 0x7e };
    case FPEncoding.Float8E4M3EXT:
      return { exponentBits: 4, fractionBits: 3, largest: 0x7e, infinity: 0x7f, nan: 0x7f };
    case FPEncoding.Float6E3M2EXT:
      return { exponentBits: 3, fractionBits: 2, largest: 0x1f, infinity: 0x1f, nan: 0x1f };
    case FPEncoding.Float6E2M3EXT:
      return { exponentBits: 2, fractionBits: 3, largest: 0x1f, infinity: 0x1f, nan: 0x1f };
    case FPEncoding.Float4E2M1EXT:
      return { exponentBits: 2, fractionBits: 1, largest: 0x7, infinity: 0x7, nan: 0x7 };
    default:
      return { exponentBits: 5, fractionBits: 10, largest: 0x7bff, infinity: 0x7c00, nan: 0x7e00 };
  }
}

const scratch = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

export function singleBits(value: Scalar): number {
  if (Number.isNaN(Number(value))) return Number(bitsOfNan(value, 32)) | 0;
  scratch.setFloat32(0, Number(value));
  return scratch.getInt32(0);
}

/** Rounds a single toward zero, as glslang does. */
function smallBits(value: number, format: SmallFormat): number {
  const { exponentBits, fractionBits } = format;
  const bits = singleBits(value);
  const sign = (bits >>> 31) << (exponentBits + fractionBits);
  const magnitude = Math.abs(Math.fround(value));
  if (Number.isNaN(value)) return format.nan;
  if (magnitude === Infinity) return sign | format.infinity;
  const leastExponent = 2 - 2 ** (exponentBits - 1);
  const exponent = Math.max(((bits >>> 23) & 0xff) - 127, leastExponent);
  const significand = Math.floor(magnitude * 2 ** (fractionBits - exponent));
  const encoded = ((exponent - leastExponent) << fractionBits) + significand;
  return sign | (encoded > format.largest ? format.infinity : encoded);
}

/** The operands of an OpConstant of a float type. */
export function floatWords(type: SpvType, scalar: Scalar): number[] {
  if (type.width === 32) return [singleBits(scalar)];
  const value = Number(scalar);
  if (type.width === 64) {
    if (Number.isNaN(value)) scratch.setBigUint64(0, bitsOfNan(scalar, 64));
    else scratch.setFloat64(0, value);
    return [scratch.getInt32(4), scratch.getInt32(0)];
  }
  switch (type.encoding) {
    case FPEncoding.BFloat16KHR:
      return [singleBits(value) >>> 16];
    case FPEncoding.Float8UnsignedE8M0EXT:
      return [value < 0 ? 0 : (singleBits(value) >>> 23) & 0xff];
    case FPEncoding.MXInt8EXT:
      return [Math.min(Math.max(Math.trunc(value * 64), -127), 127) & 0xff];
    default:
      return [smallBits(value, smallFormat(type))];
  }
}
