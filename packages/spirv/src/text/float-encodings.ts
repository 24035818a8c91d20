/** The floating-point encodings other than IEEE 754's, as the two text forms know them. */
import { FPEncoding } from "../generated/enums.js";

interface FloatEncoding {
  /** The type's label in the listing. */
  readonly label: string;
  /** The type's name in the standard form. */
  readonly name: string;
  readonly exponentBits: number;
}

let encodings: Map<number | undefined, FloatEncoding> | undefined;

export function floatEncoding(encoding: number | undefined): FloatEncoding | undefined {
  encodings ??= new Map([
    [FPEncoding.BFloat16KHR, { label: "bfloat16_t", name: "bfloat16", exponentBits: 8 }],
    [FPEncoding.Float8E4M3EXT, { label: "floate4m3_t", name: "fp8e4m3", exponentBits: 4 }],
    [FPEncoding.Float8E5M2EXT, { label: "floate5m2_t", name: "fp8e5m2", exponentBits: 5 }],
    [FPEncoding.Float6E2M3EXT, { label: "floate2m3_t", name: "fp6e2m3", exponentBits: 2 }],
    [FPEncoding.Float6E3M2EXT, { label: "floate3m2_t", name: "fp6e3m2", exponentBits: 3 }],
    [FPEncoding.Float4E2M1EXT, { label: "floate2m1_t", name: "fp4e2m1", exponentBits: 2 }],
    [FPEncoding.Float8UnsignedE8M0EXT, { label: "floatue8m0_t", name: "fp8e8m0", exponentBits: 8 }],
    [FPEncoding.MXInt8EXT, { label: "floatmxint8_t", name: "mxint8", exponentBits: 0 }],
  ]);
  return encodings.get(encoding);
}
