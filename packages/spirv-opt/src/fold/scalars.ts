/**
 * Operations on scalars. Each gives undefined where the specification leaves the result open, so
 * that the device decides as it would have.
 */
import { GLSLstd450, Op } from "@x/spirv/encoding";

/** Integers are bigints, and reach an operation as their unsigned bits. */
export type Scalar = bigint | number | boolean;

export function integerOperation(
  opcode: number,
  [a, b]: readonly bigint[],
  width: number,
): Scalar | undefined {
  const signedA = BigInt.asIntN(width, a);
  switch (opcode) {
    case Op.SNegate:
      return -a;
    case Op.Not:
      return ~a;
    case Op.BitReverse:
      return BigInt(`0b${bitsOf(a, width).reverse().join("")}`);
    case Op.BitCount:
      return BigInt(bitsOf(a, width).filter((bit) => bit === "1").length);
    case Op.UConvert:
      return a;
    case Op.SConvert:
      return signedA;
    case Op.ConvertUToF:
      return exactly(a);
    case Op.ConvertSToF:
      return exactly(signedA);
    default:
      return b === undefined
        ? undefined
        : (unsignedBinary(opcode, a, b, width) ?? signedBinary(opcode, signedA, b, width));
  }
}

const bitsOf = (value: bigint, width: number): string[] =>
  value.toString(2).padStart(width, "0").split("");

/** Rounding to a double and then to a float could round twice. */
const exactly = (value: bigint): number | undefined =>
  Number.isSafeInteger(Number(value)) ? Number(value) : undefined;

function unsignedBinary(opcode: number, a: bigint, b: bigint, width: number): Scalar | undefined {
  switch (opcode) {
    case Op.IAdd:
      return a + b;
    case Op.ISub:
      return a - b;
    case Op.IMul:
      return a * b;
    case Op.UDiv:
      return b ? a / b : undefined;
    case Op.UMod:
      return b ? a % b : undefined;
    case Op.BitwiseAnd:
      return a & b;
    case Op.BitwiseOr:
      return a | b;
    case Op.BitwiseXor:
      return a ^ b;
    case Op.ShiftLeftLogical:
      return b < width ? a << b : undefined;
    case Op.ShiftRightLogical:
      return b < width ? a >> b : undefined;
    case Op.IEqual:
      return a === b;
    case Op.INotEqual:
      return a !== b;
    case Op.ULessThan:
      return a < b;
    case Op.ULessThanEqual:
      return a <= b;
    case Op.UGreaterThan:
      return a > b;
    case Op.UGreaterThanEqual:
      return a >= b;
    default:
      return undefined;
  }
}

function signedBinary(opcode: number, a: bigint, bits: bigint, width: number): Scalar | undefined {
  const b = BigInt.asIntN(width, bits);
  switch (opcode) {
    case Op.SDiv:
      return b ? a / b : undefined;
    case Op.SRem:
      return b ? a % b : undefined;
    case Op.SMod:
      return b ? ((a % b) + b) % b : undefined;
    case Op.ShiftRightArithmetic:
      return bits < width ? a >> bits : undefined;
    case Op.SLessThan:
      return a < b;
    case Op.SLessThanEqual:
      return a <= b;
    case Op.SGreaterThan:
      return a > b;
    case Op.SGreaterThanEqual:
      return a >= b;
    default:
      return undefined;
  }
}

/** No operand is NaN, so ordered and unordered comparisons agree. */
export function floatOperation(
  opcode: number,
  [a, b]: readonly number[],
  resultWidth: number,
): Scalar | undefined {
  switch (opcode) {
    case Op.FNegate:
      return -a;
    case Op.FAdd:
      return a + b;
    case Op.FSub:
      return a - b;
    case Op.FMul:
    case Op.VectorTimesScalar:
      return a * b;
    case Op.FDiv:
      return a / b;
    case Op.FConvert:
      return a;
    case Op.ConvertFToU:
      return a > -1 && a < 2 ** resultWidth ? BigInt(Math.trunc(a)) : undefined;
    case Op.ConvertFToS:
      return Math.abs(a) < 2 ** (resultWidth - 1) ? BigInt(Math.trunc(a)) : undefined;
    case Op.FOrdEqual:
    case Op.FUnordEqual:
      return a === b;
    case Op.FOrdNotEqual:
    case Op.FUnordNotEqual:
      return a !== b;
    case Op.FOrdLessThan:
    case Op.FUnordLessThan:
      return a < b;
    case Op.FOrdLessThanEqual:
    case Op.FUnordLessThanEqual:
      return a <= b;
    case Op.FOrdGreaterThan:
    case Op.FUnordGreaterThan:
      return a > b;
    case Op.FOrdGreaterThanEqual:
    case Op.FUnordGreaterThanEqual:
      return a >= b;
    default:
      return undefined;
  }
}

export function logicalOperation(opcode: number, [a, b]: readonly boolean[]): Scalar | undefined {
  switch (opcode) {
    case Op.LogicalNot:
      return !a;
    case Op.LogicalAnd:
      return a && b;
    case Op.LogicalOr:
      return a || b;
    case Op.LogicalEqual:
      return a === b;
    case Op.LogicalNotEqual:
      return a !== b;
    default:
      return undefined;
  }
}

/** Only functions with one right answer: a device's own sine may differ from ours. */
export function floatFunction(opcode: number, [a, b, c]: readonly number[]): Scalar | undefined {
  switch (opcode) {
    case GLSLstd450.FAbs:
      return Math.abs(a);
    case GLSLstd450.Floor:
      return Math.floor(a);
    case GLSLstd450.Ceil:
      return Math.ceil(a);
    case GLSLstd450.Trunc:
      return Math.trunc(a);
    case GLSLstd450.FMin:
    case GLSLstd450.NMin:
      return b < a ? b : a;
    case GLSLstd450.FMax:
    case GLSLstd450.NMax:
      return a < b ? b : a;
    case GLSLstd450.FClamp:
    case GLSLstd450.NClamp:
      return clamp(a, b, c);
    case GLSLstd450.Step:
      return b < a ? 0 : 1;
    default:
      return undefined;
  }
}

export function integerFunction(
  opcode: number,
  bits: readonly bigint[],
  width: number,
): Scalar | undefined {
  const isUnsigned =
    opcode === GLSLstd450.UMin || opcode === GLSLstd450.UMax || opcode === GLSLstd450.UClamp;
  const [a, b, c] = isUnsigned ? bits : bits.map((each) => BigInt.asIntN(width, each));
  switch (opcode) {
    case GLSLstd450.SAbs:
      return a < 0n ? -a : a;
    case GLSLstd450.SSign:
      return clamp(a, -1n, 1n);
    case GLSLstd450.SMin:
    case GLSLstd450.UMin:
      return b < a ? b : a;
    case GLSLstd450.SMax:
    case GLSLstd450.UMax:
      return a < b ? b : a;
    case GLSLstd450.SClamp:
    case GLSLstd450.UClamp:
      return clamp(a, b, c);
    default:
      return undefined;
  }
}

function clamp<T extends number | bigint>(value: T, low: T, high: T): T | undefined {
  if (low > high) return undefined;
  return value < low ? low : value > high ? high : value;
}
