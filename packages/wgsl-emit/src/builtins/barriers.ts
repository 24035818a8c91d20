/** WGSL orders memory only at a barrier that the whole workgroup waits at, and only within it. */
import {
  displayName,
  hasMembers,
  innermostElement,
  isResourceStorage,
  Memory,
  type BuiltinOperation,
  type Node,
  type Type,
  type Variable,
} from "@x/intermediate";
import { someNode } from "@x/lower";
import type { Usage } from "../analysis/usage.js";
import { add, helper, lacking, once, scopeOf, type Context } from "../context.js";
import { call, invoke, type Expr } from "../syntax/expression.js";
import { typeText } from "../types.js";
import { rows, type Emitter } from "./emitter.js";

type Space = "workgroup" | "storage" | "texture";

const ALL: readonly Space[] = ["workgroup", "storage", "texture"];

// prettier-ignore
const CONTROL_BARRIERS = [
  "barrier", "controlBarrier",
  "allMemoryBarrierWithGroupSync", "deviceMemoryBarrierWithGroupSync", "workgroupMemoryBarrierWithGroupSync",
] as const;

/** The memory that each orders. One that has something to order becomes a control barrier. */
const MEMORY_BARRIERS = {
  memoryBarrier: ALL,
  groupMemoryBarrier: ALL,
  subgroupBarrier: ALL,
  subgroupMemoryBarrier: ALL,
  deviceMemoryBarrier: ["storage", "texture"],
  memoryBarrierAtomicCounter: ["storage"],
  memoryBarrierBuffer: ["storage"],
  subgroupMemoryBarrierBuffer: ["storage"],
  memoryBarrierImage: ["texture"],
  subgroupMemoryBarrierImage: ["texture"],
  memoryBarrierShared: ["workgroup"],
  subgroupMemoryBarrierShared: ["workgroup"],
  workgroupMemoryBarrier: ["workgroup"],
} satisfies Partial<Record<BuiltinOperation, readonly Space[]>>;

function spaceOf({ qualifier: { storage }, type }: Variable): Space | null {
  const element = innermostElement(type);
  if (element.kind === "image") return element.dimension === "Buffer" ? "storage" : "texture";
  return storage === "buffer" ? "storage" : storage === "shared" ? "workgroup" : null;
}

/** The spaces that the stage writes to. */
function writtenSpaces({ uses }: Usage): Space[] {
  const written = [...uses]
    .filter(([, each]) => each.has("written") || each.has("atomic"))
    .map(([variable]) => spaceOf(variable));
  return ALL.filter((space) => written.includes(space));
}

const isControlBarrier = (node: Node): boolean =>
  node.kind === "builtin" && CONTROL_BARRIERS.some((op) => op === node.op);

export function becomesBarrier(usage: Usage, node: Node): boolean {
  const ordered: Partial<Record<BuiltinOperation, readonly Space[]>> = MEMORY_BARRIERS;
  const spaces = node.kind === "builtin" && ordered[node.op];
  return spaces
    ? writtenSpaces(usage).some((space) => spaces.includes(space))
    : isControlBarrier(node);
}

/** Each barrier orders all that the stage writes, so one that follows another adds nothing. */
const emitBarrier: Emitter = (context, node) => {
  if (!becomesBarrier(context.usage, node)) return undefined;
  if (context.unit.stage !== "compute") lacking(context, "barriers outside compute shaders");
  const spaces = new Set<Space>(["workgroup", ...writtenSpaces(context.usage)]);
  if (spaces.has("texture"))
    context.languageFeatures.add("readonly_and_readwrite_storage_textures");
  const names = [...spaces].map((space) => `${space}Barrier`);
  const last = scopeOf(context).block.at(-1);
  if (last?.kind === "call" && last.call.kind === "call" && last.call.callee === names.at(-1))
    return undefined;
  for (const name of names) add(context, { kind: "call", call: invoke(name, []) });
  return undefined;
};

/** Passes a value that all invocations agree on through workgroup memory, after which WGSL believes it. */
export function uniformly(context: Context, value: Expr, type: Type): Expr {
  const cell = once(context, "uniform cell", "agreed", (name) => {
    context.workgroupBytes += 16;
    return { kind: "global", keyword: "var<workgroup>", name, type: "atomic<u32>", at: -1 };
  });
  const body = `atomicStore(&${cell}, a);\nreturn workgroupUniformLoad(&${cell});`;
  return call(
    typeText(context, type),
    invoke(helper(context, "uniformly", ["u32"], "u32", body), [call("u32", value)]),
  );
}

const ACROSS_WORKGROUPS =
  Memory.coherent | Memory.deviceCoherent | Memory.queueFamilyCoherent | Memory.volatile;

function isCoherent({ qualifier, type }: Variable): boolean {
  const block = innermostElement(type);
  const members = hasMembers(block) ? block.members.map((member) => member.qualifier) : [];
  return (
    isResourceStorage(qualifier.storage) &&
    [qualifier, ...members].some(({ memory }) => memory & ACROSS_WORKGROUPS)
  );
}

/**
 * Coherent memory matters where the stage reads what it writes. Barriers give that within a
 * workgroup; with atomics on a resource, the stage may expect it of other workgroups too.
 */
export function checkCoherence(context: Context): void {
  const all = [...context.usage.uses];
  const shared = all.find(
    ([variable, uses]) => isCoherent(variable) && uses.has("read") && uses.has("written"),
  );
  if (!shared) return;
  const signals = all.some(
    ([{ qualifier }, uses]) => isResourceStorage(qualifier.storage) && uses.has("atomic"),
  );
  if (signals || !context.unit.items.some((item) => someNode(item, isControlBarrier)))
    lacking(
      context,
      `memory that is coherent beyond a workgroup's barriers, as '${displayName(shared[0])}' must be`,
      shared[0].at,
    );
}

export function barrierEmitters() {
  return rows(
    [...CONTROL_BARRIERS, ...(Object.keys(MEMORY_BARRIERS) as (keyof typeof MEMORY_BARRIERS)[])],
    () => emitBarrier,
  );
}
