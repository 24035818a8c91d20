/** NVIDIA's cooperative vectors, and Arm's tensors. */
import { integerValue, type BuiltinCall, type Expression } from "@x/intermediate";
import { Capability, CooperativeMatrixOperands, MemoryAccess, Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { storeAcrossLayouts } from "../expressions/copy.js";
import { emitPlace, emitValue } from "../expressions/expression.js";
import { constantUint, emit, type Id, typeOf } from "../module/index.js";
import { reserveId } from "../reserved-ids.js";
import { lowerType } from "../types/lower.js";
import { bufferAccess, bufferPointer, ifSigned } from "./cooperative-matrix.js";
import { allNeeding, instruction, type Operands } from "./emitter.js";
import { intoFirst } from "./outputs.js";

/** Arrays are passed by address. */
function evaluate(context: Context, args: readonly Expression[]): Id[] {
  return args.map((argument) =>
    argument.type.kind === "array"
      ? bufferPointer(context, emitPlace(context, argument))
      : emitValue(context, argument),
  );
}

/** The arguments, in the order of the instruction's operands. */
function reordered(order: readonly number[]): Operands {
  return (context, { args }) => {
    const ids = evaluate(context, args);
    return order.map((i) => ids[i]);
  };
}

function loadOperands(context: Context, { args }: BuiltinCall): number[] {
  const { pointer, memory } = bufferAccess(
    context,
    emitPlace(context, args[1]),
    MemoryAccess.MakePointerVisible,
  );
  return [pointer, emitValue(context, args[2]), ...memory];
}

function storeOperands(context: Context, { args }: BuiltinCall): number[] {
  const vector = emitValue(context, args[0]);
  const { pointer, memory } = bufferAccess(
    context,
    emitPlace(context, args[1]),
    MemoryAccess.MakePointerAvailable,
  );
  return [pointer, emitValue(context, args[2]), vector, ...memory];
}

function multiplyOperands(context: Context, { args }: BuiltinCall): number[] {
  const ids = evaluate(context, args.slice(1));
  const mask =
    ifSigned(typeOf(context, ids[0]), CooperativeMatrixOperands.MatrixBSignedComponentsKHR) |
    ifSigned(
      lowerType(context, args[0].type),
      CooperativeMatrixOperands.MatrixResultSignedComponentsKHR,
    );
  return mask ? [...ids, mask] : ids;
}

/** GLSL's mask of tensor operands has SPIR-V's bits. The ids that they ask for follow it. */
function tensorOperands(context: Context, { args }: BuiltinCall): number[] {
  const mask = integerValue(args[3])!;
  reserveId("tensor mask", constantUint(context, mask));
  return mask ? [mask, ...args.slice(4).map((argument) => emitValue(context, argument))] : [];
}

function emitTensorRead(context: Context, node: BuiltinCall): Id {
  const ids = node.args.slice(0, 2).map((argument) => emitValue(context, argument));
  const data = emitPlace(context, node.args[2]);
  const operands = [...ids, ...tensorOperands(context, node)];
  storeAcrossLayouts(
    context,
    data,
    emit(context, Op.TensorReadARM, lowerType(context, node.args[2].type), operands),
  );
  return 0;
}

function tensorWriteOperands(context: Context, node: BuiltinCall): number[] {
  const ids = node.args.slice(0, 3).map((argument) => emitValue(context, argument));
  return [...ids, ...tensorOperands(context, node)];
}

export function cooperativeVectorEmitters() {
  return {
    coopVecLoadNV: intoFirst(Op.CooperativeVectorLoadNV, loadOperands),
    coopVecStoreNV: instruction(Op.CooperativeVectorStoreNV, storeOperands),
    coopVecMatMulNV: intoFirst(Op.CooperativeVectorMatrixMulNV, multiplyOperands),
    coopVecMatMulAddNV: intoFirst(Op.CooperativeVectorMatrixMulAddNV, multiplyOperands),
    ...allNeeding([Capability.CooperativeVectorTrainingNV], {
      coopVecOuterProductAccumulateNV: instruction(
        Op.CooperativeVectorOuterProductAccumulateNV,
        reordered([2, 3, 0, 1, 5, 6, 4]),
      ),
      coopVecReduceSumAccumulateNV: instruction(
        Op.CooperativeVectorReduceSumAccumulateNV,
        reordered([1, 2, 0]),
      ),
    }),
    tensorReadARM: emitTensorRead,
    tensorWriteARM: instruction(Op.TensorWriteARM, tensorWriteOperands),
    tensorSizeARM: instruction(Op.TensorQuerySizeARM),
  };
}
