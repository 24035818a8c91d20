/** The memory operands of loads and stores, mostly for the Vulkan memory model. */
import { ANY_COHERENT, Memory, type Qualifier } from "@x/intermediate";
import { Capability, MemoryAccess, Scope, StorageClass } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { memoryRows } from "../decorations/memory-qualifiers.js";
import { addCapability, constantUint } from "../module/index.js";

/** The `Memory` bits of a qualifier, with those that they and its storage imply. */
export function coherence({ memory, storage }: Qualifier): number {
  const bits = storage === "shared" ? memory | Memory.workgroupCoherent : memory;
  return bits & (ANY_COHERENT | Memory.volatile) ? bits | Memory.nonPrivate : bits;
}

function scopeOf(context: Context, memory: number): number {
  if (memory & (Memory.coherent | Memory.volatile)) {
    return context.vulkanMemoryModel ? Scope.QueueFamily : Scope.Device;
  }
  if (memory & Memory.deviceCoherent) return Scope.Device;
  if (memory & Memory.queueFamilyCoherent) return Scope.QueueFamily;
  if (memory & Memory.workgroupCoherent) return Scope.Workgroup;
  return memory & Memory.subgroupCoherent ? Scope.Subgroup : Scope.ShaderCallKHR;
}

/** The scope at which a coherent or volatile access is made available or visible. */
export function memoryScope(context: Context, memory: number): number {
  const scope = scopeOf(context, memory);
  if (scope === Scope.Device && context.vulkanMemoryModel) {
    addCapability(context, Capability.VulkanMemoryModelDeviceScope);
  }
  return scope;
}

function isShareable(storageClass: number): boolean {
  return (
    storageClass === StorageClass.Uniform ||
    storageClass === StorageClass.Workgroup ||
    storageClass === StorageClass.StorageBuffer ||
    storageClass === StorageClass.PhysicalStorageBuffer
  );
}

/**
 * Appends the mask and its operands, unless the mask is empty. `direction` is MakePointerVisible
 * for a load and MakePointerAvailable for a store; `alignment` counts for physical pointers only.
 */
export function appendMemoryAccess(
  context: Context,
  operands: number[],
  storageClass: number,
  memory: number,
  alignment: number,
  direction: number,
): number[] {
  let mask = storageClass === StorageClass.PhysicalStorageBuffer ? MemoryAccess.Aligned : 0;
  if (memory !== 0) {
    for (const row of memoryRows(memory, context.vulkanMemoryModel)) mask |= row.access ?? 0;
    if (!isShareable(storageClass)) mask &= ~MemoryAccess.NonPrivatePointer;
    else if (context.vulkanMemoryModel && memory & (ANY_COHERENT | Memory.volatile))
      mask |= direction;
  }
  if (mask) operands.push(mask);
  if (mask & MemoryAccess.Aligned) operands.push(alignment & -alignment);
  if (mask & direction) operands.push(constantUint(context, memoryScope(context, memory)));
  return operands;
}
