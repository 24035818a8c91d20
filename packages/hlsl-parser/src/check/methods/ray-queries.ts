/** The methods of `RayQuery`. */
import { builtinNode, BOOL, VOID, type BuiltinOperation, type Expression } from "@x/intermediate";
import { buildUnary, scalarConstant } from "@x/semantics";
import { operate } from "../expressions/operators.js";
import type { Site } from "../expressions/site.js";
import { uint } from "../intrinsics/build.js";
import { noteRayFlags, rayMembers, transform } from "../intrinsics/ray-tracing.js";
import { fixed, type Row } from "../intrinsics/rows.js";

type Entry = readonly [signature: string, op: BuiltinOperation];

const OF_THE_QUERY: Readonly<Record<string, Entry>> = {
  Proceed: ["bool()", "rayQueryProceedEXT"],
  Abort: ["void()", "rayQueryTerminateEXT"],
  CommitNonOpaqueTriangleHit: ["void()", "rayQueryConfirmIntersectionEXT"],
  CommitProceduralPrimitiveHit: ["void(float)", "rayQueryGenerateIntersectionEXT"],
  RayFlags: ["uint()", "rayQueryGetRayFlagsEXT"],
  RayTMin: ["float()", "rayQueryGetRayTMinEXT"],
  WorldRayOrigin: ["float3()", "rayQueryGetWorldRayOriginEXT"],
  WorldRayDirection: ["float3()", "rayQueryGetWorldRayDirectionEXT"],
};

/** By what follows `Candidate` or `Committed` in the name. */
const OF_AN_INTERSECTION: Readonly<Record<string, Entry>> = {
  Type: ["uint()", "rayQueryGetIntersectionTypeEXT"],
  Status: ["uint()", "rayQueryGetIntersectionTypeEXT"],
  RayT: ["float()", "rayQueryGetIntersectionTEXT"],
  TriangleRayT: ["float()", "rayQueryGetIntersectionTEXT"],
  InstanceID: ["uint()", "rayQueryGetIntersectionInstanceCustomIndexEXT"],
  InstanceIndex: ["uint()", "rayQueryGetIntersectionInstanceIdEXT"],
  InstanceContributionToHitGroupIndex: [
    "uint()",
    "rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT",
  ],
  GeometryIndex: ["uint()", "rayQueryGetIntersectionGeometryIndexEXT"],
  PrimitiveIndex: ["uint()", "rayQueryGetIntersectionPrimitiveIndexEXT"],
  TriangleBarycentrics: ["float2()", "rayQueryGetIntersectionBarycentricsEXT"],
  TriangleFrontFace: ["bool()", "rayQueryGetIntersectionFrontFaceEXT"],
  ObjectRayOrigin: ["float3()", "rayQueryGetIntersectionObjectRayOriginEXT"],
  ObjectRayDirection: ["float3()", "rayQueryGetIntersectionObjectRayDirectionEXT"],
  ObjectToWorld: ["any()", "rayQueryGetIntersectionObjectToWorldEXT"],
  WorldToObject: ["any()", "rayQueryGetIntersectionWorldToObjectEXT"],
};

function initialize(
  site: Site,
  query: Expression,
  [scene, flags, mask, ray]: Expression[],
): Expression | null {
  const members = scene.type.kind === "accelerationStructure" ? rayMembers(site, ray) : null;
  if (!members) return null;
  const object = site.context.objects.get(query.type);
  const declared = uint(site, object?.kind === "rayQuery" ? object.flags : 0);
  const allFlags = operate(site, "|", flags, declared);
  noteRayFlags(site, flags);
  noteRayFlags(site, declared);
  return builtinNode(
    VOID,
    "rayQueryInitializeEXT",
    [query, scene, allFlags, mask, ...members],
    site.at,
  );
}

function intersectionMethod(query: Expression, name: string): Row | null {
  const [, state, property, shape] = /^(Candidate|Committed)(\w+?)(3x4|4x3)?$/.exec(name) ?? [];
  if (!Object.hasOwn(OF_AN_INTERSECTION, property)) return null;
  const [signature, op] = OF_AN_INTERSECTION[property];
  if ((signature === "any()") !== Boolean(shape)) return null;
  return fixed(signature, (site, _, result) => {
    const committed = scalarConstant("bool", state === "Committed", site.at);
    const read = (type = result) => builtinNode(type, op, [query, committed], site.at);
    return shape ? transform(site, name, read) : read();
  });
}

/** Every name that `rayQueryMethod` knows, among some that it does not. */
export function rayQueryMethodNames(): string[] {
  const properties = Object.keys(OF_AN_INTERSECTION).flatMap((name) => [
    name,
    `${name}3x4`,
    `${name}4x3`,
  ]);
  return [
    "TraceRayInline",
    "CandidateProceduralPrimitiveNonOpaque",
    ...Object.keys(OF_THE_QUERY),
    ...properties.flatMap((name) => [`Candidate${name}`, `Committed${name}`]),
  ];
}

export function rayQueryMethod(query: Expression, name: string): Row | null {
  if (name === "TraceRayInline")
    return fixed("void(any, uint, uint, any)", (site, args) => initialize(site, query, args));
  if (name === "CandidateProceduralPrimitiveNonOpaque") {
    return fixed("bool()", ({ at }) =>
      buildUnary(
        "logicalNot",
        builtinNode(BOOL, "rayQueryGetIntersectionCandidateAABBOpaqueEXT", [query], at),
        at,
      ),
    );
  }
  if (!Object.hasOwn(OF_THE_QUERY, name)) return intersectionMethod(query, name);
  const [signature, op] = OF_THE_QUERY[name];
  return fixed(signature, (site, args, type) => builtinNode(type, op, [query, ...args], site.at));
}
