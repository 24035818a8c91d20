/** The operations that only HLSL has. */
import { changed, isFloatKind, scalarKindOf, vectorType, type BuiltinCall } from "@x/intermediate";
import { Capability, GLSLstd450, MemorySemantics as Semantics, Op, Scope } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { emitValue } from "../expressions/expression.js";
import {
  addExtension,
  emit,
  emitExtended,
  emitExtract,
  type Id,
  typeInt,
  typeOf,
  withComponent,
} from "../module/index.js";
import { atomic, inMemory } from "./atomic.js";
import { allMemory, controlBarrier, memoryBarrier } from "./barrier.js";
import {
  emitPointer,
  finish,
  GLSL_STD_450,
  instruction,
  needing,
  type Operands,
  resultType,
  values,
} from "./emitter.js";
import { imageOf } from "./image-operands.js";
import { narrowTexel } from "./image.js";
import { emitBuiltin } from "./index.js";
import { emitOutput, resultPair, storeOutput } from "./outputs.js";

const DEBUG_BREAK = 1;

function emitSumOfProducts(context: Context, node: BuiltinCall): Id {
  const operands = values(context, node);
  const type = typeOf(context, operands[0]);
  const floats = isFloatKind(scalarKindOf(node.type) ?? "int");
  const products = emit(context, floats ? Op.FMul : Op.IMul, type, operands);
  if (type.count <= 1) return finish(context, node, products);
  let sum = emitExtract(context, products, 0);
  for (let i = 1; i < type.count; i++) {
    sum = emit(context, Op.IAdd, resultType(context, node), [
      sum,
      emitExtract(context, products, i),
    ]);
  }
  return finish(context, node, sum);
}

function emitFloatFrexp(context: Context, node: BuiltinCall): Id {
  const value = emitValue(context, node.args[0]);
  const output = emitOutput(context, node.args[1]);
  const type = typeOf(context, value);
  const pair = resultPair(context, type, withComponent(context, type, typeInt(context)));
  const parts = emitExtended(context, GLSL_STD_450, GLSLstd450.FrexpStruct, pair, [value]);
  storeOutput(
    context,
    output,
    emit(context, Op.ConvertSToF, type, [emitExtract(context, parts, 1)]),
  );
  const fraction = finish(context, node, emitExtract(context, parts, 0));
  output.writeBack?.();
  return fraction;
}

function emitTexelAt(context: Context, node: BuiltinCall): Id {
  const type = vectorType(imageOf(node).scalar, 4);
  const texel = emitBuiltin(context, changed(node, { op: "texelFetch", type }));
  return narrowTexel(context, node, texel);
}

const withPayload: Operands = (context, { args }) =>
  args.map((argument, i) => (i === args.length - 1 ? emitPointer : emitValue)(context, argument));

function emitDebugBreak(context: Context, node: BuiltinCall): Id {
  addExtension(context, "SPV_KHR_non_semantic_info");
  emitExtended(context, "NonSemantic.DebugBreak", DEBUG_BREAK, resultType(context, node), []);
  return 0;
}

export function hlslEmitters() {
  const deviceMemory = Semantics.UniformMemory | Semantics.ImageMemory;
  const rayTracing = [Capability.RayTracingKHR];
  return {
    remainder: instruction([Op.FRem, Op.SRem, Op.UMod]),
    sumOfProducts: emitSumOfProducts,
    floatFrexp: emitFloatFrexp,
    texelAt: emitTexelAt,
    levelsOfDetail: (context: Context, node: BuiltinCall) =>
      emitBuiltin(context, changed(node, { op: "textureQueryLod", type: vectorType("float", 2) })),
    atomicSubtract: atomic(inMemory, Op.AtomicISub, 1),
    atomicSignedMin: atomic(inMemory, Op.AtomicSMin, 1),
    atomicSignedMax: atomic(inMemory, Op.AtomicSMax, 1),
    allMemoryBarrierWithGroupSync: controlBarrier(Scope.Workgroup, Scope.Device, allMemory()),
    deviceMemoryBarrier: memoryBarrier(Scope.Device, deviceMemory),
    deviceMemoryBarrierWithGroupSync: controlBarrier(Scope.Workgroup, Scope.Device, deviceMemory),
    workgroupMemoryBarrier: memoryBarrier(Scope.Workgroup, Semantics.WorkgroupMemory),
    workgroupMemoryBarrierWithGroupSync: controlBarrier(
      Scope.Workgroup,
      Scope.Workgroup,
      Semantics.WorkgroupMemory,
    ),
    traceRay: needing(rayTracing, instruction(Op.TraceRayKHR, withPayload)),
    callShader: needing(rayTracing, instruction(Op.ExecuteCallableKHR, withPayload)),
    debugBreak: emitDebugBreak,
  };
}
