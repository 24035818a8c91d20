/** Intrinsics that act on the pipeline: derivatives, barriers, discarding, meshes and debugging. */
import {
  branchNode,
  builtinNode,
  compoundNode,
  Flag,
  ifNode,
  symbolNode,
  unaryNode,
  VOID,
  withFlags,
  withStorage,
  type BuiltinOperation,
  type Expression,
} from "@x/intermediate";
import { scalarConstant } from "@x/semantics";
import { SPIRV_1_6, wholeValue } from "../constants.js";
import { attributeAtVertex } from "../entry/per-vertex.js";
import { assign } from "../expressions/assignment.js";
import { convertKind } from "../expressions/conversions.js";
import { operate } from "../expressions/operators.js";
import { refuse, type Site } from "../expressions/site.js";
import { whenReached } from "../reach.js";
import { isResource } from "../types/buffers.js";
import { filled, int, systemValue } from "./build.js";
import { reduceBooleans } from "./linear-algebra.js";
import { needsConstant } from "./messages.js";
import { interfaceVariable } from "./ray-tracing.js";
import {
  ANY_KIND,
  family,
  fixed,
  FLOAT32,
  generic,
  NUMBERS,
  type IntrinsicTable,
  type Lowering,
} from "./rows.js";
import { GROUPED } from "./stages.js";

function clip(site: Site, [value]: Expression[]): Expression {
  const negative = reduceBooleans(site, "any", operate(site, "<", value, filled(site, value, 0)));
  const discard = ifNode(negative, branchNode("discard", null, site.at), null, site.at);
  return compoundNode(VOID, "bare", [discard], site.at);
}

/** Part of an input has no address, so the whole vector is interpolated and then swizzled. */
function evaluate(
  site: Site,
  op: BuiltinOperation,
  value: Expression,
  ...rest: Expression[]
): Expression {
  if (value.kind === "swizzle") return { ...value, base: evaluate(site, op, value.base, ...rest) };
  return builtinNode(value.type, op, [value, ...rest], site.at);
}

const atCentroid: Lowering = (site, [value]) => evaluate(site, "interpolateAtCentroid", value);

/** The offset is in sixteenths of a pixel, as a signed number of four bits. */
function evaluateSnapped(site: Site, [value, offset]: Expression[]): Expression {
  const extended = operate(site, ">>", operate(site, "<<", offset, int(site, 28)), int(site, 28));
  const pixels = operate(
    site,
    "*",
    convertKind(site, extended, "float"),
    scalarConstant("float", 1 / 16, site.at),
  );
  return evaluate(site, "interpolateAtOffset", value, pixels);
}

function nonUniform(site: Site, [index]: Expression[]): Expression {
  if (index.kind === "constant") return index;
  const node = unaryNode(index.type, "copy", index, site.at);
  node.qualifier = withFlags(node.qualifier, Flag.nonUniform);
  return node;
}

/** A groupshared variable becomes the task's payload; any other value is copied to one. */
function dispatchMesh(site: Site, [x, y, z, payload]: Expression[]): Expression | null {
  if (payload.type.kind !== "struct") return null;
  const isShared = payload.kind === "symbol" && payload.variable.qualifier.storage === "shared";
  const variable = isShared
    ? payload.variable
    : interfaceVariable(site, "taskPayloadShared", payload.type);
  if (!isShared)
    site.steps.push(assign(site.context, symbolNode(variable, site.at), payload, site.where));
  site.steps.push(builtinNode(VOID, "workgroupMemoryBarrierWithGroupSync", [], site.at));
  const node = builtinNode(VOID, "EmitMeshTasksEXT", [x, y, z], site.at);
  const { globals } = site.context.unit;
  whenReached(site.context, node, () => {
    variable.qualifier = withStorage(variable.qualifier, "taskPayloadShared");
    if (!globals.includes(variable)) globals.push(variable);
  });
  return node;
}

const print: Lowering = (site, args) =>
  args[0].type.kind === "string" &&
  args.slice(1).every(({ type }) => type.kind === "scalar" || type.kind === "vector")
    ? builtinNode(VOID, "debugPrintfEXT", args, site.at)
    : null;

const [UAV_MEMORY, GROUP_SHARED_MEMORY, GROUP_SYNC] = [1, 2, 1];

/** By the memory that they order: the barrier without, and with, the group's synchronization. */
const BARRIERS = [
  [null, "workgroupMemoryBarrierWithGroupSync"],
  ["deviceMemoryBarrier", "deviceMemoryBarrierWithGroupSync"],
  ["workgroupMemoryBarrier", "workgroupMemoryBarrierWithGroupSync"],
  ["memoryBarrier", "allMemoryBarrierWithGroupSync"],
] as const;

/** The least of the older barriers that does all that is asked. A resource stands for its kind. */
function barrier(site: Site, [what, semantics]: Expression[]): Expression {
  const memory = isResource(what.type) ? UAV_MEMORY : wholeValue(what);
  const flags = wholeValue(semantics);
  if (memory === null || flags === null) return refuse(site, needsConstant, "Barrier", "its flags");
  const hasGroup = GROUPED.includes(site.context.stage);
  const op =
    BARRIERS[memory & (UAV_MEMORY | (hasGroup ? GROUP_SHARED_MEMORY : 0))][flags & GROUP_SYNC];
  return op ? builtinNode(VOID, op, [], site.at) : compoundNode(VOID, "sequence", [], site.at);
}

export function pipelineIntrinsics(): IntrinsicTable {
  return {
    ...family("T(T)", FLOAT32, {
      ddx: "dFdx",
      ddy: "dFdy",
      ddx_coarse: "dFdxCoarse",
      ddy_coarse: "dFdyCoarse",
      ddx_fine: "dFdxFine",
      ddy_fine: "dFdyFine",
      fwidth: "fwidth",
      EvaluateAttributeAtCentroid: atCentroid,
      EvaluateAttributeCentroid: atCentroid,
    }),
    ...family("void()", FLOAT32, {
      AllMemoryBarrier: "memoryBarrier",
      AllMemoryBarrierWithGroupSync: "allMemoryBarrierWithGroupSync",
      DeviceMemoryBarrier: "deviceMemoryBarrier",
      DeviceMemoryBarrierWithGroupSync: "deviceMemoryBarrierWithGroupSync",
      GroupMemoryBarrier: "workgroupMemoryBarrier",
      GroupMemoryBarrierWithGroupSync: "workgroupMemoryBarrierWithGroupSync",
      DebugBreak: "debugBreak",
    }),
    GetAttributeAtVertex: generic("V(V, uint)", ANY_KIND, (site, [value, vertex]) =>
      attributeAtVertex(site.context, value, vertex, site.at),
    ),
    EvaluateAttributeAtSample: fixed("T(T, uint)", (site, [value, sample]) =>
      evaluate(site, "interpolateAtSample", value, sample),
    ),
    EvaluateAttributeSnapped: fixed("T(T, int2)", evaluateSnapped),
    Barrier: fixed("void(any, uint)", barrier),
    clip: generic("void(M)", NUMBERS, clip),
    IsHelperLane: fixed("bool()", (site, _, type) =>
      site.context.unit.target.spirvVersion >= SPIRV_1_6
        ? systemValue(site, "HelperInvocation", "gl_HelperInvocation", type)
        : builtinNode(type, "helperInvocationEXT", [], site.at),
    ),
    CheckAccessFullyMapped: fixed("bool(int)", "sparseTexelsResidentARB"),
    NonUniformResourceIndex: generic("V(V)", ANY_KIND, nonUniform),
    SetMeshOutputCounts: fixed("void(uint, uint)", "SetMeshOutputsEXT"),
    DispatchMesh: fixed("void(uint, uint, uint, any)", dispatchMesh),
    printf: fixed("void(any, ...)", print),
  };
}
