/** Built-in variables: their numbers, and the capabilities that using one needs. */
import { hasFeature, type BuiltIn as BuiltInName } from "@x/intermediate";
import { BuiltIn, Capability, Decoration } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { isRayTracingStage } from "../entry-point/header.js";
import { addCapability, addExtension, addFeature, SPIRV_1_5, SPIRV_1_6 } from "../module/index.js";
import { builtInRows } from "./built-in-table.js";
import type { Decorator } from "./qualifiers.js";

/** Members of a block that need their capability only where they are accessed. */
const NEEDED_ON_ACCESS: readonly BuiltInName[] = [
  "PointSize",
  "ClipDistance",
  "CullDistance",
  "ViewportMaskNV",
  "SecondaryPositionNV",
  "SecondaryViewportMaskNV",
  "PositionPerViewNV",
  "ViewportMaskPerViewNV",
];

/** What an invocation can see change under it, because ray tracing may repack subgroups. */
const VOLATILE_IN_RAY_TRACING: readonly number[] = [
  BuiltIn.SMIDNV,
  BuiltIn.WarpIDNV,
  BuiltIn.SubgroupSize,
  BuiltIn.SubgroupLocalInvocationId,
  BuiltIn.SubgroupEqMask,
  BuiltIn.SubgroupGeMask,
  BuiltIn.SubgroupGtMask,
  BuiltIn.SubgroupLeMask,
  BuiltIn.SubgroupLtMask,
];

function addLayerCapabilities(context: Context, isLayer: boolean): void {
  const { stage } = context.unit;
  if (stage === "mesh") return;
  if (stage === "geometry" || stage === "fragment") {
    addCapability(context, isLayer ? Capability.Geometry : Capability.MultiViewport);
  } else if (context.version < SPIRV_1_5) {
    addFeature(
      context,
      Capability.ShaderViewportIndexLayerEXT,
      "SPV_EXT_shader_viewport_index_layer",
    );
  } else addCapability(context, isLayer ? Capability.ShaderLayer : Capability.ShaderViewportIndex);
}

/** The capabilities that depend on the stage. */
function addStageCapabilities(context: Context, name: BuiltInName): void {
  const { stage } = context.unit;
  if (name === "Layer" || name === "ViewportIndex") addLayerCapabilities(context, name === "Layer");
  else if (name === "PrimitiveId" && stage === "fragment") {
    addCapability(context, Capability.Geometry);
  } else if (name === "PointSize" && stage === "geometry") {
    addCapability(context, Capability.GeometryPointSize);
  } else if (name === "PointSize" && stage.startsWith("tessellation")) {
    addCapability(context, Capability.TessellationPointSize);
  }
}

/** SPIR-V's number, or null where it has none. It adds the capabilities that the built-in needs. */
export function builtInNumber(
  context: Context,
  name: BuiltInName,
  declaresMember = false,
): number | null {
  const row = builtInRows()[name];
  if (!row) return null;
  if (declaresMember && NEEDED_ON_ACCESS.includes(name)) return row.number;
  addStageCapabilities(context, name);
  for (const capability of row.capabilities) addCapability(context, capability);
  if (row.extension) addExtension(context, row.extension);
  return row.number;
}

export function noteBuiltInMemberAccess(context: Context, name: BuiltInName): void {
  if (NEEDED_ON_ACCESS.includes(name)) builtInNumber(context, name);
}

export function isVolatileBuiltIn(context: Context, name: BuiltInName): boolean {
  if (name === "HelperInvocation") return context.version >= SPIRV_1_6;
  const { stage } = context.unit;
  if (!isRayTracingStage(stage) || stage === "any-hit") return false;
  if (name === "RayTmaxKHR")
    return stage === "intersection" && !hasFeature(context.unit, "rayTracingNV");
  return VOLATILE_IN_RAY_TRACING.includes(builtInRows()[name]?.number ?? -1);
}

export function decorateBuiltInVariable(context: Context, add: Decorator, name: BuiltInName): void {
  const number = builtInNumber(context, name);
  if (number === null) return;
  add(Decoration.BuiltIn, number);
  if (isVolatileBuiltIn(context, name) && !context.vulkanMemoryModel) add(Decoration.Volatile);
  if (name === "SampleMask" && context.unit.modes.overrideCoverage) {
    add(Decoration.OverrideCoverageNV);
    addCapability(context, Capability.SampleMaskOverrideCoverageNV);
  }
}
