/** The built-in variables of workgroups, subgroups, and the task and mesh stages. */
import type { BuiltIn, Stage } from "@x/intermediate";
import { NEVER, type Availability } from "../../availability.js";
import { byExtension, MESH, type VariableRow } from "./rows.js";

const WORKGROUP_STAGES: readonly Stage[] = ["compute", "task", "mesh"];

export function workgroupRows(): VariableRow[] {
  const workgroup: Availability = {
    stages: WORKGROUP_STAGES,
    desktop: 430,
    es: 310,
    extensions: ["GL_ARB_compute_shader"],
  };
  const tiles = byExtension("GL_QCOM_tile_shading", 460, 310, ["compute", "fragment"]);
  return [
    ["gl_NumWorkGroups", "in highp! uvec3", "NumWorkgroups", workgroup],
    ["gl_WorkGroupSize", "const highp! uvec3", "WorkgroupSize", workgroup],
    ["gl_WorkGroupID", "in highp! uvec3", "WorkgroupId", workgroup],
    ["gl_LocalInvocationID", "in highp! uvec3", "LocalInvocationId", workgroup],
    ["gl_GlobalInvocationID", "in highp! uvec3", "GlobalInvocationId", workgroup],
    ["gl_LocalInvocationIndex", "in highp! uint", "LocalInvocationIndex", workgroup],
    ["gl_TileOffsetQCOM", "in highp! uvec2", "TileOffsetQCOM", tiles],
    ["gl_TileDimensionQCOM", "in highp! uvec3", "TileDimensionQCOM", tiles],
    ["gl_TileApronSizeQCOM", "in highp! uvec2", "TileApronSizeQCOM", tiles],
  ];
}

export function meshRows(): VariableRow[] {
  const meshEXT = byExtension("GL_EXT_mesh_shader", 450, 320, MESH);
  const meshNV = byExtension("GL_NV_mesh_shader", 450, 320, MESH);
  const bothNV = byExtension("GL_NV_mesh_shader", 450, 320, ["task", "mesh"]);
  return [
    ["gl_PrimitivePointIndicesEXT", "out highp uint[]", "PrimitivePointIndicesEXT", meshEXT],
    ["gl_PrimitiveLineIndicesEXT", "out highp uvec2[]", "PrimitiveLineIndicesEXT", meshEXT],
    ["gl_PrimitiveTriangleIndicesEXT", "out highp uvec3[]", "PrimitiveTriangleIndicesEXT", meshEXT],
    ["gl_ViewIndex", "in int", "ViewIndex", byExtension("GL_EXT_multiview", 450, 320, MESH)],
    ["gl_PrimitiveCountNV", "out uint", "PrimitiveCountNV", meshNV],
    ["gl_PrimitiveIndicesNV", "out uint[]", "PrimitiveIndicesNV", meshNV],
    ["gl_MeshViewCountNV", "in uint", "MeshViewCountNV", bothNV],
    ["gl_MeshViewIndicesNV", "in uint[4]", "MeshViewIndicesNV", bothNV],
    [
      "gl_TaskCountNV",
      "out uint",
      "TaskCountNV",
      byExtension("GL_NV_mesh_shader", 450, 320, ["task"]),
    ],
  ];
}

/** "roaming" marks what can change when a ray-tracing stage is suspended: it is volatile there. */
export function subgroupRows(): VariableRow[] {
  const basic = byExtension("GL_KHR_shader_subgroup_basic", 140, 310);
  const inWorkgroup = { ...basic, stages: WORKGROUP_STAGES };
  const ballot = byExtension("GL_KHR_shader_subgroup_ballot", 140, 310);
  const ballotARB = byExtension("GL_ARB_shader_ballot", 450);
  const multiprocessors = byExtension("GL_NV_shader_sm_builtins", 140, 310);
  const cores = byExtension("GL_ARM_shader_core_builtins", 140, 310);
  const named = (builtIn: BuiltIn, declaration: string, row: Availability): VariableRow => [
    `gl_${builtIn}`,
    declaration,
    builtIn,
    row,
  ];
  return [
    named("NumSubgroups", "in highp! uint", inWorkgroup),
    ["gl_SubgroupID", "in highp! uint", "SubgroupId", inWorkgroup],
    named("SubgroupSize", "roaming in mediump! uint", basic),
    ["gl_SubgroupInvocationID", "roaming in mediump! uint", "SubgroupLocalInvocationId", basic],
    ...(["Eq", "Ge", "Gt", "Le", "Lt"] as const).flatMap((test) => [
      named(`Subgroup${test}Mask`, "roaming in highp! uvec4", ballot),
      named(`SubGroup${test}MaskARB`, "roaming in uint64_t", ballotARB),
    ]),
    named("SubGroupSizeARB", "uniform uint", { ...ballotARB, api: "notVulkan" }),
    named("SubGroupSizeARB", "roaming in uint", ballotARB),
    named("SubGroupInvocationARB", "roaming in uint", ballotARB),
    [
      "gl_SIMDGroupSizeAMD",
      "plain in int",
      "SubGroupSizeARB",
      byExtension("GL_AMD_gcn_shader", 440, NEVER),
    ],
    named("WarpsPerSMNV", "in highp! uint", multiprocessors),
    named("SMCountNV", "in highp! uint", multiprocessors),
    named("WarpIDNV", "roaming in highp! uint", multiprocessors),
    named("SMIDNV", "roaming in highp! uint", multiprocessors),
    ...(["CoreCount", "CoreID", "CoreMaxID", "WarpID", "WarpMaxID"] as const).map((name) =>
      named(`${name}ARM`, "in highp! uint", cores),
    ),
    named("DeviceIndex", "in highp! int", byExtension("GL_EXT_device_group", 140, 310)),
  ];
}
