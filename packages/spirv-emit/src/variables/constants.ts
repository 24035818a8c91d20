/** Turns the flat list of a constant's components into SPIR-V constants. */
import type { Scalar, Type } from "@x/intermediate";
import { Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import {
  addNarrowArithmetic,
  checkLimit,
  constantComposite,
  constantScalar,
  emit,
  type Id,
  isCooperativeMatrixType,
  isScalarType,
  LIMITS,
  STANDARD_NARROW,
  constituentType,
  type SpvType,
  stringId,
  typeInt,
} from "../module/index.js";
import { lowerType } from "../types/lower.js";

interface Cursor {
  readonly values: readonly Scalar[];
  next: number;
}

function constantOf(context: Context, type: SpvType, cursor: Cursor): Id {
  if (isScalarType(type)) {
    addNarrowArithmetic(context, type.narrow & STANDARD_NARROW);
    return constantScalar(context, type, cursor.values[cursor.next++] ?? 0);
  }
  if (type.opcode === Op.TypePointer) {
    const address = constantScalar(
      context,
      typeInt(context, 64, false),
      cursor.values[cursor.next++] as bigint,
    );
    return emit(context, Op.Bitcast, type, [address]);
  }
  const count = isCooperativeMatrixType(type) ? 1 : type.count;
  checkLimit(LIMITS.instructionWords, count);
  const constituents: Id[] = [];
  for (let i = 0; i < count; i++) {
    constituents.push(constantOf(context, constituentType(type, i), cursor));
  }
  return constantComposite(context, type, constituents);
}

export function emitConstant(context: Context, type: Type, values: readonly Scalar[]): Id {
  if (type.kind === "string") return stringId(context, String(values[0]));
  return constantOf(context, lowerType(context, type), { values, next: 0 });
}
