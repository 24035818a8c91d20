/** `==` and `!=` that give one boolean, whatever the operands' type. */
import type { Precision } from "@x/intermediate";
import { Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { setPrecision } from "../decorations/results.js";
import {
  checkLimit,
  constantBool,
  emit,
  emitExtract,
  type Id,
  isScalarType,
  isVectorType,
  LIMITS,
  typeBool,
  typeInt,
  typeOf,
  withComponent,
  IEEE,
} from "../module/index.js";
import { toSingle } from "./conversion.js";
import { convertLayout } from "./copy.js";

function compareComponents(
  context: Context,
  equal: boolean,
  left: Id,
  right: Id,
  precision: Precision,
): Id {
  if (typeOf(context, left).scalar.encoding !== IEEE)
    [left, right] = [toSingle(context, left), toSingle(context, right)];
  const type = typeOf(context, left);
  const bool = typeBool(context);
  let opcode = equal ? Op.IEqual : Op.INotEqual;
  if (type.scalar.opcode === Op.TypeFloat) opcode = equal ? Op.FOrdEqual : Op.FUnordNotEqual;
  if (type.hasBool) opcode = equal ? Op.LogicalEqual : Op.LogicalNotEqual;
  const used = type.hasBool ? "none" : precision;
  const operands = [left, convertLayout(context, right, type)];
  const each = setPrecision(
    context,
    emit(context, opcode, withComponent(context, type, bool), operands),
    used,
  );
  if (isScalarType(type)) return each;
  if (context.specializing) {
    // OpSpecConstantOp has neither OpAll nor OpAny.
    const join = equal ? Op.LogicalAnd : Op.LogicalOr;
    return Array.from({ length: type.count }, (_, i) => emitExtract(context, each, i)).reduce(
      (a, b) => emit(context, join, bool, [a, b]),
    );
  }
  return setPrecision(context, emit(context, equal ? Op.All : Op.Any, bool, [each]), used);
}

export function emitEquality(
  context: Context,
  equal: boolean,
  left: Id,
  right: Id,
  precision: Precision,
): Id {
  const type = typeOf(context, left);
  if (isScalarType(type) || isVectorType(type)) {
    return compareComponents(context, equal, left, right, precision);
  }
  const bool = typeBool(context);
  if (type.opcode === Op.TypePointer) {
    const address = typeInt(context, 64, false);
    const [a, b] = [left, right].map((pointer) =>
      emit(context, Op.ConvertPtrToU, address, [pointer]),
    );
    return compareComponents(context, equal, a, b, "none");
  }
  checkLimit(LIMITS.ids, type.leaves);
  let result = 0;
  for (let i = 0; i < type.count; i++) {
    const leftPart = emitExtract(context, left, i);
    const part = emitEquality(context, equal, leftPart, emitExtract(context, right, i), precision);
    if (i === 0) result = part;
    else {
      result = emit(context, equal ? Op.LogicalAnd : Op.LogicalOr, bool, [result, part]);
      setPrecision(context, result, precision);
    }
  }
  return result || constantBool(context, equal);
}
