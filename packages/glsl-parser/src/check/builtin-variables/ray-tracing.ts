/** The built-in variables of the ray-tracing stages. */
import type { BuiltIn, Stage } from "@x/intermediate";
import { NEVER, type Availability } from "../../availability.js";
import type { Extension } from "../../extensions.js";
import { byExtension, type VariableRow } from "./rows.js";

const HIT: readonly Stage[] = ["any-hit", "closest-hit"];
const ON_GEOMETRY: readonly Stage[] = ["intersection", ...HIT];
const ON_RAY: readonly Stage[] = [...ON_GEOMETRY, "miss"];
const ALL: readonly Stage[] = ["ray-generation", ...ON_RAY, "callable"];

function needs(extension: Extension | Extension[], stages?: readonly Stage[]): Availability {
  return byExtension(extension, 460, NEVER, stages);
}

/** A variable that both extensions have, each under its own suffix. */
function pair(
  stem: string,
  type: string,
  builtIn: BuiltIn,
  stages: readonly Stage[],
  stagesNV = stages,
): VariableRow[] {
  return [
    [`gl_${stem}EXT`, `in ${type}`, builtIn, needs("GL_EXT_ray_tracing", stages)],
    [`gl_${stem}NV`, `in ${type}`, builtIn, needs("GL_NV_ray_tracing", stagesNV)],
  ];
}

export function rayTracingRows(): VariableRow[] {
  const either = needs(["GL_EXT_ray_tracing", "GL_NV_ray_tracing"], ON_GEOMETRY);
  const onGeometry = needs("GL_EXT_ray_tracing", ON_GEOMETRY);
  const micromap = needs("GL_NV_displacement_micromap", HIT);
  const spheres = needs("GL_NV_linear_swept_spheres", HIT);
  const named = (builtIn: BuiltIn, type: string, row: Availability): VariableRow => [
    `gl_${builtIn}`,
    `in ${type}`,
    builtIn,
    row,
  ];
  return [
    // `reportIntersectionEXT` changes it.
    [
      "gl_RayTmaxEXT",
      "volatile in float",
      "RayTmaxKHR",
      needs("GL_EXT_ray_tracing", ["intersection"]),
    ],
    ...pair("LaunchID", "uvec3", "LaunchIdKHR", ALL),
    ...pair("LaunchSize", "uvec3", "LaunchSizeKHR", ALL),
    ...pair("InstanceCustomIndex", "int", "InstanceCustomIndexKHR", ON_GEOMETRY),
    ...pair("WorldRayOrigin", "vec3", "WorldRayOriginKHR", ON_RAY),
    ...pair("WorldRayDirection", "vec3", "WorldRayDirectionKHR", ON_RAY),
    ...pair("ObjectRayOrigin", "vec3", "ObjectRayOriginKHR", ON_GEOMETRY, ON_RAY),
    ...pair("ObjectRayDirection", "vec3", "ObjectRayDirectionKHR", ON_GEOMETRY, ON_RAY),
    ...pair("RayTmin", "float", "RayTminKHR", ON_RAY),
    ...pair("RayTmax", "float", "RayTmaxKHR", ON_RAY),
    ...pair("HitKind", "uint", "HitKindKHR", HIT),
    ...pair("ObjectToWorld", "mat4x3", "ObjectToWorldKHR", ON_GEOMETRY),
    ...pair("WorldToObject", "mat4x3", "WorldToObjectKHR", ON_GEOMETRY),
    ...pair("IncomingRayFlags", "uint", "IncomingRayFlagsKHR", ON_RAY),
    ["gl_PrimitiveID", "in int", "PrimitiveId", either],
    ["gl_InstanceID", "in int", "InstanceId", either],
    ["gl_GeometryIndexEXT", "in int", "RayGeometryIndexKHR", onGeometry],
    ["gl_ObjectToWorld3x4EXT", "in mat3x4", "ObjectToWorld3x4", onGeometry],
    ["gl_WorldToObject3x4EXT", "in mat3x4", "WorldToObject3x4", onGeometry],
    ["gl_CullMaskEXT", "in uint", "CullMaskKHR", needs("GL_EXT_ray_cull_mask", ON_RAY)],
    [
      "gl_HitTriangleVertexPositionsEXT",
      "in vec3[3]",
      "HitTriangleVertexPositionsKHR",
      needs("GL_EXT_ray_tracing_position_fetch", HIT),
    ],
    named("CurrentRayTimeNV", "float", needs("GL_NV_ray_tracing_motion_blur", ON_RAY)),
    named("ClusterIDNV", "int", needs("GL_NV_cluster_acceleration_structure", HIT)),
    named("HitMicroTriangleVertexPositionsNV", "vec3[3]", micromap),
    named("HitMicroTriangleVertexBarycentricsNV", "vec2[3]", micromap),
    ...(["Front", "Back"] as const).map((face): VariableRow => {
      const builtIn = `HitKind${face}FacingMicroTriangleNV` as const;
      return [`gl_${builtIn}`, "plain in uint", builtIn, { desktop: 460 }];
    }),
    named("HitIsSphereNV", "bool", spheres),
    named("HitIsLSSNV", "bool", spheres),
    named("HitSpherePositionNV", "vec3", spheres),
    named("HitSphereRadiusNV", "float", spheres),
    named("HitLSSPositionsNV", "vec3[2]", spheres),
    named("HitLSSRadiiNV", "float[2]", spheres),
  ];
}
