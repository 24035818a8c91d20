/** Ray tracing pipelines, ray queries and hit objects. */
import type { Position } from "@x/diagnostics";
import { BOOL, integerValue, type Expression, type Storage } from "@x/intermediate";
import { Capability, Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";

import { constantInt, type Id } from "../module/index.js";
import { variableId } from "../variables/variable.js";
import {
  allNeeding,
  argumentValue,
  emitCall,
  emitPointer,
  instruction,
  mapRows,
  needing,
  tabulate,
  type Emitter,
  type Operands,
} from "./emitter.js";
import { intoLast } from "./outputs.js";

const PAYLOAD: readonly Storage[] = ["rayPayload", "rayPayloadIn"];
const CALLABLE_DATA: readonly Storage[] = ["callableData", "callableDataIn"];
const ATTRIBUTES: readonly Storage[] = ["hitObjectAttributeNV", "hitObjectAttributeEXT"];

/** Queries and hit objects are passed by address, and "committed" is an integer in SPIR-V. */
function operand(context: Context, argument: Expression, at: Position): Id {
  const { type } = argument;
  if (type.kind === "rayQuery" || type.kind === "hitObjectNV" || type.kind === "hitObjectEXT") {
    return emitPointer(context, argument);
  }
  const value = argumentValue(context, argument, at);
  return type === BOOL && argument.kind === "constant"
    ? constantInt(context, Number(argument.values[0]))
    : value;
}

const operands: Operands = (context, { args, at }) =>
  args.map((argument) => operand(context, argument, at));

/** One argument, the last unless `position` says otherwise, is the location of a variable. */
function locating(storages: readonly Storage[], position?: number): Operands {
  return (context, { args, at }) =>
    args.map((argument, i) => {
      const id = operand(context, argument, at);
      if (i !== (position ?? args.length - 1)) return id;
      const location = integerValue(argument);
      const variable = context.unit.globals.find(
        ({ qualifier }) =>
          storages.includes(qualifier.storage) && qualifier.layout.location === location,
      );
      return variableId(context, variable!);
    });
}

function call(opcode: number): Emitter {
  return instruction(opcode, operands);
}

function withPayload(opcode: number): Emitter {
  return instruction(opcode, locating(PAYLOAD));
}

function withAttributes(opcode: number, position?: number): Emitter {
  return instruction(opcode, locating(ATTRIBUTES, position));
}

function intoArray(opcode: number): Emitter {
  return intoLast(opcode, operand);
}

function reorder(withHitObject: number, withHint: number): Emitter {
  return (context, node) =>
    emitCall(
      context,
      node,
      node.args.length === 2 ? withHint : withHitObject,
      operands(context, node),
    );
}

/** GLSL has the optional hint and its bit count before the payload, SPIR-V after it. */
function fused(opcode: number, required: number): Emitter {
  const locate = locating(PAYLOAD);
  return instruction(opcode, (context, node) => {
    const ids = locate(context, node);
    return [...ids.slice(0, required), ids[ids.length - 1], ...ids.slice(required, -1)];
  });
}

function rayQueryRows() {
  return mapRows(
    {
      rayQueryInitializeEXT: Op.RayQueryInitializeKHR,
      rayQueryTerminateEXT: Op.RayQueryTerminateKHR,
      rayQueryGenerateIntersectionEXT: Op.RayQueryGenerateIntersectionKHR,
      rayQueryConfirmIntersectionEXT: Op.RayQueryConfirmIntersectionKHR,
      rayQueryProceedEXT: Op.RayQueryProceedKHR,
      rayQueryGetRayTMinEXT: Op.RayQueryGetRayTMinKHR,
      rayQueryGetRayFlagsEXT: Op.RayQueryGetRayFlagsKHR,
      rayQueryGetWorldRayOriginEXT: Op.RayQueryGetWorldRayOriginKHR,
      rayQueryGetWorldRayDirectionEXT: Op.RayQueryGetWorldRayDirectionKHR,
      rayQueryGetIntersectionTypeEXT: Op.RayQueryGetIntersectionTypeKHR,
      rayQueryGetIntersectionTEXT: Op.RayQueryGetIntersectionTKHR,
      rayQueryGetIntersectionInstanceCustomIndexEXT:
        Op.RayQueryGetIntersectionInstanceCustomIndexKHR,
      rayQueryGetIntersectionInstanceIdEXT: Op.RayQueryGetIntersectionInstanceIdKHR,
      rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT:
        Op.RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR,
      rayQueryGetIntersectionGeometryIndexEXT: Op.RayQueryGetIntersectionGeometryIndexKHR,
      rayQueryGetIntersectionPrimitiveIndexEXT: Op.RayQueryGetIntersectionPrimitiveIndexKHR,
      rayQueryGetIntersectionBarycentricsEXT: Op.RayQueryGetIntersectionBarycentricsKHR,
      rayQueryGetIntersectionFrontFaceEXT: Op.RayQueryGetIntersectionFrontFaceKHR,
      rayQueryGetIntersectionCandidateAABBOpaqueEXT:
        Op.RayQueryGetIntersectionCandidateAABBOpaqueKHR,
      rayQueryGetIntersectionObjectRayDirectionEXT: Op.RayQueryGetIntersectionObjectRayDirectionKHR,
      rayQueryGetIntersectionObjectRayOriginEXT: Op.RayQueryGetIntersectionObjectRayOriginKHR,
      rayQueryGetIntersectionObjectToWorldEXT: Op.RayQueryGetIntersectionObjectToWorldKHR,
      rayQueryGetIntersectionWorldToObjectEXT: Op.RayQueryGetIntersectionWorldToObjectKHR,
    },
    call,
  );
}

/** What both extensions for hit objects have: the word, then NVIDIA's opcode and the EXT one. */
function hitObjectRows() {
  const rows = [
    ["TraceRay", Op.HitObjectTraceRayNV, Op.HitObjectTraceRayEXT, withPayload],
    ["TraceRayMotion", Op.HitObjectTraceRayMotionNV, Op.HitObjectTraceRayMotionEXT, withPayload],
    ["ExecuteShader", Op.HitObjectExecuteShaderNV, Op.HitObjectExecuteShaderEXT, withPayload],
    ["GetAttributes", Op.HitObjectGetAttributesNV, Op.HitObjectGetAttributesEXT, withAttributes],
    ["RecordMiss", Op.HitObjectRecordMissNV, Op.HitObjectRecordMissEXT, call],
    ["RecordMissMotion", Op.HitObjectRecordMissMotionNV, Op.HitObjectRecordMissMotionEXT, call],
    ["RecordEmpty", Op.HitObjectRecordEmptyNV, Op.HitObjectRecordEmptyEXT, call],
    ["IsEmpty", Op.HitObjectIsEmptyNV, Op.HitObjectIsEmptyEXT, call],
    ["IsMiss", Op.HitObjectIsMissNV, Op.HitObjectIsMissEXT, call],
    ["IsHit", Op.HitObjectIsHitNV, Op.HitObjectIsHitEXT, call],
    ["GetRayTMin", Op.HitObjectGetRayTMinNV, Op.HitObjectGetRayTMinEXT, call],
    ["GetRayTMax", Op.HitObjectGetRayTMaxNV, Op.HitObjectGetRayTMaxEXT, call],
    ["GetWorldRayOrigin", Op.HitObjectGetWorldRayOriginNV, Op.HitObjectGetWorldRayOriginEXT, call],
    [
      "GetWorldRayDirection",
      Op.HitObjectGetWorldRayDirectionNV,
      Op.HitObjectGetWorldRayDirectionEXT,
      call,
    ],
    [
      "GetObjectRayOrigin",
      Op.HitObjectGetObjectRayOriginNV,
      Op.HitObjectGetObjectRayOriginEXT,
      call,
    ],
    [
      "GetObjectRayDirection",
      Op.HitObjectGetObjectRayDirectionNV,
      Op.HitObjectGetObjectRayDirectionEXT,
      call,
    ],
    ["GetWorldToObject", Op.HitObjectGetWorldToObjectNV, Op.HitObjectGetWorldToObjectEXT, call],
    ["GetObjectToWorld", Op.HitObjectGetObjectToWorldNV, Op.HitObjectGetObjectToWorldEXT, call],
    [
      "GetInstanceCustomIndex",
      Op.HitObjectGetInstanceCustomIndexNV,
      Op.HitObjectGetInstanceCustomIndexEXT,
      call,
    ],
    ["GetInstanceId", Op.HitObjectGetInstanceIdNV, Op.HitObjectGetInstanceIdEXT, call],
    ["GetGeometryIndex", Op.HitObjectGetGeometryIndexNV, Op.HitObjectGetGeometryIndexEXT, call],
    ["GetPrimitiveIndex", Op.HitObjectGetPrimitiveIndexNV, Op.HitObjectGetPrimitiveIndexEXT, call],
    ["GetHitKind", Op.HitObjectGetHitKindNV, Op.HitObjectGetHitKindEXT, call],
    ["GetCurrentTime", Op.HitObjectGetCurrentTimeNV, Op.HitObjectGetCurrentTimeEXT, call],
    [
      "GetShaderBindingTableRecordIndex",
      Op.HitObjectGetShaderBindingTableRecordIndexNV,
      Op.HitObjectGetShaderBindingTableRecordIndexEXT,
      call,
    ],
    [
      "GetShaderRecordBufferHandle",
      Op.HitObjectGetShaderRecordBufferHandleNV,
      Op.HitObjectGetShaderRecordBufferHandleEXT,
      call,
    ],
  ] as const;
  return {
    ...tabulate(rows.map(([word, opcode, , make]) => [`hitObject${word}NV`, make(opcode)])),
    ...tabulate(rows.map(([word, , opcode, make]) => [`hitObject${word}EXT`, make(opcode)])),
  };
}

function sphereRows() {
  return allNeeding(["SPV_NV_linear_swept_spheres"], {
    ...allNeeding([Capability.RayTracingSpheresGeometryNV], {
      ...allNeeding([Capability.RayTracingLinearSweptSpheresGeometryNV], {
        rayQueryGetIntersectionSpherePositionNV: call(Op.RayQueryGetIntersectionSpherePositionNV),
        rayQueryGetIntersectionSphereRadiusNV: call(Op.RayQueryGetIntersectionSphereRadiusNV),
        rayQueryIsSphereHitNV: call(Op.RayQueryIsSphereHitNV),
      }),
      hitObjectGetSpherePositionNV: call(Op.HitObjectGetSpherePositionNV),
      hitObjectGetSphereRadiusNV: call(Op.HitObjectGetSphereRadiusNV),
      hitObjectIsSphereHitNV: call(Op.HitObjectIsSphereHitNV),
    }),
    ...allNeeding([Capability.RayTracingLinearSweptSpheresGeometryNV], {
      rayQueryGetIntersectionLSSHitValueNV: call(Op.RayQueryGetIntersectionLSSHitValueNV),
      rayQueryGetIntersectionLSSPositionsNV: intoArray(Op.RayQueryGetIntersectionLSSPositionsNV),
      rayQueryGetIntersectionLSSRadiiNV: intoArray(Op.RayQueryGetIntersectionLSSRadiiNV),
      rayQueryIsLSSHitNV: call(Op.RayQueryIsLSSHitNV),
      hitObjectGetLSSPositionsNV: intoArray(Op.HitObjectGetLSSPositionsNV),
      hitObjectGetLSSRadiiNV: intoArray(Op.HitObjectGetLSSRadiiNV),
      hitObjectIsLSSHitNV: call(Op.HitObjectIsLSSHitNV),
    }),
  });
}

export function rayTracingEmitters() {
  const motion = [Capability.RayTracingMotionBlurNV];
  return {
    traceRayEXT: withPayload(Op.TraceRayKHR),
    executeCallableEXT: instruction(Op.ExecuteCallableKHR, locating(CALLABLE_DATA)),
    reportIntersectionEXT: call(Op.ReportIntersectionKHR),
    traceNV: call(Op.TraceNV),
    executeCallableNV: call(Op.ExecuteCallableNV),
    ignoreIntersectionNV: call(Op.IgnoreIntersectionNV),
    terminateRayNV: call(Op.TerminateRayNV),
    traceRayMotionNV: needing(motion, withPayload(Op.TraceRayMotionNV)),
    ...allNeeding([Capability.DisplacementMicromapNV], {
      fetchMicroTriangleVertexPositionNV: call(Op.FetchMicroTriangleVertexPositionNV),
      fetchMicroTriangleVertexBarycentricNV: call(Op.FetchMicroTriangleVertexBarycentricNV),
    }),

    ...allNeeding([Capability.RayQueryKHR], rayQueryRows()),
    rayQueryGetIntersectionTriangleVertexPositionsEXT: needing(
      [Capability.RayQueryPositionFetchKHR],
      intoArray(Op.RayQueryGetIntersectionTriangleVertexPositionsKHR),
    ),
    ...allNeeding([Capability.RayTracingClusterAccelerationStructureNV], {
      rayQueryGetIntersectionClusterIdNV: call(Op.RayQueryGetIntersectionClusterIdNV),
      hitObjectGetClusterIdNV: call(Op.HitObjectGetClusterIdNV),
    }),
    ...sphereRows(),

    ...hitObjectRows(),
    hitObjectRecordHitNV: withAttributes(Op.HitObjectRecordHitNV),
    hitObjectRecordHitMotionNV: withAttributes(Op.HitObjectRecordHitMotionNV),
    hitObjectRecordHitWithIndexNV: withAttributes(Op.HitObjectRecordHitWithIndexNV),
    hitObjectRecordHitWithIndexMotionNV: withAttributes(Op.HitObjectRecordHitWithIndexMotionNV),
    hitObjectRecordFromQueryEXT: withAttributes(Op.HitObjectRecordFromQueryEXT, 3),
    hitObjectGetRayFlagsEXT: call(Op.HitObjectGetRayFlagsEXT),
    hitObjectGetIntersectionTriangleVertexPositionsEXT: intoArray(
      Op.HitObjectGetIntersectionTriangleVertexPositionsEXT,
    ),
    hitObjectSetShaderBindingTableRecordIndexEXT: call(
      Op.HitObjectSetShaderBindingTableRecordIndexEXT,
    ),
    hitObjectReorderExecuteEXT: fused(Op.HitObjectReorderExecuteShaderEXT, 1),
    hitObjectTraceReorderExecuteEXT: fused(Op.HitObjectTraceReorderExecuteEXT, 11),
    hitObjectTraceMotionReorderExecuteEXT: fused(Op.HitObjectTraceMotionReorderExecuteEXT, 12),
    reorderThreadNV: needing(
      [Capability.ShaderInvocationReorderNV],
      reorder(Op.ReorderThreadWithHitObjectNV, Op.ReorderThreadWithHintNV),
    ),
    reorderThreadEXT: needing(
      [Capability.ShaderInvocationReorderEXT],
      reorder(Op.ReorderThreadWithHitObjectEXT, Op.ReorderThreadWithHintEXT),
    ),
  };
}
