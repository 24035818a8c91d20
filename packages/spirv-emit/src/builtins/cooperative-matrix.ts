/** Cooperative matrices, and the tensor layouts and views that address them. */
import {
  hasEffects,
  hasFeature,
  integerValue,
  VOID,
  type BuiltinCall,
  type Expression,
} from "@x/intermediate";
import {
  Capability,
  CooperativeMatrixLayout,
  CooperativeMatrixOperands,
  Decoration,
  MemoryAccess,
  Op,
  TensorAddressingOperands,
} from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { emitConversion } from "../expressions/conversion.js";
import { emitPlace, emitValue } from "../expressions/expression.js";
import { appendMemoryAccess } from "../expressions/memory-access.js";
import { type Place, pointerTo, pushIndex, loadMemory } from "../expressions/place.js";
import { functionId } from "../functions/declare.js";
import { undefinedFunction } from "../messages.js";
import {
  addCapability,
  addNarrowArithmetic,
  constantWord,
  decorate,
  emit,
  type Id,
  narrowScalars,
  type SpvType,
  typeOf,
  typeInt,
  withComponent,
} from "../module/index.js";
import { reserveId } from "../reserved-ids.js";
import { allNeeding, emitCall, type Emitter, instruction, needing, values } from "./emitter.js";
import { emitOutput, intoFirst, intoLast, outputType, storeOutput } from "./outputs.js";

/** A pointer into a buffer, and the memory operands of an access through it. */
interface BufferAccess {
  readonly pointer: Id;
  readonly memory: number[];
}

/** These instructions count as computing with the buffer's elements, not as merely moving them. */
export function bufferPointer(context: Context, place: Place): Id {
  addNarrowArithmetic(context, narrowScalars(place.type));
  return pointerTo(context, place);
}

export function bufferAccess(context: Context, place: Place, direction: number): BufferAccess {
  const { storageClass } = typeOf(context, place.base);
  const memory = appendMemoryAccess(context, [], storageClass, place.memory, ALIGNMENT, direction);
  return { pointer: bufferPointer(context, place), memory: memory.length > 0 ? memory : [0] };
}

/** What the extensions demand of a physical pointer to a matrix or vector. */
const ALIGNMENT = 16;

/** Arguments 1 and 2 are an array and the element at which the matrix starts. */
function elementAccess(context: Context, { args }: BuiltinCall, direction: number): BufferAccess {
  const place = emitPlace(context, args[1]);
  pushIndex(place, emitValue(context, args[2]));
  const access = bufferAccess(context, place, direction);
  // glslang computes the element a second time and drops it, which is only right without effects.
  if (!hasEffects(args[2])) reserveId("repeated element", emitPlace(context, args[2]));
  return access;
}

/** GLSL has the stride before the layout; SPIR-V's KHR instructions have it after. */
function layoutOperands(context: Context, node: BuiltinCall): Id[] {
  const [stride, layout] = node.args.slice(3).map((argument) => emitValue(context, argument));
  if (node.op === "coopMatLoadNV" || node.op === "coopMatStoreNV") return [stride, layout];
  const constant = constantWord(context, layout);
  if (
    constant === CooperativeMatrixLayout.RowBlockedInterleavedARM ||
    constant === CooperativeMatrixLayout.ColumnBlockedInterleavedARM
  ) {
    addCapability(context, Capability.CooperativeMatrixLayoutsARM);
  }
  return [layout, stride];
}

function load(opcode: number): Emitter {
  return intoFirst(opcode, (context, node) => {
    const { pointer, memory } = elementAccess(context, node, MemoryAccess.MakePointerVisible);
    return [pointer, ...layoutOperands(context, node), ...memory];
  });
}

function store(opcode: number): Emitter {
  return instruction(opcode, (context, node) => {
    const matrix = emitValue(context, node.args[0]);
    const { pointer, memory } = elementAccess(context, node, MemoryAccess.MakePointerAvailable);
    return [pointer, matrix, ...layoutOperands(context, node), ...memory];
  });
}

/** The bit, if the components are signed integers. */
export function ifSigned(type: SpvType, bit: number): number {
  return type.scalar.signed ? bit : 0;
}

function multiplyOperands(context: Context, node: BuiltinCall): number[] {
  const ids = values(context, node).slice(0, 3);
  const [a, b, c] = ids.map((id) => typeOf(context, id));
  const mask =
    (node.args.length > 3 ? (integerValue(node.args[3]) ?? 0) : 0) |
    ifSigned(a, CooperativeMatrixOperands.MatrixASignedComponentsKHR) |
    ifSigned(b, CooperativeMatrixOperands.MatrixBSignedComponentsKHR) |
    ifSigned(c, CooperativeMatrixOperands.MatrixCSignedComponentsKHR) |
    ifSigned(c, CooperativeMatrixOperands.MatrixResultSignedComponentsKHR);
  return mask ? [...ids, mask] : ids;
}

function valueOrFunction(context: Context, argument: Expression): Id {
  if (argument.kind !== "symbol" || argument.type.kind !== "function")
    return emitValue(context, argument);
  const { name } = argument.variable;
  const id = functionId(context, name);
  if (!id) context.log.report(undefinedFunction, argument.at, name.slice(0, name.indexOf("(")));
  return id;
}

function afterFirst(context: Context, { args }: BuiltinCall): Id[] {
  return args.slice(1).map((argument) => valueOrFunction(context, argument));
}

/** The layout, then the mask and the ids of an optional view and of functions that decode. */
function tensorOperands(
  context: Context,
  { args }: BuiltinCall,
): [layout: Id, addressing: number[]] {
  const [layout, ...optional] = args.slice(3).map((argument) => valueOrFunction(context, argument));
  const decoders = args.filter(({ type }) => type.kind === "function").length;
  let mask = optional.length > decoders ? TensorAddressingOperands.TensorView : 0;
  if (decoders > 0) {
    mask |= TensorAddressingOperands.DecodeFunc;
    addCapability(context, Capability.CooperativeMatrixBlockLoadsNV);
  }
  if (decoders > 1) {
    mask |= TensorAddressingOperands.DecodeVectorFunc;
    addCapability(context, Capability.CooperativeMatrixDecodeVectorNV);
  }
  return [layout, [mask, ...optional]];
}

/** Elements that the view clips keep their values, so the load reads the matrix too. */
function emitTensorLoad(context: Context, node: BuiltinCall): Id {
  const output = emitOutput(context, node.args[0]);
  const { pointer, memory } = elementAccess(context, node, MemoryAccess.MakePointerVisible);
  const [layout, addressing] = tensorOperands(context, node);
  const type = outputType(context, output);
  const operands = [pointer, loadMemory(context, output.place), layout, ...memory, ...addressing];
  storeOutput(context, output, emit(context, Op.CooperativeMatrixLoadTensorNV, type, operands));
  return 0;
}

function emitTensorStore(context: Context, node: BuiltinCall): Id {
  const matrix = emitValue(context, node.args[0]);
  const { pointer, memory } = elementAccess(context, node, MemoryAccess.MakePointerAvailable);
  const [layout, addressing] = tensorOperands(context, node);
  return emitCall(context, node, Op.CooperativeMatrixStoreTensorNV, [
    pointer,
    matrix,
    layout,
    ...memory,
    ...addressing,
  ]);
}

/** Their arguments are part of the result's type. */
function create(opcode: number): Emitter {
  return instruction(opcode, (context, node) => values(context, node).slice(0, 0));
}

/** Two extensions have these functions. A shader that enables both gets the multivendor one's. */
function ofVendor(capability: number, emitter: Emitter): Emitter {
  return (context, node) => {
    const extension = hasFeature(context.unit, "matrixConversionsEXT")
      ? "SPV_EXT_cooperative_matrix_maintenance1"
      : "SPV_NV_cooperative_matrix2";
    return needing([capability, extension], emitter)(context, node);
  };
}

function elementRows() {
  const reduce = ofVendor(
    Capability.CooperativeMatrixReductionsNV,
    intoFirst(Op.CooperativeMatrixReduceNV, (context, node) => {
      const [matrix, , combine] = afterFirst(context, node);
      return [matrix, integerValue(node.args[2])!, combine];
    }),
  );
  const perElement = ofVendor(
    Capability.CooperativeMatrixPerElementOperationsNV,
    intoFirst(Op.CooperativeMatrixPerElementOpNV, afterFirst),
  );
  const transpose: Emitter = (context, node) =>
    (hasFeature(context.unit, "matrixConversionsEXT")
      ? ofVendor(Capability.CooperativeMatrixConversionsEXT, emitTranspose)
      : ofVendor(
          Capability.CooperativeMatrixConversionsNV,
          intoFirst(Op.CooperativeMatrixTransposeNV, afterFirst),
        ))(context, node);
  return {
    coopMatReduceNV: reduce,
    coopMatReduceEXT: reduce,
    coopMatPerElementNV: perElement,
    coopMatPerElementEXT: perElement,
    coopMatTransposeNV: transpose,
    coopMatTransposeEXT: transpose,
    coopMatGetCoordinateEXT: ofVendor(
      Capability.CooperativeMatrixGetCoordinateEXT,
      instruction(Op.CooperativeMatrixGetCoordinateEXT),
    ),
  };
}

/** The EXT form is a conversion of the matrix's use, decorated as transposing. */
function emitTranspose(context: Context, node: BuiltinCall): Id {
  const output = emitOutput(context, node.args[0]);
  const [matrix] = afterFirst(context, node);
  const type = outputType(context, output);
  const [from, to] = [typeOf(context, matrix).scalar, type.scalar];
  // Integers change their width first and then their sign, and only the first step transposes.
  const resizes = from.opcode === Op.TypeInt && to.opcode === Op.TypeInt && from.width !== to.width;
  const first = resizes
    ? withComponent(context, type, typeInt(context, to.width, from.signed))
    : type;
  const transposed = emitConversion(context, node, matrix, first);
  decorate(context, transposed, Decoration.CooperativeMatrixTransposeEXT);
  storeOutput(context, output, emitConversion(context, node, transposed, type));
  return 0;
}

/** A call without a type of its own still has the `out` argument that takes the result. */
function conversion(opcode: number): Emitter {
  const [valued, stored] = [instruction(opcode), intoLast(opcode)];
  return (context, node) => (node.type === VOID ? stored : valued)(context, node);
}

export function cooperativeMatrixEmitters() {
  return {
    coopMatLoad: load(Op.CooperativeMatrixLoadKHR),
    coopMatLoadNV: load(Op.CooperativeMatrixLoadNV),
    coopMatStore: store(Op.CooperativeMatrixStoreKHR),
    coopMatStoreNV: store(Op.CooperativeMatrixStoreNV),
    coopMatMulAdd: instruction(Op.CooperativeMatrixMulAddKHR, multiplyOperands),
    coopMatMulAddNV: instruction(Op.CooperativeMatrixMulAddNV),
    ...elementRows(),
    ...allNeeding([Capability.CooperativeMatrixTensorAddressingNV], {
      coopMatLoadTensorNV: emitTensorLoad,
      coopMatStoreTensorNV: emitTensorStore,
    }),
    createTensorLayoutNV: create(Op.CreateTensorLayoutNV),
    createTensorViewNV: create(Op.CreateTensorViewNV),
    setTensorLayoutBlockSizeNV: instruction(Op.TensorLayoutSetBlockSizeNV),
    setTensorLayoutDimensionNV: instruction(Op.TensorLayoutSetDimensionNV),
    setTensorLayoutStrideNV: instruction(Op.TensorLayoutSetStrideNV),
    setTensorLayoutClampValueNV: instruction(Op.TensorLayoutSetClampValueNV),
    sliceTensorLayoutNV: instruction(Op.TensorLayoutSliceNV),
    setTensorViewDimensionsNV: instruction(Op.TensorViewSetDimensionNV),
    setTensorViewStrideNV: instruction(Op.TensorViewSetStrideNV),
    setTensorViewClipNV: instruction(Op.TensorViewSetClipNV),
    ...allNeeding([Capability.CooperativeMatrixConversionQCOM], {
      bitcastQCOM: conversion(Op.BitCastArrayQCOM),
      extractSubArrayQCOM: conversion(Op.ExtractSubArrayQCOM),
      vectorToCoopmatQCOM: conversion(Op.CompositeConstructCoopMatQCOM),
      coopmatToVectorQCOM: conversion(Op.CompositeExtractCoopMatQCOM),
    }),
  };
}
