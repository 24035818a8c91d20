/**
 * Built-in functions that GLSL allows in constant expressions, but that glslang leaves to run
 * time. They are folded only where a constant is required, so other shaders give the same module.
 */
import type { Scalar } from "@x/intermediate";
import { eachNumber, mix, roundEven, whole, type Fold, type FoldTable } from "./functions.js";

/** A square matrix without one column and one row. */
function minor(matrix: number[], column: number, row: number): number[] {
  const size = Math.sqrt(matrix.length);
  return matrix.filter((_, i) => Math.floor(i / size) !== column && i % size !== row);
}

function cofactor(matrix: number[], column: number, row: number): number {
  return (-1) ** (column + row) * determinant(minor(matrix, column, row));
}

function determinant(matrix: number[]): number {
  if (matrix.length === 1) return matrix[0];
  const firstColumn = matrix.slice(0, Math.sqrt(matrix.length));
  return firstColumn.reduce((sum, x, row) => sum + x * cofactor(matrix, 0, row), 0);
}

function inverse(matrix: number[]): number[] {
  const size = Math.sqrt(matrix.length);
  const scale = determinant(matrix);
  return matrix.map((_, i) => cofactor(matrix, i % size, Math.floor(i / size)) / scale);
}

const transpose: Fold = ([{ values }], { rows, columns }) =>
  values.map((_, i) => values[(i % rows) * columns + Math.floor(i / rows)]);

function halfBits(x: number): number {
  if (Number.isNaN(x)) return 0x7e00;
  const sign = x < 0 || Object.is(x, -0) ? 0x8000 : 0;
  const magnitude = Math.min(Math.abs(x), 65536);
  const exponent = Math.max(Math.floor(Math.log2(magnitude)), -14);
  return sign | ((exponent + 14) * 1024 + roundEven(magnitude * 2 ** (10 - exponent)));
}

function halfValue(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  if (exponent === 31) return fraction ? NaN : sign * Infinity;
  return sign * (exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24);
}

/** `encode` gives a component's field, of 32 bits divided by the number of components. */
function pack(encode: (x: number, bits: number) => number): Fold {
  return whole((vector) => {
    const bits = 32 / vector.length;
    const fields = vector.map((x, i) => (encode(x, bits) & (2 ** bits - 1)) << (i * bits));
    return fields.reduce((word, field) => word | field) >>> 0;
  });
}

function unpack(decode: (field: number, bits: number) => number): Fold {
  return ([{ values }], { rows }) => {
    const bits = 32 / rows;
    const field = (i: number): number => (Number(values[0]) >>> (i * bits)) & (2 ** bits - 1);
    return Array.from({ length: rows }, (_, i) => decode(field(i), bits));
  };
}

function packing(): FoldTable {
  const clamp = (x: number, low: number): number => Math.min(Math.max(x, low), 1);
  const packUnorm = pack((x, bits) => roundEven(clamp(x, 0) * (2 ** bits - 1)));
  const packSnorm = pack((x, bits) => roundEven(clamp(x, -1) * (2 ** (bits - 1) - 1)));
  const unpackUnorm = unpack((field, bits) => field / (2 ** bits - 1));
  const unpackSnorm = unpack((field, bits) =>
    clamp(((field << (32 - bits)) >> (32 - bits)) / (2 ** (bits - 1) - 1), -1),
  );
  return {
    packUnorm2x16: packUnorm,
    packUnorm4x8: packUnorm,
    packSnorm2x16: packSnorm,
    packSnorm4x8: packSnorm,
    packHalf2x16: pack(halfBits),
    unpackUnorm2x16: unpackUnorm,
    unpackUnorm4x8: unpackUnorm,
    unpackSnorm2x16: unpackSnorm,
    unpackSnorm4x8: unpackSnorm,
    unpackHalf2x16: unpack(halfValue),
    packDouble2x32: whole((words) => new Float64Array(Uint32Array.from(words).buffer)[0]),
    unpackDouble2x32: whole((value) => [...new Uint32Array(Float64Array.from(value).buffer)]),
  };
}

const binaryDigits = (x: number): string[] => (x >>> 0).toString(2).padStart(32, "0").split("");

const bitfieldExtract: Fold = (args, type) =>
  eachNumber((value, offset, bits): Scalar => {
    const [width, field] = [Math.min(Math.max(bits, 0), 32), BigInt(value >> offset)];
    return type.scalar === "uint" ? BigInt.asUintN(width, field) : BigInt.asIntN(width, field);
  })(args, type);

function integers(): FoldTable {
  return {
    bitCount: eachNumber((x) => binaryDigits(x).filter((digit) => digit === "1").length),
    bitfieldReverse: eachNumber((x) => parseInt(binaryDigits(x).reverse().join(""), 2)),
    findLSB: eachNumber((x) => 31 - Math.clz32(x & -x)),
    findMSB: eachNumber((x) => 31 - Math.clz32(x < 0 ? ~x : x)),
    bitfieldExtract,
    bitfieldInsert: eachNumber((base, insert, offset, bits) => {
      const mask = (2 ** bits - 1) << offset;
      return (base & ~mask) | ((insert << offset) & mask);
    }),
  };
}

export function requiredFolds(): FoldTable {
  return {
    mix,
    fma: eachNumber((a, b, c) => a * b + c),
    ldexp: eachNumber((x, exponent) => x * 2 ** exponent),
    transpose,
    determinant: whole(determinant),
    inverse: whole(inverse),
    ...packing(),
    ...integers(),
  };
}

/** The nearest 16-bit float. */
export function roundToHalf(x: number): number {
  return halfValue(halfBits(x));
}
