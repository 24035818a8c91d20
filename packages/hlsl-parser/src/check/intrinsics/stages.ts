/**
 * Which stages have which intrinsics. One file often holds the functions of several stages, so
 * only what the entry point reaches is held to this.
 */
import {
  walkTree,
  type BuiltIn,
  type FunctionDefinition,
  type Node,
  type Stage,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { noteReached, reachKeptFunctions } from "../reach.js";
import { noDerivatives, wrongStage } from "./messages.js";

interface Need {
  /** What a message calls it. */
  readonly what: string;
  readonly stages: readonly Stage[];
}

export const GROUPED: readonly Stage[] = ["compute", "task", "mesh"];
const HIT: readonly Stage[] = ["intersection", "any-hit", "closest-hit"];
const TRACING: readonly Stage[] = ["ray-generation", "closest-hit", "miss"];

const DERIVATIVES: Need = { what: "a derivative", stages: ["fragment", "compute", "task", "mesh"] };

/** By the start of an operation's name. */
function operationNeeds(): [RegExp, Need][] {
  return [
    [/^dFd|^fwidth|^levelsOfDetail|exture(Offset)?ClampARB$/, DERIVATIVES],
    [/^interpolateAt/, { what: "evaluating an attribute", stages: ["fragment"] }],
    [/^subpassLoad/, { what: "'SubpassLoad'", stages: ["fragment"] }],
    [/^helperInvocation/, { what: "'IsHelperLane'", stages: ["fragment"] }],
    [/^discard/, { what: "discarding", stages: ["fragment"] }],
    [
      /GroupSync$|^workgroupMemory/,
      { what: "a group's barrier", stages: [...GROUPED, "tessellation-control"] },
    ],
    [/^SetMeshOutputs/, { what: "'SetMeshOutputCounts'", stages: ["mesh"] }],
    [/^EmitMeshTasks/, { what: "'DispatchMesh'", stages: ["task"] }],
    [/^traceRay/, { what: "'TraceRay'", stages: TRACING }],
    [/^callShader/, { what: "'CallShader'", stages: [...TRACING, "callable"] }],
    [/^reportIntersection/, { what: "'ReportHit'", stages: ["intersection"] }],
    [
      /^ignoreIntersection|^terminateRay/,
      { what: "ignoring or accepting a hit", stages: ["any-hit"] },
    ],
  ];
}

const needsByOperation = new Map<string, Need | null>();

function needOfOperation(op: string): Need | null {
  let need = needsByOperation.get(op);
  if (need === undefined) {
    need = operationNeeds().find(([names]) => names.test(op))?.[1] ?? null;
    needsByOperation.set(op, need);
  }
  return need;
}

function stagesOfValue(builtIn: BuiltIn): readonly Stage[] | null {
  if (builtIn.startsWith("Subgroup") && builtIn !== "SubgroupId") return null;
  if (builtIn.includes("Subgroup")) return GROUPED;
  if (builtIn === "HelperInvocation") return ["fragment"];
  if (builtIn.startsWith("Launch")) return [...HIT, ...TRACING, "callable"];
  if (builtIn === "HitKindKHR") return ["any-hit", "closest-hit"];
  return /^(WorldRay|RayT|IncomingRay)/.test(builtIn) ? [...HIT, "miss"] : HIT;
}

/** Without derivatives, a plain `Sample` reads level 0, except where DXC gives it them. */
function takesDerivatives(context: Context, node: Node): boolean {
  if (!context.dialect.groupDerivatives || !GROUPED.includes(context.stage)) return false;
  return node.kind === "builtin" && /^(sparseT|t)exture(Offset)?(ARB)?$/.test(node.op);
}

function needOf(context: Context, node: Node): Need | null {
  const { kind } = node;
  if (kind === "symbol") {
    const { builtIn, storage } = node.variable.qualifier;
    if (storage === "shared") return { what: "a groupshared variable", stages: GROUPED };
    const stages =
      builtIn &&
      context.expressions.systemValues.get(builtIn) === node.variable &&
      stagesOfValue(builtIn);
    return stages ? { what: `the system value ${builtIn}`, stages } : null;
  }
  if (kind !== "builtin" && kind !== "branch") return null;
  return takesDerivatives(context, node) ? DERIVATIVES : needOfOperation(node.op);
}

/** Derivatives pair the threads of a group in quads of two by two, or of four in a row. */
function groupDerivatives(context: Context, node: Node): void {
  const { modes } = context.unit;
  const { localSizeX: x = 1, localSizeY: y = 1, localSizeZ: z = 1 } = modes;
  // One feature has two extensions, of which NVIDIA's is the older and the default.
  const { allowedExtensions } = context.options;
  if (allowedExtensions?.includes("SPV_NV_compute_shader_derivatives") === false)
    context.unit.features = [...new Set(context.unit.features).add("computeDerivativesKHR")];
  if (x % 2 === 0 && y % 2 === 0) modes.derivativeGroup = "quads";
  else if ((x * y * z) % 4 === 0) modes.derivativeGroup = "linear";
  else context.log.report(noDerivatives, node.at);
}

/** Runs once the entry point has been made. */
export function checkStageUse(context: Context): void {
  const { unit, stage } = context;
  const unreached = new Map<string, FunctionDefinition>();
  const pending: Node[] = [];
  for (const item of unit.items) {
    if (item.kind !== "function" || item.signature.mangledName === unit.entryPointFunction)
      pending.push(item);
    else unreached.set(item.signature.mangledName, item);
  }
  const { strict } = context.options;
  const { awaitingReach } = context.expressions;
  const hasBoundVariables =
    awaitingReach.size > 0 ||
    context.expressions.systemValues.size > 0 ||
    unit.globals.some(({ qualifier }) => qualifier.storage === "shared");
  const visit = (node: Node): boolean => {
    const { kind } = node;
    if (
      kind === "symbol"
        ? !hasBoundVariables
        : kind !== "builtin" && kind !== "call" && kind !== "branch" && kind !== "if"
    )
      return true;
    // DXC looks only at what is left after folding.
    if (strict && kind === "if" && node.condition.kind === "constant") {
      const taken = node.condition.values[0] ? node.whenTrue : node.whenFalse;
      if (taken) pending.push(taken);
      return false;
    }
    const callee = node.kind === "call" && unreached.get(node.callee.mangledName);
    if (callee && unreached.delete(callee.signature.mangledName)) pending.push(callee);
    if (awaitingReach.size > 0) noteReached(context, node);
    const need = needOf(context, node);
    if (need && !need.stages.includes(stage))
      context.log.report(wrongStage, node.at, need.what, stage);
    else if (need === DERIVATIVES && stage !== "fragment") groupDerivatives(context, node);
    return true;
  };
  for (const root of pending) walkTree(root, visit);
  reachKeptFunctions(context);
}
