/** The intrinsics of the ray-tracing stages. */
import {
  BOOL,
  branchNode,
  builtinNode,
  compoundNode,
  createVariable,
  hasMembers,
  matrixType,
  sameType,
  symbolNode,
  TEMPORARY,
  VOID,
  withStorage,
  type BuiltIn,
  type Expression,
  type Storage,
  type Type,
  type Variable,
} from "@x/intermediate";
import { wholeValue } from "../constants.js";
import { memberOf } from "../expressions/access.js";
import { assign, assignResult } from "../expressions/assignment.js";
import { type Site, stable } from "../expressions/site.js";
import { apply, systemValue } from "./build.js";
import { fixed, type IntrinsicTable, type Row } from "./rows.js";

/** The variable through which values of one type are handed to another stage. */
export function interfaceVariable(site: Site, storage: Storage, type: Type): Variable {
  const { handOvers } = site.context.expressions;
  let variable = handOvers.find(
    (known) => known.qualifier.storage === storage && sameType(known.type, type),
  );
  if (!variable) {
    variable = createVariable(
      `@${storage}`,
      type,
      withStorage(TEMPORARY, storage),
      "none",
      site.at,
    );
    handOvers.push(variable);
  }
  return variable;
}

/** A `RayDesc`'s origin, least distance, direction and greatest distance. */
export function rayMembers(site: Site, ray: Expression): Expression[] | null {
  if (!hasMembers(ray.type) || ray.type.name !== "RayDesc") return null;
  const kept = stable(site, ray);
  return ray.type.members.map((_, i) => memberOf(site.context, kept, i, site.at));
}

const FORCE_OMM_2_STATE = 0x400;
const OPACITY_MICROMAP_CAPABILITY = 5381;

/** One of a ray's flags needs a capability of its own. */
export function noteRayFlags({ context: { unit } }: Site, flags: Expression): void {
  if (!((wholeValue(flags) ?? 0) & FORCE_OMM_2_STATE)) return;
  unit.spirvCapabilities.push(OPACITY_MICROMAP_CAPABILITY);
  unit.spirvExtensions.push("SPV_EXT_opacity_micromap");
}

/** Copies a structure out to a stage's variable. */
function handOver(site: Site, storage: Storage, value: Expression): Expression {
  const variable = symbolNode(interfaceVariable(site, storage, value.type), site.at);
  site.steps.push(assign(site.context, variable, value, site.where));
  return variable;
}

function callWithData(
  site: Site,
  op: "traceRay" | "callShader",
  storage: Storage,
  args: Expression[],
  data: Expression,
) {
  if (data.type.kind !== "struct") return null;
  const target = stable(site, data);
  const variable = handOver(site, storage, target);
  site.steps.push(builtinNode(VOID, op, [...args, variable], site.at));
  return assignResult(site, target, variable);
}

function traceRay(site: Site, args: Expression[]): Expression | null {
  const ray = args[0].type.kind === "accelerationStructure" ? rayMembers(site, args[6]) : null;
  noteRayFlags(site, args[1]);
  return (
    ray && callWithData(site, "traceRay", "rayPayload", [...args.slice(0, 6), ...ray], args[7])
  );
}

function reportHit(site: Site, [distance, kind, attributes]: Expression[]): Expression | null {
  if (attributes.type.kind !== "struct") return null;
  handOver(site, "hitAttribute", attributes);
  return builtinNode(BOOL, "reportIntersectionEXT", [distance, kind], site.at);
}

function ending(op: "ignoreIntersection" | "terminateRay"): Row {
  return fixed("void()", (site) =>
    compoundNode(VOID, "sequence", [branchNode(op, null, site.at)], site.at),
  );
}

function value(type: string, builtIn: BuiltIn): Row {
  return fixed(`${type}()`, (site, _, result) => systemValue(site, builtIn, builtIn, result));
}

/** SPIR-V's transforms have four columns of three, which HLSL calls `float4x3`. */
export function transform(site: Site, name: string, read: (type: Type) => Expression): Expression {
  const matrix = read(matrixType("float", 4, 3));
  return name.endsWith("4x3")
    ? matrix
    : apply(site, "transpose", matrixType("float", 3, 4), matrix);
}

function transforms(prefix: string, builtIn: BuiltIn): IntrinsicTable {
  const row = fixed("any()", (site, _, __, { name }) =>
    transform(site, name, (type) => systemValue(site, builtIn, builtIn, type)),
  );
  return { [prefix]: row, [`${prefix}3x4`]: row, [`${prefix}4x3`]: row };
}

export function rayTracingIntrinsics(): IntrinsicTable {
  return {
    TraceRay: fixed("void(any, uint, uint, uint, uint, uint, any, any)", traceRay),
    CallShader: fixed("void(uint, any)", (site, [index, data]) =>
      callWithData(site, "callShader", "callableData", [index], data),
    ),
    ReportHit: fixed("bool(float, uint, any)", reportHit),
    IgnoreHit: ending("ignoreIntersection"),
    AcceptHitAndEndSearch: ending("terminateRay"),
    DispatchRaysIndex: value("uint3", "LaunchIdKHR"),
    DispatchRaysDimensions: value("uint3", "LaunchSizeKHR"),
    WorldRayOrigin: value("float3", "WorldRayOriginKHR"),
    WorldRayDirection: value("float3", "WorldRayDirectionKHR"),
    ObjectRayOrigin: value("float3", "ObjectRayOriginKHR"),
    ObjectRayDirection: value("float3", "ObjectRayDirectionKHR"),
    RayTMin: value("float", "RayTminKHR"),
    RayTCurrent: value("float", "RayTmaxKHR"),
    RayFlags: value("uint", "IncomingRayFlagsKHR"),
    InstanceIndex: value("uint", "InstanceId"),
    InstanceID: value("uint", "InstanceCustomIndexKHR"),
    GeometryIndex: value("uint", "RayGeometryIndexKHR"),
    PrimitiveIndex: value("uint", "PrimitiveId"),
    HitKind: value("uint", "HitKindKHR"),
    ...transforms("ObjectToWorld", "ObjectToWorldKHR"),
    ...transforms("WorldToObject", "WorldToObjectKHR"),
  };
}
