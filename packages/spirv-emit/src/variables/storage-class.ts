/** Which storage class a variable lives in, and what keeping narrow types there needs. */
import {
  containsType,
  Flag,
  innermostElement,
  isNumeric,
  isOpaque,
  TEMPORARY,
  type Layout,
  type Qualifier,
  type Storage,
  type Type,
} from "@x/intermediate";
import { Capability, StorageClass } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import {
  addCapability,
  addExtension,
  addNarrowArithmetic,
  Narrow,
  SIXTEEN_BITS,
  SPIRV_1_3,
  type SpvType,
} from "../module/index.js";

const STORAGE_CLASSES: Partial<Record<Storage, number>> = {
  global: StorageClass.Private,
  input: StorageClass.Input,
  output: StorageClass.Output,
  shared: StorageClass.Workgroup,
  rayPayload: StorageClass.RayPayloadKHR,
  rayPayloadIn: StorageClass.IncomingRayPayloadKHR,
  hitAttribute: StorageClass.HitAttributeKHR,
  callableData: StorageClass.CallableDataKHR,
  callableDataIn: StorageClass.IncomingCallableDataKHR,
  hitObjectAttributeNV: StorageClass.HitObjectAttributeNV,
  hitObjectAttributeEXT: StorageClass.HitObjectAttributeEXT,
  taskPayloadShared: StorageClass.TaskPayloadWorkgroupEXT,
  tileImage: StorageClass.TileImageEXT,
};

/** Before SPIR-V 1.3, a storage buffer is a BufferBlock in Uniform unless the source asks. */
export function usesStorageBufferClass(context: Context, layout: Layout): boolean {
  return (
    context.version >= SPIRV_1_3 ||
    context.unit.modes.useStorageBuffer === true ||
    layout.bufferReference === true
  );
}

export function containsOpaque(type: Type): boolean {
  return !isNumeric(type) && containsType(type, isOpaque);
}

function resourceClass(context: Context, isBlock: boolean, qualifier: Qualifier): number {
  const { storage, layout } = qualifier;
  if (layout.shaderRecord) return StorageClass.ShaderRecordBufferKHR;
  if (storage === "buffer" && usesStorageBufferClass(context, layout)) {
    addExtension(context, "SPV_KHR_storage_buffer_storage_class", SPIRV_1_3);
    return StorageClass.StorageBuffer;
  }
  if (layout.pushConstant) return StorageClass.PushConstant;
  return isBlock ? StorageClass.Uniform : StorageClass.UniformConstant;
}

export function storageClassOf(context: Context, type: Type, qualifier: Qualifier): number {
  // Most variables are plain locals.
  if (qualifier === TEMPORARY && isNumeric(type)) return StorageClass.Function;
  const { storage, layout } = qualifier;
  const { kind } = innermostElement(type);
  if (kind === "rayQuery" || kind === "hitObjectNV" || kind === "hitObjectEXT") {
    return StorageClass.Private;
  }
  if (qualifier.flags & Flag.spirvByReference) return StorageClass.Function;
  if (storage === "tileImage") {
    addCapability(context, Capability.TileImageColorReadAccessEXT);
  }
  if (storage === "input" || storage === "output" || storage === "tileImage") {
    return STORAGE_CLASSES[storage]!;
  }
  if (layout.tileAttachment) {
    addCapability(context, Capability.TileShadingQCOM);
    return StorageClass.TileAttachmentQCOM;
  }
  // HLSL's opaque locals are ordinary variables, which legalization removes.
  if (storage === "uniform" || !context.isLegalized) {
    if (kind === "atomicCounter") return StorageClass.AtomicCounter;
    if (containsOpaque(type)) return StorageClass.UniformConstant;
  }
  if (storage === "uniform" || storage === "buffer") {
    return resourceClass(context, kind === "block", qualifier);
  }
  if (storage === "shared" && kind === "block") {
    addCapability(context, Capability.WorkgroupMemoryExplicitLayoutKHR);
  }
  context.spellsSpirv ||= layout.spirvStorageClass !== undefined;
  return layout.spirvStorageClass ?? STORAGE_CLASSES[storage] ?? StorageClass.Function;
}

/** The capabilities to store 8-bit and 16-bit types in a storage class. */
function storageCapabilities(storageClass: number, { storage }: Qualifier): (number | null)[] {
  switch (storageClass) {
    case StorageClass.Input:
    case StorageClass.Output:
      return [null, Capability.StorageInputOutput16];
    case StorageClass.PushConstant:
      return [Capability.StoragePushConstant8, Capability.StoragePushConstant16];
    case StorageClass.Uniform:
      return [
        Capability.UniformAndStorageBuffer8BitAccess,
        storage === "buffer"
          ? Capability.StorageBuffer16BitAccess
          : Capability.UniformAndStorageBuffer16BitAccess,
      ];
    case StorageClass.StorageBuffer:
    case StorageClass.PhysicalStorageBuffer:
      return [Capability.StorageBuffer8BitAccess, Capability.StorageBuffer16BitAccess];
    default:
      return [null, null];
  }
}

export function addStorageCapabilities(
  context: Context,
  storageClass: number,
  type: SpvType,
  qualifier: Qualifier,
): void {
  const [eight, sixteen] = [type.narrow & Narrow.int8, type.narrow & SIXTEEN_BITS];
  if (storageClass === StorageClass.Workgroup && qualifier.layout.packing) {
    if (eight) addCapability(context, Capability.WorkgroupMemoryExplicitLayout8BitAccessKHR);
    if (sixteen) addCapability(context, Capability.WorkgroupMemoryExplicitLayout16BitAccessKHR);
    return;
  }
  const [for8, for16] = storageCapabilities(storageClass, qualifier);
  if (eight && for8) addCapability(context, for8);
  else addNarrowArithmetic(context, eight);
  if (sixteen && for16) addCapability(context, for16);
  else addNarrowArithmetic(context, sixteen);
}
