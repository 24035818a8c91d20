/** Ray tracing pipelines, ray queries and hit objects. */
import { pure, reading, writing } from "./operation.js";
import { capitalized, named, product } from "./spelling.js";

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
  return capitalized(product("hitObject", names, ["NV", "EXT"]));
}

export function rayTracingActions() {
  return {
    // A last integer is the location of a payload, or of attributes.
    ...writing(`void(${RAY}, int)`, named(["traceNV"])),
    ...writing(`void(${RAY}, int)`, { traceRayEXT: "traceRayKHR" }),
    ...writing(`void(${RAY}, float, int)`, named(["traceRayMotionNV"])),
    ...writing("void(int, int)", named(["executeCallableNV"])),
    ...writing("void(int, int)", { executeCallableEXT: "executeCallableKHR" }),
    ...writing("void()", named(["ignoreIntersectionNV", "terminateRayNV"])),
    ...writing("bool(float, int)", { reportIntersectionEXT: "reportIntersectionNV" }),
    ...writing("void(any, int?, int?)", named(["reorderThreadEXT"])),
    ...writing("void(any, int?, int?)", { reorderThreadNV: "ReorderThreadNV" }),
    ...writing(
      "void(rayQuery, accelerationStructure, int, int, float, float, float, float)",
      named(["rayQueryInitializeEXT"]),
    ),
    ...writing("void(rayQuery)", named(["rayQueryTerminateEXT", "rayQueryConfirmIntersectionEXT"])),
    ...writing("void(rayQuery, float)", named(["rayQueryGenerateIntersectionEXT"])),
    ...writing("bool(rayQuery)", named(["rayQueryProceedEXT"])),
    ...reading(
      "void(rayQuery, bool, out array)",
      named([
        "rayQueryGetIntersectionTriangleVertexPositionsEXT",
        "rayQueryGetIntersectionLSSPositionsNV",
        "rayQueryGetIntersectionLSSRadiiNV",
      ]),
    ),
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
    ...writing(
      "void(hitObject, accelerationStructure, ...)",
      capitalized([
        "hitObjectRecordHitNV",
        "hitObjectRecordHitMotionNV",
        "hitObjectRecordHitWithIndexNV",
        "hitObjectRecordHitWithIndexMotionNV",
        "hitObjectTraceReorderExecuteEXT",
        "hitObjectTraceMotionReorderExecuteEXT",
      ]),
    ),
    ...writing(
      "void(hitObject, rayQuery, int, int, int?)",
      capitalized(["hitObjectRecordFromQueryEXT"]),
    ),
    ...writing(
      "void(hitObject, int, int?, int?)",
      capitalized(["hitObjectReorderExecuteEXT", "hitObjectSetShaderBindingTableRecordIndexEXT"]),
    ),
    ...reading(
      "void(hitObject, out array)",
      capitalized([
        "hitObjectGetLSSPositionsNV",
        "hitObjectGetLSSRadiiNV",
        "hitObjectGetIntersectionTriangleVertexPositionsEXT",
      ]),
    ),
  };
}

export function rayTracingOperations() {
  return {
    ...rayTracingActions(),
    ...pure("float(accelerationStructure, int, int, int, int)", {
      fetchMicroTriangleVertexPositionNV: "MicroTriangleVertexPositionNV",
      fetchMicroTriangleVertexBarycentricNV: "MicroTriangleVertexBarycentricNV",
    }),
    ...reading(
      "value(rayQuery)",
      named([
        "rayQueryGetRayTMinEXT",
        "rayQueryGetRayFlagsEXT",
        "rayQueryGetWorldRayOriginEXT",
        "rayQueryGetWorldRayDirectionEXT",
        "rayQueryGetIntersectionCandidateAABBOpaqueEXT",
      ]),
    ),
    ...reading("bool(rayQuery, bool)", named(["rayQueryIsSphereHitNV", "rayQueryIsLSSHitNV"])),
    ...reading(
      "value(rayQuery, bool)",
      named(product("rayQueryGetIntersection", INTERSECTION, [""])),
    ),
    ...reading(
      "value(hitObject)",
      capitalized([
        "hitObjectGetClusterIdNV",
        "hitObjectGetSpherePositionNV",
        "hitObjectGetSphereRadiusNV",
        "hitObjectIsSphereHitNV",
        "hitObjectIsLSSHitNV",
        "hitObjectGetRayFlagsEXT",
      ]),
    ),
    ...reading("value(hitObject)", hitObject(...HIT_PROPERTIES)),
  };
}
