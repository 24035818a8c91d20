/** Ray tracing pipelines, ray queries and hit objects. */
import { integerValue, type Stage, type Storage } from "@x/intermediate";
import { requireExtension } from "../../availability.js";
import { extension } from "../columns.js";
import * as messages from "../messages.js";
import { affixed, argumentSpan, type CallSite, type Row, sharing } from "../row.js";

const TRACING: readonly Stage[] = ["ray-generation", "closest-hit", "miss"];
const GENERATION: readonly Stage[] = ["ray-generation"];

/** Origin, least distance, direction, greatest distance. */
const RAY = "vec3, float, vec3, float";
/** Structure, flags, cull mask, record offset, record stride, miss index, ray. */
const TRACE = `accelerationStructureEXT, uint, uint, uint, uint, uint, ${RAY}`;

/** The argument, counted from the end, names a variable by its location. */
function locates(keyword: string, storages: Storage[], fromEnd = 1): (site: CallSite) => void {
  return (site) => {
    const index = site.args.length - fromEnd;
    const location = integerValue(site.args[index]);
    const declared = site.context.unit.globals.some(
      ({ qualifier }) =>
        storages.includes(qualifier.storage) && qualifier.layout.location === location,
    );
    if (declared || location === null) return;
    site.context.log.report(
      messages.noVariableAtLocation,
      argumentSpan(site, index),
      keyword,
      location,
    );
  };
}

const payload = (site: CallSite): void =>
  locates("rayPayloadEXT", ["rayPayload", "rayPayloadIn"])(site);

const FORCE_OPACITY_MICROMAP_2_STATE = 0x400;

/** The ray flags follow the acceleration structure. */
function checkRayFlags({ context, args, span }: CallSite): void {
  const flags = args[args.findIndex(({ type }) => type.kind === "accelerationStructure") + 1];
  if (!((integerValue(flags) ?? 0) & FORCE_OPACITY_MICROMAP_2_STATE)) return;
  requireExtension(context, ["GL_EXT_opacity_micromap"], "the ray flag 0x400", span);
  context.unit.features.push("opacityMicromap");
}

function checkTrace(site: CallSite): void {
  payload(site);
  checkRayFlags(site);
}

function pipelineRows(): Row[] {
  const calling: Stage[] = [...TRACING, "callable"];
  const callable = locates("callableDataEXT", ["callableData", "callableDataIn"]);
  return [
    ...sharing(extension("GL_EXT_ray_tracing", 460), [
      {
        names: "traceRayEXT",
        sig: `void(${TRACE}, literal int)`,
        stages: TRACING,
        check: checkTrace,
      },
      {
        names: "executeCallableEXT",
        sig: "void(uint, literal int)",
        stages: calling,
        check: callable,
      },
      { names: "reportIntersectionEXT", sig: "bool(float, uint)", stages: ["intersection"] },
    ]),
    ...sharing(extension("GL_NV_ray_tracing", 460), [
      { names: "traceNV", sig: `void(${TRACE}, literal int)`, stages: TRACING },
      { names: "executeCallableNV", sig: "void(uint, literal int)", stages: calling },
      {
        names: "reportIntersectionNV",
        sig: "bool(float, uint)",
        op: "reportIntersectionEXT",
        stages: ["intersection"],
      },
      { names: "ignoreIntersectionNV terminateRayNV", sig: "void()", stages: ["any-hit"] },
    ]),
    {
      names: "traceRayMotionNV",
      sig: `void(${TRACE}, float, literal int)`,
      ...extension("GL_NV_ray_tracing_motion_blur", 460),
      stages: TRACING,
      check: checkTrace,
    },
    ...sharing(
      {
        ...extension("GL_NV_displacement_micromap", 450, 320),
        stages: ["ray-generation", "compute", "mesh"],
      },
      [
        {
          names: "fetchMicroTriangleVertexPositionNV",
          sig: "vec3(accelerationStructureEXT, int, int, int, ivec2)",
        },
        {
          names: "fetchMicroTriangleVertexBarycentricNV",
          sig: "vec2(accelerationStructureEXT, int, int, int, ivec2)",
        },
      ],
    ),
  ];
}

function rayQueryRows(): Row[] {
  const whole = (words: string, result: string, extra = ""): Row => ({
    names: affixed("rayQuery", words),
    sig: `${result}(rayQueryEXT${extra})`,
  });
  const intersection = (words: string, result: string, extra = ""): Row =>
    whole(affixed("GetIntersection", words), result, `, literal bool${extra}`);
  return [
    ...sharing(extension("GL_EXT_ray_query", 460), [
      {
        ...whole("InitializeEXT", "void", `, accelerationStructureEXT, uint, uint, ${RAY}`),
        check: checkRayFlags,
      },
      whole("TerminateEXT ConfirmIntersectionEXT", "void"),
      whole("GenerateIntersectionEXT", "void", ", float"),
      whole("ProceedEXT GetIntersectionCandidateAABBOpaqueEXT", "bool"),
      whole("GetRayTMinEXT", "float"),
      whole("GetRayFlagsEXT", "uint"),
      whole("GetWorldRayOriginEXT GetWorldRayDirectionEXT", "vec3"),
      intersection("TypeEXT InstanceShaderBindingTableRecordOffsetEXT", "uint"),
      intersection("TEXT", "float"),
      intersection(
        "InstanceCustomIndexEXT InstanceIdEXT GeometryIndexEXT PrimitiveIndexEXT",
        "int",
      ),
      intersection("BarycentricsEXT", "vec2"),
      intersection("FrontFaceEXT", "bool"),
      intersection("ObjectRayDirectionEXT ObjectRayOriginEXT", "vec3"),
      intersection("ObjectToWorldEXT WorldToObjectEXT", "mat4x3"),
    ]),
    {
      ...intersection("TriangleVertexPositionsEXT", "void", ", out vec3[3]"),
      ...extension("GL_EXT_ray_tracing_position_fetch", 460),
    },
    {
      ...intersection("ClusterIdNV", "int"),
      ...extension("GL_NV_cluster_acceleration_structure", 460),
    },
    ...sharing(extension("GL_NV_linear_swept_spheres", 460), [
      intersection("SpherePositionNV", "vec3"),
      intersection("SphereRadiusNV LSSHitValueNV", "float"),
      intersection("LSSPositionsNV", "void", ", out vec3[2]"),
      intersection("LSSRadiiNV", "void", ", out float[2]"),
      whole("IsSphereHitNV IsLSSHitNV", "bool", ", literal bool"),
    ]),
  ];
}

type Vendor = "NV" | "EXT";

function hitObject(
  vendor: Vendor,
  words: string,
  result: string,
  extra = "",
  check?: Row["check"],
): Row {
  const sig = `${result}(hitObject${vendor}${extra && `, ${extra}`})`;
  return { names: affixed("hitObject", words, vendor), sig, check };
}

function attributes(vendor: Vendor, fromEnd = 1): Row["check"] {
  return locates(
    `hitObjectAttribute${vendor}`,
    ["hitObjectAttributeNV", "hitObjectAttributeEXT"],
    fromEnd,
  );
}

function commonHitObjectRows(vendor: Vendor): Row[] {
  const miss = `${vendor === "EXT" ? "uint, " : ""}uint, ${RAY}`;
  const reorder = `reorderThread${vendor}`;
  return [
    hitObject(vendor, "TraceRay", "void", `${TRACE}, literal int`, checkTrace),
    hitObject(vendor, "TraceRayMotion", "void", `${TRACE}, float, literal int`, checkTrace),
    hitObject(vendor, "RecordMiss", "void", miss),
    hitObject(vendor, "RecordMissMotion", "void", `${miss}, float`),
    hitObject(vendor, "RecordEmpty", "void"),
    hitObject(vendor, "ExecuteShader", "void", "literal int", payload),
    hitObject(vendor, "GetAttributes", "void", "literal int", attributes(vendor)),
    hitObject(vendor, "IsEmpty IsMiss IsHit", "bool"),
    hitObject(vendor, "GetRayTMin GetRayTMax GetCurrentTime", "float"),
    hitObject(
      vendor,
      "GetWorldRayOrigin GetWorldRayDirection GetObjectRayOrigin GetObjectRayDirection",
      "vec3",
    ),
    hitObject(vendor, "GetWorldToObject GetObjectToWorld", "mat4x3"),
    hitObject(
      vendor,
      "GetInstanceCustomIndex GetInstanceId GetGeometryIndex GetPrimitiveIndex",
      "int",
    ),
    hitObject(vendor, "GetHitKind GetShaderBindingTableRecordIndex", "uint"),
    hitObject(vendor, "GetShaderRecordBufferHandle", "uvec2"),
    { names: reorder, sig: "void(uint, uint)", stages: GENERATION },
    { names: reorder, sig: `void(hitObject${vendor}, uint?, uint)`, stages: GENERATION },
  ];
}

function nvidiaHitObjectRows(): Row[] {
  const hit = "accelerationStructureEXT, int, int, int, uint, uint";
  const record = (word: string, parameters: string): Row =>
    hitObject("NV", `RecordHit${word}`, "void", `${parameters}, literal int`, attributes("NV"));
  return [
    ...sharing(extension("GL_NV_shader_invocation_reorder", 460), [
      ...commonHitObjectRows("NV"),
      record("", `${hit}, uint, ${RAY}`),
      record("Motion", `${hit}, uint, ${RAY}, float`),
      record("WithIndex", `${hit}, ${RAY}`),
      record("WithIndexMotion", `${hit}, ${RAY}, float`),
    ]),
    {
      ...hitObject("NV", "GetClusterId", "int"),
      ...extension("GL_NV_cluster_acceleration_structure", 460),
    },
    ...sharing(extension("GL_NV_linear_swept_spheres", 460), [
      hitObject("NV", "GetSpherePosition", "vec3"),
      hitObject("NV", "GetSphereRadius", "float"),
      hitObject("NV", "GetLSSPositions", "void", "out vec3[2]"),
      hitObject("NV", "GetLSSRadii", "void", "out float[2]"),
      hitObject("NV", "IsSphereHit IsLSSHit", "bool"),
    ]),
  ];
}

function khronosHitObjectRows(): Row[] {
  const fused = (word: string, parameters: string): Row[] =>
    ["", "uint, uint, "].map((hint) => ({
      ...hitObject(
        "EXT",
        `${word}ReorderExecute`,
        "void",
        `${parameters}${hint}literal int`,
        payload,
      ),
      stages: GENERATION,
    }));
  return sharing(extension("GL_EXT_shader_invocation_reorder", 460), [
    ...commonHitObjectRows("EXT"),
    hitObject(
      "EXT",
      "RecordFromQuery",
      "void",
      "rayQueryEXT, uint, literal int",
      attributes("EXT"),
    ),
    hitObject(
      "EXT",
      "RecordFromQuery",
      "void",
      "rayQueryEXT, uint, literal int, uint",
      attributes("EXT", 2),
    ),
    hitObject("EXT", "GetRayFlags", "uint"),
    hitObject("EXT", "GetIntersectionTriangleVertexPositions", "void", "out vec3[3]"),
    hitObject("EXT", "SetShaderBindingTableRecordIndex", "void", "uint"),
    ...fused("", ""),
    ...fused("Trace", `${TRACE}, `),
    ...fused("TraceMotion", `${TRACE}, float, `),
  ]);
}

export function rayTracingRows(): Row[] {
  return [
    ...pipelineRows(),
    ...rayQueryRows(),
    ...sharing({ stages: TRACING }, [...nvidiaHitObjectRows(), ...khronosHitObjectRows()]),
  ];
}
