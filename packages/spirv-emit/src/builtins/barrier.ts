/** Execution and memory barriers, and the scopes and semantics that atomics share with them. */
import type { BuiltinCall } from "@x/intermediate";
import { Capability, MemorySemantics as Semantics, Op, Scope } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { addCapability, constantUint, constantWord, emitEffect, type Id } from "../module/index.js";
import { allNeeding, type Emitter, instruction, values } from "./emitter.js";

export function allMemory(): number {
  return (
    Semantics.UniformMemory |
    Semantics.WorkgroupMemory |
    Semantics.AtomicCounterMemory |
    Semantics.ImageMemory
  );
}

/** The widest scope that GLSL's own functions mean. */
export function deviceScope(context: Context): number {
  return context.vulkanMemoryModel ? Scope.QueueFamily : Scope.Device;
}

/** Joins the storage classes and the semantics that a call spells out. */
export function joinSemantics(context: Context, storage: Id, semantics: Id): number {
  return (constantWord(context, storage) ?? 0) | (constantWord(context, semantics) ?? 0);
}

/** Declares what a scope and some semantics need. */
export function noteMemoryModel(context: Context, scope: number | null, semantics: number): void {
  const newer =
    Semantics.MakeAvailable | Semantics.MakeVisible | Semantics.OutputMemory | Semantics.Volatile;
  if (semantics & newer || scope === Scope.QueueFamily)
    addCapability(context, Capability.VulkanMemoryModel);
  if (scope !== Scope.Device) return;
  context.hasDeviceScope = true;
  if (context.vulkanMemoryModel) addCapability(context, Capability.VulkanMemoryModelDeviceScope);
}

function emitBarrier(context: Context, opcode: number, scopesAndSemantics: number[]): Id {
  emitEffect(
    context,
    opcode,
    scopesAndSemantics.map((value) => constantUint(context, value)),
  );
  return 0;
}

/** A null scope stands for the device. */
export function memoryBarrier(scope: number | null, memory: number): Emitter {
  return (context) => {
    const actual = scope ?? deviceScope(context);
    noteMemoryModel(context, actual, 0);
    return emitBarrier(context, Op.MemoryBarrier, [actual, memory | Semantics.AcquireRelease]);
  };
}

export function controlBarrier(execution: number, scope: number, memory: number): Emitter {
  return (context) =>
    emitBarrier(context, Op.ControlBarrier, [execution, scope, memory | Semantics.AcquireRelease]);
}

/** A barrier whose call gives its scopes, then its storage classes and semantics. */
function spelledOut(opcode: number, otherwise?: Emitter): Emitter {
  return (context, node) => {
    if (node.args.length === 0 && otherwise) return otherwise(context, node);
    const ids = values(context, node);
    const scopes = ids.slice(0, -2).map((id) => constantWord(context, id) ?? Scope.Device);
    const semantics = joinSemantics(context, ids[scopes.length], ids[scopes.length + 1]);
    for (const scope of scopes) noteMemoryModel(context, scope, semantics);
    return emitBarrier(context, opcode, [...scopes, semantics]);
  };
}

/** In a tessellation control shader it orders the outputs, which only the Vulkan model can name. */
function emitPlainBarrier(context: Context, node: BuiltinCall): Id {
  const { Workgroup } = Scope;
  if (context.unit.stage !== "tessellation-control") {
    return controlBarrier(Workgroup, Workgroup, Semantics.WorkgroupMemory)(context, node);
  }
  if (context.vulkanMemoryModel)
    return controlBarrier(Workgroup, Workgroup, Semantics.OutputMemory)(context, node);
  return emitBarrier(context, Op.ControlBarrier, [Workgroup, Scope.Invocation, Semantics.Relaxed]);
}

function splitBarrier(opcode: number, order: number): Emitter {
  const plain = [Scope.Workgroup, Scope.Workgroup, Semantics.WorkgroupMemory | order];
  return spelledOut(opcode, (context) => emitBarrier(context, opcode, plain));
}

export function barrierEmitters() {
  return {
    barrier: emitPlainBarrier,
    controlBarrier: spelledOut(Op.ControlBarrier),
    memoryBarrier: spelledOut(Op.MemoryBarrier, memoryBarrier(null, allMemory())),
    memoryBarrierAtomicCounter: memoryBarrier(null, Semantics.AtomicCounterMemory),
    memoryBarrierBuffer: memoryBarrier(null, Semantics.UniformMemory),
    memoryBarrierImage: memoryBarrier(null, Semantics.ImageMemory),
    memoryBarrierShared: memoryBarrier(null, Semantics.WorkgroupMemory),
    groupMemoryBarrier: memoryBarrier(Scope.Workgroup, allMemory()),
    subgroupBarrier: controlBarrier(Scope.Subgroup, Scope.Subgroup, allMemory()),
    subgroupMemoryBarrier: memoryBarrier(Scope.Subgroup, allMemory()),
    subgroupMemoryBarrierBuffer: memoryBarrier(Scope.Subgroup, Semantics.UniformMemory),
    subgroupMemoryBarrierImage: memoryBarrier(Scope.Subgroup, Semantics.ImageMemory),
    subgroupMemoryBarrierShared: memoryBarrier(Scope.Subgroup, Semantics.WorkgroupMemory),
    ...allNeeding([Capability.SplitBarrierEXT, "SPV_EXT_split_barrier"], {
      controlBarrierArrive: splitBarrier(Op.ControlBarrierArriveEXT, Semantics.Release),
      controlBarrierWait: splitBarrier(Op.ControlBarrierWaitEXT, Semantics.Acquire),
    }),
    ...allNeeding(["SPV_EXT_fragment_shader_interlock"], {
      beginInvocationInterlockARB: instruction(Op.BeginInvocationInterlockEXT),
      endInvocationInterlockARB: instruction(Op.EndInvocationInterlockEXT),
    }),
  };
}
