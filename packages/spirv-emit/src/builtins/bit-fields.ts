/** The functions on an integer's bits. Vulkan has instructions only for 32 of them. */
import { scalarBits, type BuiltinCall, type NumericType } from "@x/intermediate";
import { GLSLstd450 as Std, Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import {
  constantSplat,
  emit,
  emitExtended,
  emitSplat,
  type Id,
  typeInt,
  typeOf,
  withComponent,
} from "../module/index.js";
import { type Emitter, glsl, GLSL_STD_450, instruction, resultType, values } from "./emitter.js";

/** Arithmetic in the shape of a call's first argument. */
function arithmetic(context: Context, node: BuiltinCall) {
  const [value, ...rest] = values(context, node);
  const type = typeOf(context, value);
  const { width, signed } = type.scalar;
  const result = resultType(context, node);
  const word = withComponent(context, type, typeInt(context, 32, false));
  const splat = (id: Id) =>
    emitSplat(context, withComponent(context, type, typeOf(context, id)), id);
  const op = (opcode: number, ...operands: Id[]) =>
    emit(context, opcode, typeOf(context, operands[0]), operands);
  const number = (n: number) => constantSplat(context, word, n);
  const low = (id: Id) => emit(context, Op.UConvert, word, [id]);
  return {
    value,
    rest: rest.map((id) => (typeOf(context, id) === type ? id : splat(id))),
    width,
    signed,
    op,
    number,
    std: (name: number, ...operands: Id[]) =>
      emitExtended(context, GLSL_STD_450, name, word, operands),
    /** From the least significant, padded with zeros. */
    words: (id: Id) =>
      (width > 32 ? [id, op(Op.ShiftRightLogical, id, number(32))] : [id]).map(low),
    resize: (id: Id) => emit(context, Op.SConvert, result, [id]),
    /** Shifts in two steps, because one by the whole width is undefined. */
    mask: (bits: Id): Id => {
      const half = op(Op.ShiftRightLogical, bits, number(1));
      const ones = op(Op.ShiftLeftLogical, op(Op.Not, constantSplat(context, type, 0)), half);
      return op(Op.Not, op(Op.ShiftLeftLogical, ones, op(Op.ISub, bits, half)));
    },
  };
}

type Formula = (tools: ReturnType<typeof arithmetic>) => Id;

const count: Formula = ({ value, words, op, resize }) =>
  resize(
    words(value)
      .map((word) => op(Op.BitCount, word))
      .reduce((low, high) => op(Op.IAdd, low, high)),
  );

const reverse: Formula = ({ value, width, words, op, number, resize }) => {
  const [high, low] = words(value).map((word) => op(Op.BitReverse, word));
  if (!low) return resize(op(Op.ShiftRightLogical, high, number(32 - width)));
  const raised = (word: Id) => op(Op.ShiftLeftLogical, resize(word), number(32));
  return op(Op.BitwiseOr, raised(high), op(Op.ShiftRightLogical, raised(low), number(32)));
};

/** A word without a set bit gives -1, and adding 32 by `|` keeps that. */
const highestBit: Formula = ({ value, width, signed, words, op, std, number, resize }) => {
  if (signed)
    value = op(Op.BitwiseXor, value, op(Op.ShiftRightArithmetic, value, number(width - 1)));
  return resize(
    words(value)
      .map((word) => std(Std.FindUMsb, word))
      .reduce((low, high) => std(Std.SMax, low, op(Op.BitwiseOr, high, number(32)))),
  );
};

const extract: Formula = ({ value, rest: [offset, bits], signed, op, mask, number }) => {
  const ones = mask(bits);
  const field = op(Op.BitwiseAnd, op(Op.ShiftRightLogical, value, offset), ones);
  if (!signed) return field;
  const sign = op(Op.BitwiseXor, ones, op(Op.ShiftRightLogical, ones, number(1)));
  return op(Op.ISub, op(Op.BitwiseXor, field, sign), sign);
};

const insert: Formula = ({ value, rest: [field, offset, bits], op, mask }) => {
  const changes = op(Op.BitwiseXor, value, op(Op.ShiftLeftLogical, field, offset));
  const place = op(Op.ShiftLeftLogical, mask(bits), offset);
  return op(Op.BitwiseXor, value, op(Op.BitwiseAnd, changes, place));
};

/** OpenGL has the instructions of the core for any width. */
function anyWidth(native: Emitter, formula: Formula): Emitter {
  return (context, node) =>
    scalarBits((node.args[0].type as NumericType).scalar) === 32 ||
    (context.unit.target.api !== "vulkan" && formula !== highestBit)
      ? native(context, node)
      : formula(arithmetic(context, node));
}

export function bitFieldEmitters() {
  return {
    bitfieldExtract: anyWidth(
      instruction([Op.BitFieldSExtract, Op.BitFieldSExtract, Op.BitFieldUExtract]),
      extract,
    ),
    bitfieldInsert: anyWidth(instruction(Op.BitFieldInsert), insert),
    bitfieldReverse: anyWidth(instruction(Op.BitReverse), reverse),
    bitCount: anyWidth(instruction(Op.BitCount), count),
    findMSB: anyWidth(glsl([Std.FindSMsb, Std.FindSMsb, Std.FindUMsb]), highestBit),
  };
}
