/** Unary operators. */
import { scalarBits, scalarKindOf, type Expression, type Unary } from "@x/intermediate";
import { Op } from "@x/spirv/encoding";
import { type Context, markPosition } from "../context.js";
import { decorateOperation, decorateResult } from "../decorations/results.js";
import { noSpirvForm } from "../messages.js";
import {
  constantInt,
  constantScalar,
  constantUint,
  emit,
  emitComposite,
  emitExtract,
  type Id,
  type SpvType,
  typeInt,
  typeOf,
  typeUint,
} from "../module/index.js";
import { lowerType } from "../types/lower.js";
import { structurePlace } from "./access.js";
import { emitBinaryOperation } from "./binary.js";
import { emitPlace, emitValue, specialize } from "./expression.js";
import { loadPlace, pointerTo, storePlace } from "./place.js";

function emitNegation(context: Context, node: Unary, type: SpvType, operand: Id): Id {
  if (type.opcode !== Op.TypeMatrix) {
    const opcode = type.scalar.opcode === Op.TypeFloat ? Op.FNegate : Op.SNegate;
    return decorateOperation(context, emit(context, opcode, type, [operand]), node);
  }
  const columns: Id[] = [];
  for (let i = 0; i < type.count; i++) {
    columns.push(emitNegation(context, node, type.element!, emitExtract(context, operand, i)));
  }
  return decorateResult(context, emitComposite(context, type, columns), node);
}

function emitStep(context: Context, node: Unary): Id {
  const { op, operand } = node;
  const place = emitPlace(context, operand);
  const before = loadPlace(context, place, operand);
  const type = typeOf(context, before);
  const { scalar } = type;
  const one = constantScalar(
    context,
    scalar.opcode === Op.TypeInt ? typeInt(context, scalar.width) : scalar,
    1,
  );
  const step = op === "preIncrement" || op === "postIncrement" ? "add" : "subtract";
  const after = emitBinaryOperation(
    context,
    node,
    step,
    type,
    before,
    one,
    scalarKindOf(node.type),
  );
  storePlace(context, place, after);
  return op === "preIncrement" || op === "preDecrement" ? after : before;
}

/** OpArrayLength takes the block and the number of its last member. */
function runtimeArrayLength(context: Context, array: Expression, width: number): Id {
  if (array.kind !== "member") {
    context.log.report(noSpirvForm, array.at, "the length of an array of descriptors");
    return constantUint(context, 0);
  }
  const block = structurePlace(context, emitPlace(context, array.base), array.base);
  const pointer = pointerTo(context, block);
  return emit(context, Op.ArrayLength, typeInt(context, width, false), [pointer, array.member]);
}

function unsignedLength(context: Context, operand: Expression, width: number): Id {
  const { type } = operand;
  if (type.kind !== "parameterized") return runtimeArrayLength(context, operand, width);
  const lowered = lowerType(context, type);
  if (type.family === "coopmatKHR" || type.family === "coopmatNV") {
    const isKhr = type.family === "coopmatKHR";
    const opcode = isKhr ? Op.CooperativeMatrixLengthKHR : Op.CooperativeMatrixLengthNV;
    return emit(context, opcode, typeUint(context), [lowered.id]);
  }
  return lowered.countId || constantInt(context, lowered.count);
}

function emitLength(context: Context, node: Unary): Id {
  const length = unsignedLength(
    context,
    node.operand,
    scalarBits(scalarKindOf(node.type) ?? "int"),
  );
  const type = lowerType(context, node.type);
  if (!type.signed) return length;
  // OpBitcast is not among the operations of a specialization constant.
  return context.specializing
    ? emit(context, Op.IAdd, type, [length, constantScalar(context, type, 0)])
    : emit(context, Op.Bitcast, type, [length]);
}

const OPCODES = { copy: Op.CopyObject, logicalNot: Op.LogicalNot, bitwiseNot: Op.Not };

export function emitUnary(context: Context, node: Unary): Id {
  markPosition(context, node.at);
  const { op, operand } = node;
  switch (op) {
    case "length":
      return operand.type.kind === "parameterized" && operand.type.family === "coopmatNV"
        ? specialize(context, emitLength, node)
        : emitLength(context, node);
    case "preIncrement":
    case "preDecrement":
    case "postIncrement":
    case "postDecrement":
      return emitStep(context, node);
    default: {
      const value = emitValue(context, operand);
      const type = op === "copy" ? typeOf(context, value) : lowerType(context, node.type);
      if (op === "negate") return emitNegation(context, node, type, value);
      return decorateOperation(context, emit(context, OPCODES[op], type, [value]), node);
    }
  }
}
