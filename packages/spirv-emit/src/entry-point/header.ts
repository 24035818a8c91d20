/** The memory model and the entry point's declaration. */
import { hasFeature, type Stage } from "@x/intermediate";
import {
  AddressingModel,
  Capability,
  Decoration,
  encodeString,
  ExecutionModel,
  MemoryModel,
  Op,
} from "@x/spirv/encoding";
import type { Context } from "../context.js";
import {
  addCapability,
  addExtension,
  addFeature,
  type Id,
  SPIRV_1_5,
  write,
} from "../module/index.js";

const EXECUTION_MODELS: Record<Stage, number> = {
  vertex: ExecutionModel.Vertex,
  "tessellation-control": ExecutionModel.TessellationControl,
  "tessellation-evaluation": ExecutionModel.TessellationEvaluation,
  geometry: ExecutionModel.Geometry,
  fragment: ExecutionModel.Fragment,
  compute: ExecutionModel.GLCompute,
  "ray-generation": ExecutionModel.RayGenerationKHR,
  intersection: ExecutionModel.IntersectionKHR,
  "any-hit": ExecutionModel.AnyHitKHR,
  "closest-hit": ExecutionModel.ClosestHitKHR,
  miss: ExecutionModel.MissKHR,
  callable: ExecutionModel.CallableKHR,
  task: ExecutionModel.TaskNV,
  mesh: ExecutionModel.MeshNV,
};

export function isRayTracingStage(stage: Stage): boolean {
  const model = EXECUTION_MODELS[stage];
  return model >= ExecutionModel.RayGenerationKHR && model <= ExecutionModel.CallableKHR;
}

export function usesMeshShaderExt(context: Context): boolean {
  return hasFeature(context.unit, "meshShaderEXT");
}

function executionModel(context: Context): number {
  const { stage } = context.unit;
  if (stage === "task" && usesMeshShaderExt(context)) return ExecutionModel.TaskEXT;
  if (stage === "mesh" && usesMeshShaderExt(context)) return ExecutionModel.MeshEXT;
  return EXECUTION_MODELS[stage];
}

function addressingModel(context: Context): number {
  if (!context.unit.modes.usePhysicalStorageBuffer && context.references.size === 0)
    return AddressingModel.Logical;
  addFeature(
    context,
    Capability.PhysicalStorageBufferAddresses,
    "SPV_KHR_physical_storage_buffer",
    SPIRV_1_5,
  );
  return AddressingModel.PhysicalStorageBuffer64;
}

function memoryModel(context: Context): number {
  if (!context.vulkanMemoryModel && !context.capabilities.has(Capability.VulkanMemoryModel))
    return MemoryModel.GLSL450;
  addCapability(context, Capability.VulkanMemoryModel);
  return MemoryModel.Vulkan;
}

function addRequestedFeatures(context: Context): void {
  const { modes, spirvCapabilities, spirvExtensions } = context.unit;
  if (modes.useVariablePointers) {
    addCapability(context, Capability.VariablePointers);
  }
  if (hasFeature(context.unit, "opacityMicromap")) {
    addFeature(context, Capability.RayTracingOpacityMicromapEXT, "SPV_EXT_opacity_micromap");
  }
  for (const capability of spirvCapabilities) addCapability(context, capability);
  for (const name of spirvExtensions) addExtension(context, name);
}

/** OpMemoryModel and OpEntryPoint. `entryPoint` is 0 in a module that has none. */
export function entryInstructions(context: Context, entryPoint: Id): number[] {
  const words: number[] = [];
  addRequestedFeatures(context);
  write(words, Op.MemoryModel, 0, 0, [addressingModel(context), memoryModel(context)]);
  if (!entryPoint) return words;
  const operands = encodeString(context.unit.entryPointName, [executionModel(context), entryPoint]);
  for (const id of context.interfaceIds) operands.push(id);
  write(words, Op.EntryPoint, 0, 0, operands);
  return words;
}

/**
 * Whether a built-in function turned out to need the Vulkan memory model, in a module that has
 * decorations which that model forbids, or the device scope, which it treats differently.
 */
export function mixesMemoryModels({
  vulkanMemoryModel,
  hasDeviceScope,
  capabilities,
  decorations,
}: Context): boolean {
  if (vulkanMemoryModel || !capabilities.has(Capability.VulkanMemoryModel)) return false;
  return (
    hasDeviceScope ||
    decorations.some((words) => {
      const decoration = words[words[0] === Op.MemberDecorate ? 3 : 2];
      return decoration === Decoration.Coherent || decoration === Decoration.Volatile;
    })
  );
}
