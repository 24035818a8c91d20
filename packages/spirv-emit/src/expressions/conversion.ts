/** Conversions between component types, and between addresses and integers. */
import { type Expression, hasFeature } from "@x/intermediate";
import { Capability, Op, FPEncoding } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { decorateResult } from "../decorations/results.js";
import {
  constantScalar,
  constantSplat,
  SPIRV_1_4,
  emit,
  emitComposite,
  emitExtract,
  type Id,
  splatConstant,
  type SpvType,
  typeInt,
  typeOf,
  typeOperands,
  withComponent,
  addCapability,
  typeFloat,
} from "../module/index.js";

/** The operand of a cooperative matrix type that says which factor of a product it is. */
const USE = 4;

/** To another width, with the same signedness. */
function resize(context: Context, value: Id, type: SpvType): Id {
  const { signed, width } = typeOf(context, value).scalar;
  if (signed) return emit(context, Op.SConvert, type, [value]);
  if (!context.specializing || context.version >= SPIRV_1_4)
    return emit(context, Op.UConvert, type, [value]);
  // A specialization constant had no OpUConvert then, so the copies of the sign bit are masked off.
  const extended = emit(context, Op.SConvert, type, [value]);
  if (type.scalar.width < width) return extended;
  return emit(context, Op.BitwiseAnd, type, [
    extended,
    constantSplat(context, type, 2 ** width - 1),
  ]);
}

function convertInteger(context: Context, value: Id, type: SpvType): Id {
  const from = typeOf(context, value).scalar;
  const to = type.scalar;
  if (from.width !== to.width) {
    const resized = withComponent(context, type, typeInt(context, to.width, from.signed));
    value = resize(context, value, resized);
    if (resized === type) return value;
  }
  // OpBitcast is not among the operations of a specialization constant.
  if (!context.specializing) return emit(context, Op.Bitcast, type, [value]);
  const zero = constantScalar(context, typeInt(context, to.width, false), 0);
  const zeros = splatConstant(context, withComponent(context, type, typeOf(context, zero)), zero);
  return emit(context, Op.IAdd, type, [value, zeros]);
}

function convertAddress(context: Context, value: Id, from: SpvType, to: SpvType): Id {
  let opcode = Op.Bitcast;
  if (from.opcode === Op.TypeInt) opcode = Op.ConvertUToPtr;
  if (to.opcode === Op.TypeInt) opcode = Op.ConvertPtrToU;
  if (to.opcode === Op.TypeAccelerationStructureKHR) opcode = Op.ConvertUToAccelerationStructureKHR;
  return emit(context, opcode, to, [value]);
}

/** Two extensions let a conversion change a matrix's use. */
function addUseConversion(context: Context): void {
  const isMultivendor = hasFeature(context.unit, "matrixConversionsEXT");
  addCapability(
    context,
    isMultivendor
      ? Capability.CooperativeMatrixConversionsEXT
      : Capability.CooperativeMatrixConversionsNV,
  );
}

const MICROSCALING: readonly number[] = [
  FPEncoding.Float4E2M1EXT,
  FPEncoding.Float6E2M3EXT,
  FPEncoding.Float6E3M2EXT,
  FPEncoding.Float8UnsignedE8M0EXT,
  FPEncoding.MXInt8EXT,
];

/** For what SPIR-V cannot do with a small float. A float holds all of its values. */
export function toSingle(context: Context, value: Id): Id {
  return emit(
    context,
    Op.FConvert,
    withComponent(context, typeOf(context, value), typeFloat(context)),
    [value],
  );
}

function convertComponents(context: Context, value: Id, type: SpvType): Id {
  const source = typeOf(context, value);
  const from = source.scalar;
  const to = type.scalar;
  if (to.opcode === Op.TypeBool) {
    const isFloat = from.opcode === Op.TypeFloat;
    const zeroType = isFloat ? from : typeInt(context, from.width, false);
    const zero = constantScalar(context, zeroType, 0);
    const zeros = splatConstant(context, withComponent(context, source, zeroType), zero);
    return emit(context, isFloat ? Op.FUnordNotEqual : Op.INotEqual, type, [value, zeros]);
  }
  if (from.opcode === Op.TypeBool) {
    const scalars = [constantScalar(context, to, 0), constantScalar(context, to, 1)];
    const [zero, one] = scalars.map((scalar) => splatConstant(context, type, scalar));
    return emit(context, Op.Select, type, [value, one, zero]);
  }
  const changesUse =
    type.opcode === Op.TypeCooperativeMatrixKHR &&
    typeOperands(context, source)[USE] !== typeOperands(context, type)[USE];
  if (changesUse) addUseConversion(context);
  const keepsBits =
    from.opcode === Op.TypeInt && to.opcode === Op.TypeInt && from.width === to.width;
  if (from === to || (changesUse && keepsBits))
    return emit(context, Op.CooperativeMatrixConvertNV, type, [value]);
  if (!from.width || !to.width) return convertAddress(context, value, source, type);
  if (from.opcode === Op.TypeFloat) {
    if (to.opcode === Op.TypeInt && MICROSCALING.includes(from.encoding))
      value = toSingle(context, value);
    const toInteger = to.signed ? Op.ConvertFToS : Op.ConvertFToU;
    return emit(context, to.opcode === Op.TypeFloat ? Op.FConvert : toInteger, type, [value]);
  }
  if (to.opcode === Op.TypeInt) return convertInteger(context, value, type);
  return emit(context, from.signed ? Op.ConvertSToF : Op.ConvertUToF, type, [value]);
}

/** The value with the components of `type`. `node` gives the decorations. */
export function emitConversion(context: Context, node: Expression, value: Id, type: SpvType): Id {
  if (typeOf(context, value) === type) return value;
  if (type.opcode !== Op.TypeMatrix && type.opcode !== Op.TypeArray) {
    const isSignChange =
      type.scalar.opcode === Op.TypeInt && typeOf(context, value).scalar.opcode === Op.TypeInt;
    const precision = context.specializing && isSignChange ? "none" : node.precision;
    return decorateResult(context, convertComponents(context, value, type), node, precision);
  }
  const columns: Id[] = [];
  for (let i = 0; i < type.count; i++) {
    columns.push(emitConversion(context, node, emitExtract(context, value, i), type.element!));
  }
  return decorateResult(context, emitComposite(context, type, columns), node);
}
