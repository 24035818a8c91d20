/** Declares the resources that the host binds. */
import {
  accessRoot,
  displayName,
  innermostElement,
  isAnonymous,
  isResourceStorage,
  type Expression,
  type Variable,
} from "@x/intermediate";
import { lacking, needLimit, type Context } from "../context.js";
import type { DeviceLimit } from "../limits.js";
import type { WgslBinding, WgslEmulation } from "../module.js";
import { writes, type Descriptor } from "./descriptors.js";

/** A resource, or one element of an array of them. */
export interface Resource {
  readonly variable: Variable;
  readonly indexes: readonly number[];
}

/** Null where `node` is not a whole descriptor. The passes leave only constant indexes. */
export function resourceAt(node: Expression): Resource | null {
  const root = accessRoot(node);
  if (root.kind !== "symbol" || !isResourceStorage(root.variable.qualifier.storage)) return null;
  const indexes: number[] = [];
  for (; node.kind === "index" && node.index.kind === "constant"; node = node.base)
    indexes.unshift(Number(node.index.values[0]));
  return node === root ? { variable: root.variable, indexes } : null;
}

export function descriptorOf(context: Context, { variable }: Resource): Descriptor {
  const descriptor = context.shared.bindings.of(variable);
  if (writes(descriptor) && context.unit.stage === "vertex")
    lacking(
      context,
      `way for a vertex shader to use '${displayName(variable)}', which the pipeline writes to`,
    );
  return descriptor;
}

const LIMITS: Record<WgslBinding["kind"], DeviceLimit> = {
  uniform: "maxUniformBuffersPerShaderStage",
  storage: "maxStorageBuffersPerShaderStage",
  "read-only-storage": "maxStorageBuffersPerShaderStage",
  texture: "maxSampledTexturesPerShaderStage",
  "depth-texture": "maxSampledTexturesPerShaderStage",
  "storage-texture": "maxStorageTexturesPerShaderStage",
  sampler: "maxSamplersPerShaderStage",
  "comparison-sampler": "maxSamplersPerShaderStage",
};

const KEYWORDS: Partial<Record<WgslBinding["kind"], string>> = {
  uniform: "var<uniform>",
  storage: "var<storage, read_write>",
  "read-only-storage": "var<storage, read>",
};

export type Declared = Pick<WgslBinding, "kind" | "type" | "layout">;

export function emulate({ emulates }: WgslBinding, emulation: WgslEmulation): void {
  if (!emulates.includes(emulation)) emulates.push(emulation);
}

function wantedName({ variable, indexes }: Resource, added: string): string {
  const own = displayName(variable);
  const isTypeName = isAnonymous(variable) && innermostElement(variable.type).kind === "block";
  const stem = isTypeName ? own.replace(/[A-Z]/, (letter) => letter.toLowerCase()) : own;
  return [stem, ...indexes, ...(added ? [added] : [])].join("_");
}

/** `added` names a part that the source does not bind on its own, such as a combined sampler's sampler. */
export function bind(
  context: Context,
  resource: Resource,
  added: string,
  declare: () => Declared,
): WgslBinding {
  const { variable, indexes } = resource;
  const descriptor = descriptorOf(context, resource);
  const { group } = descriptor;
  const binding = context.shared.bindings.binding(
    descriptor,
    (indexes.some(Boolean) ? indexes.join() : "") + added,
  );
  const known = context.bindings.find(
    (other) => other.group === group && other.binding === binding,
  );
  if (known) return known;
  const name = displayName(variable) + indexes.map((index) => `[${index}]`).join("");
  const { kind, type, layout } = declare();
  const wgslName = context.names.global(wantedName(resource, added));
  const entry = { name, wgslName, group, binding, kind, type, layout, emulates: [] };
  context.bindings.push(entry);
  const attributes = [`@group(${group})`, `@binding(${binding})`];
  context.items.push({
    kind: "global",
    attributes,
    keyword: KEYWORDS[kind] ?? "var",
    name: wgslName,
    type,
    at: variable.at,
  });
  needLimit(context, "maxBindGroups", group + 1, variable.at);
  needLimit(context, "maxBindingsPerBindGroup", binding + 1, variable.at);
  return entry;
}

export function needBindingLimits(context: Context): void {
  for (const limit of new Set(Object.values(LIMITS)))
    needLimit(context, limit, context.bindings.filter(({ kind }) => LIMITS[kind] === limit).length);
}
