/** Ray tracing pipelines, ray queries and hit objects. */
import { capitalized, named, product } from "./spelling.js";

const RAY_QUERY = [
  "InitializeEXT",
  "TerminateEXT",
  "GenerateIntersectionEXT",
  "ConfirmIntersectionEXT",
  "ProceedEXT",
  "GetRayTMinEXT",
  "GetRayFlagsEXT",
  "GetWorldRayOriginEXT",
  "GetWorldRayDirectionEXT",
  "IsSphereHitNV",
  "IsLSSHitNV",
] as const;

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
  "CandidateAABBOpaqueEXT",
  "ObjectRayDirectionEXT",
  "ObjectRayOriginEXT",
  "ObjectToWorldEXT",
  "WorldToObjectEXT",
  "TriangleVertexPositionsEXT",
  "ClusterIdNV",
  "SpherePositionNV",
  "SphereRadiusNV",
  "LSSHitValueNV",
  "LSSPositionsNV",
  "LSSRadiiNV",
] as const;

const HIT_OBJECT = [
  "TraceRay",
  "TraceRayMotion",
  "RecordMiss",
  "RecordMissMotion",
  "RecordEmpty",
  "ExecuteShader",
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
  "GetAttributes",
  "GetCurrentTime",
  "GetShaderBindingTableRecordIndex",
  "GetShaderRecordBufferHandle",
] as const;

const HIT_OBJECT_NV = [
  "RecordHit",
  "RecordHitMotion",
  "RecordHitWithIndex",
  "RecordHitWithIndexMotion",
  "GetClusterId",
  "GetSpherePosition",
  "GetSphereRadius",
  "GetLSSPositions",
  "GetLSSRadii",
  "IsSphereHit",
  "IsLSSHit",
] as const;

const HIT_OBJECT_EXT = [
  "RecordFromQuery",
  "GetRayFlags",
  "GetIntersectionTriangleVertexPositions",
  "SetShaderBindingTableRecordIndex",
  "ReorderExecute",
  "TraceReorderExecute",
  "TraceMotionReorderExecute",
] as const;

export function rayTracingOperations() {
  return {
    ...named([
      "traceNV",
      "traceRayMotionNV",
      "executeCallableNV",
      "ignoreIntersectionNV",
      "terminateRayNV",
      "reorderThreadEXT",
    ]),
    ...named(product("rayQuery", RAY_QUERY, [""])),
    ...named(product("rayQueryGetIntersection", INTERSECTION, [""])),
    ...capitalized(product("hitObject", HIT_OBJECT, ["NV", "EXT"])),
    ...capitalized(product("hitObject", HIT_OBJECT_NV, ["NV"])),
    ...capitalized(product("hitObject", HIT_OBJECT_EXT, ["EXT"])),
    traceRayEXT: "traceRayKHR",
    executeCallableEXT: "executeCallableKHR",
    reportIntersectionEXT: "reportIntersectionNV",
    reorderThreadNV: "ReorderThreadNV",
    fetchMicroTriangleVertexPositionNV: "MicroTriangleVertexPositionNV",
    fetchMicroTriangleVertexBarycentricNV: "MicroTriangleVertexBarycentricNV",
  };
}
