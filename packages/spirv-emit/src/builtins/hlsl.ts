/** The operations that only HLSL has. */
import { type BuiltinCall, isFloatKind, scalarKindOf } from "@x/intermediate/internal";
import { Capability, MemorySemantics as Semantics, Op, Scope } from "@x/spirv/internal";
import type { Context } from "../context.js";
import { emitValue } from "../expressions/expression.js";
import { addExtension, emit, emitExtended, emitExtract, type Id, typeOf } from "../module/index.js";
import { atomic, inMemory } from "./atomic.js";
import { allMemory, controlBarrier, memoryBarrier } from "./barrier.js";
import {
  emitPointer,
  type Emitters,
  finish,
  instruction,
  needing,
  type Operands,
  resultType,
  values,
} from "./emitter.js";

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

const withPayload: Operands = (context, { args }) =>
  args.map((argument, i) => (i === args.length - 1 ? emitPointer : emitValue)(context, argument));

function emitDebugBreak(context: Context, node: BuiltinCall): Id {
  addExtension(context, "SPV_KHR_non_semantic_info");
  emitExtended(context, "NonSemantic.DebugBreak", DEBUG_BREAK, resultType(context, node), []);
  return 0;
}

export function hlslEmitters(): Emitters {
  const deviceMemory = Semantics.UniformMemory | Semantics.ImageMemory;
  const rayTracing = [Capability.RayTracingKHR, "SPV_KHR_ray_tracing"];
  return {
    remainder: instruction([Op.FRem, Op.SRem, Op.UMod]),
    sumOfProducts: emitSumOfProducts,
    atomicSubtract: atomic(inMemory, Op.AtomicISub, 1),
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
