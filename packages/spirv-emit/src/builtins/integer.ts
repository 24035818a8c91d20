/** Integer functions, bit casts and packing. */
import { isSignedKind, scalarBits, type BuiltinCall, type NumericType } from "@x/intermediate";
import {
  Capability,
  Decoration,
  GLSLstd450 as Std,
  Op,
  PackedVectorFormat,
} from "@x/spirv/encoding";
import { type Context, markPosition } from "../context.js";
import { emitConversion } from "../expressions/conversion.js";

import {
  addCapability,
  addFeature,
  decorate,
  emit,
  emitExtract,
  type Id,
  typeOf,
} from "../module/index.js";
import { bitFieldEmitters } from "./bit-fields.js";
import {
  allNeeding,
  argumentValue,
  type Emitter,
  glsl,
  instruction,
  mapRows,
  needing,
  type Opcode,
  resultType,
  sharedBy,
  values,
} from "./emitter.js";
import { emitOutput, outputType, resultPair, storeOutput, withSecondResult } from "./outputs.js";

const BIT_CASTS = [
  "floatBitsToInt",
  "floatBitsToUint",
  "intBitsToFloat",
  "uintBitsToFloat",
  "doubleBitsToInt64",
  "doubleBitsToUint64",
  "int64BitsToDouble",
  "uint64BitsToDouble",
  "float16BitsToInt16",
  "float16BitsToUint16",
  "int16BitsToFloat16",
  "uint16BitsToFloat16",
  "pack16",
  "pack32",
  "pack64",
  "unpack8",
  "unpack16",
  "unpack32",
] as const;

const PACKED_BY_CAST = [
  "Int2x32",
  "Uint2x32",
  "Float2x16",
  "Int2x16",
  "Uint2x16",
  "Int4x16",
  "Uint4x16",
  "Float2xfe2m1EXT",
  "Float4xfe2m1EXT",
  "Float8xfe2m1EXT",
  "Float16xfe2m1EXT",
  "Float4xfe2m3EXT",
  "Float8xfe2m3EXT",
  "Float16xfe2m3EXT",
  "Float4xfe3m2EXT",
  "Float8xfe3m2EXT",
  "Float16xfe3m2EXT",
] as const;

function extendedProduct(opcode: number): Emitter {
  return (context, { args, at }) => {
    const factors = args.slice(0, 2).map((factor) => argumentValue(context, factor, at));
    const [high, low] = [emitOutput(context, args[2]), emitOutput(context, args[3])];
    markPosition(context, at);
    const half = typeOf(context, factors[0]);
    const product = emit(context, opcode, resultPair(context, half, half), factors);
    storeOutput(context, low, emitExtract(context, product, 0));
    storeOutput(context, high, emitExtract(context, product, 1));
    high.writeBack?.();
    low.writeBack?.();
    return 0;
  };
}

/** By how many of the two vectors are signed: the plain form, then the accumulating one. */
const DOT_PRODUCTS = [
  [Op.UDot, Op.UDotAccSat],
  [Op.SUDot, Op.SUDotAccSat],
  [Op.SDot, Op.SDotAccSat],
] as const;

function dotInputCapability({ kind, scalar, rows }: NumericType): number {
  if (kind === "scalar") return Capability.DotProductInput4x8BitPacked;
  return rows === 4 && scalarBits(scalar) === 8
    ? Capability.DotProductInput4x8Bit
    : Capability.DotProductInputAll;
}

export function emitIntegerDot(context: Context, node: BuiltinCall): Id {
  const operands = values(context, node);
  const [left, right] = node.args.map(({ type }) => type as NumericType);
  const [leftSigned, rightSigned] = [isSignedKind(left.scalar), isSignedKind(right.scalar)];
  const opcode = DOT_PRODUCTS[Number(leftSigned) + Number(rightSigned)][operands.length - 2];
  // The mixed form takes the signed vector first.
  if (rightSigned && !leftSigned) [operands[0], operands[1]] = [operands[1], operands[0]];
  if (left.kind === "scalar") operands.push(PackedVectorFormat.PackedVectorFormat4x8Bit);
  addFeature(context, Capability.DotProduct, "SPV_KHR_integer_dot_product");
  addCapability(context, dotInputCapability(left));
  return emit(context, opcode, resultType(context, node), operands);
}

function emitSaturatedConversion(context: Context, node: BuiltinCall): Id {
  const output = emitOutput(context, node.args[0]);
  const value = argumentValue(context, node.args[1], node.at);
  const converted = emitConversion(context, node, value, outputType(context, output));
  decorate(context, converted, Decoration.SaturatedToLargestFloat8NormalConversionEXT);
  storeOutput(context, output, converted);
  output.writeBack?.();
  return 0;
}

function bySign(signed: number, unsigned: number): Opcode {
  return [signed, signed, unsigned];
}

function intelRows() {
  return allNeeding([Capability.IntegerFunctions2INTEL], {
    countLeadingZeros: instruction(Op.UCountLeadingZerosINTEL),
    countTrailingZeros: instruction(Op.UCountTrailingZerosINTEL),
    absoluteDifference: instruction(bySign(Op.AbsISubINTEL, Op.AbsUSubINTEL)),
    addSaturate: instruction(bySign(Op.IAddSatINTEL, Op.UAddSatINTEL)),
    subtractSaturate: instruction(bySign(Op.ISubSatINTEL, Op.USubSatINTEL)),
    average: instruction(bySign(Op.IAverageINTEL, Op.UAverageINTEL)),
    averageRounded: instruction(bySign(Op.IAverageRoundedINTEL, Op.UAverageRoundedINTEL)),
    multiply32x16: instruction(bySign(Op.IMul32x16INTEL, Op.UMul32x16INTEL)),
  });
}

export function integerEmitters() {
  const packing = PACKED_BY_CAST.flatMap((name) => [`pack${name}`, `unpack${name}`] as const);
  return {
    uaddCarry: withSecondResult((context, type, operands) =>
      emit(context, Op.IAddCarry, type, operands),
    ),
    usubBorrow: withSecondResult((context, type, operands) =>
      emit(context, Op.ISubBorrow, type, operands),
    ),
    umulExtended: extendedProduct(Op.UMulExtended),
    imulExtended: extendedProduct(Op.SMulExtended),
    ...bitFieldEmitters(),
    ...mapRows(
      {
        findLSB: Std.FindILsb,
        packUnorm2x16: Std.PackUnorm2x16,
        unpackUnorm2x16: Std.UnpackUnorm2x16,
        packSnorm2x16: Std.PackSnorm2x16,
        unpackSnorm2x16: Std.UnpackSnorm2x16,
        packUnorm4x8: Std.PackUnorm4x8,
        unpackUnorm4x8: Std.UnpackUnorm4x8,
        packSnorm4x8: Std.PackSnorm4x8,
        unpackSnorm4x8: Std.UnpackSnorm4x8,
        packHalf2x16: Std.PackHalf2x16,
        unpackHalf2x16: Std.UnpackHalf2x16,
        packDouble2x32: Std.PackDouble2x32,
        unpackDouble2x32: Std.UnpackDouble2x32,
      },
      (number: Opcode) => glsl(number),
    ),
    ...sharedBy([...BIT_CASTS, ...packing], instruction(Op.Bitcast)),
    ...sharedBy(
      ["bitcastExtractfe2m1EXT", "bitcastExtractfe2m3EXT", "bitcastExtractfe3m2EXT"],
      needing([Capability.BitcastExtractEXT], instruction(Op.BitcastExtractEXT)),
    ),
    ...sharedBy(["dotAccSatEXT", "dotPacked4x8EXT", "dotPacked4x8AccSatEXT"], emitIntegerDot),
    saturatedConvertEXT: emitSaturatedConversion,
    ...intelRows(),
  };
}
