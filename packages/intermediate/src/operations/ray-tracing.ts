/** Ray tracing pipelines, ray queries and hit objects. */
import { pure, reading, writing } from "./operation.js";
import { product } from "./product.js";

/** Flags, cull mask, three table indexes, origin, least distance, direction and greatest distance. */
const RAY = "accelerationStructure, int, int, int, int, int, float, float, float, float";

const INTERSECTION = [
  "TypeEXT",
  "TEXT",
  "InstanceCustomIndexEXT",
  "InstanceIdEXT",
  "InstanceShaderBindingTableRecordOffsetEXT",
  "GeometryIndexEXT",
  "PrimitiveIndexEXT",
  "BarycentricsEXT",
  "FrontFaceEXT",
  "ObjectRayDirectionEXT",
  "ObjectRayOriginEXT",
  "ObjectToWorldEXT",
  "WorldToObjectEXT",
  "ClusterIdNV",
  "SpherePositionNV",
  "SphereRadiusNV",
  "LSSHitValueNV",
] as const;

const HIT_PROPERTIES = [
  "IsEmpty",
  "IsMiss",
  "IsHit",
  "GetRayTMin",
  "GetRayTMax",
  "GetWorldRayOrigin",
  "GetWorldRayDirection",
  "GetObjectRayOrigin",
  "GetObjectRayDirection",
  "GetWorldToObject",
  "GetObjectToWorld",
  "GetInstanceCustomIndex",
  "GetInstanceId",
  "GetGeometryIndex",
  "GetPrimitiveIndex",
  "GetHitKind",
  "GetCurrentTime",
  "GetShaderBindingTableRecordIndex",
  "GetShaderRecordBufferHandle",
] as const;

/** The operations on hit objects that both vendors' extensions have. */
function hitObject<const Name extends string>(...names: Name[]) {
  return product("hitObject", names, ["NV", "EXT"]);
}

export function rayTracingActions() {
  return {
    // A last integer is the location of a payload, or of attributes.
    ...writing(`void(${RAY}, int)`, ["traceNV"]),
    ...writing(`void(${RAY}, int)`, ["traceRayEXT"]),
    ...writing(`void(${RAY}, float, int)`, ["traceRayMotionNV"]),
    ...writing("void(int, int)", ["executeCallableNV", "executeCallableEXT"]),
    ...writing("void()", ["ignoreIntersectionNV", "terminateRayNV"]),
    ...writing("bool(float, int)", ["reportIntersectionEXT"]),
    ...writing("void(any, int?, int?)", ["reorderThreadEXT", "reorderThreadNV"]),
    ...writing("void(rayQuery, accelerationStructure, int, int, float, float, float, float)", [
      "rayQueryInitializeEXT",
    ]),
    ...writing("void(rayQuery)", ["rayQueryTerminateEXT", "rayQueryConfirmIntersectionEXT"]),
    ...writing("void(rayQuery, float)", ["rayQueryGenerateIntersectionEXT"]),
    ...writing("bool(rayQuery)", ["rayQueryProceedEXT"]),
    ...reading("void(rayQuery, bool, out array)", [
      "rayQueryGetIntersectionTriangleVertexPositionsEXT",
      "rayQueryGetIntersectionLSSPositionsNV",
      "rayQueryGetIntersectionLSSRadiiNV",
    ]),
    ...writing(`void(hitObject, ${RAY}, int)`, hitObject("TraceRay")),
    ...writing(`void(hitObject, ${RAY}, float, int)`, hitObject("TraceRayMotion")),
    ...writing(
      "void(hitObject, int, number, float, float, float, float?)",
      hitObject("RecordMiss"),
    ),
    ...writing(
      "void(hitObject, int, number, float, float, float, float, float?)",
      hitObject("RecordMissMotion"),
    ),
    ...writing("void(hitObject)", hitObject("RecordEmpty")),
    ...writing("void(hitObject, int)", hitObject("ExecuteShader", "GetAttributes")),
    ...writing("void(hitObject, accelerationStructure, ...)", [
      "hitObjectRecordHitNV",
      "hitObjectRecordHitMotionNV",
      "hitObjectRecordHitWithIndexNV",
      "hitObjectRecordHitWithIndexMotionNV",
      "hitObjectTraceReorderExecuteEXT",
      "hitObjectTraceMotionReorderExecuteEXT",
    ]),
    ...writing("void(hitObject, rayQuery, int, int, int?)", ["hitObjectRecordFromQueryEXT"]),
    ...writing("void(hitObject, int, int?, int?)", [
      "hitObjectReorderExecuteEXT",
      "hitObjectSetShaderBindingTableRecordIndexEXT",
    ]),
    ...reading("void(hitObject, out array)", [
      "hitObjectGetLSSPositionsNV",
      "hitObjectGetLSSRadiiNV",
      "hitObjectGetIntersectionTriangleVertexPositionsEXT",
    ]),
  };
}

export function rayTracingOperations() {
  return {
    ...rayTracingActions(),
    ...pure("float(accelerationStructure, int, int, int, int)", [
      "fetchMicroTriangleVertexPositionNV",
      "fetchMicroTriangleVertexBarycentricNV",
    ]),
    ...reading("value(rayQuery)", [
      "rayQueryGetRayTMinEXT",
      "rayQueryGetRayFlagsEXT",
      "rayQueryGetWorldRayOriginEXT",
      "rayQueryGetWorldRayDirectionEXT",
      "rayQueryGetIntersectionCandidateAABBOpaqueEXT",
    ]),
    ...reading("bool(rayQuery, bool)", ["rayQueryIsSphereHitNV", "rayQueryIsLSSHitNV"]),
    ...reading("value(rayQuery, bool)", product("rayQueryGetIntersection", INTERSECTION, [""])),
    ...reading("value(hitObject)", [
      "hitObjectGetClusterIdNV",
      "hitObjectGetSpherePositionNV",
      "hitObjectGetSphereRadiusNV",
      "hitObjectIsSphereHitNV",
      "hitObjectIsLSSHitNV",
      "hitObjectGetRayFlagsEXT",
    ]),
    ...reading("value(hitObject)", hitObject(...HIT_PROPERTIES)),
  };
}
