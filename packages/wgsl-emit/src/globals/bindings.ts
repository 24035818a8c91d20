/**
 * WebGPU binds a texture, its sampler and each element of an array on their own. The first keeps
 * the source's binding; the others take the lowest free ones, the same in every stage.
 */
import {
  accessRoot,
  innermostElement,
  isAnonymous,
  type Expression,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { lacking, type Context } from "../context.js";
import type { WgslBinding } from "../module.js";

export class BindingPlan {
  private readonly taken = new Set<string>();
  private readonly added = new Map<string, number>();

  constructor(stages: readonly Unit[]) {
    for (const { qualifier } of stages.flatMap((unit) => unit.globals)) {
      const { set = 0, binding } = qualifier.layout;
      if (binding !== undefined) this.taken.add(`${set} ${binding}`);
    }
  }

  add(group: number, key: string): number {
    let binding = this.added.get(`${group} ${key}`);
    if (binding === undefined) {
      for (binding = 0; this.taken.has(`${group} ${binding}`);) binding++;
      this.taken.add(`${group} ${binding}`);
      this.added.set(`${group} ${key}`, binding);
    }
    return binding;
  }
}

/** A resource, or one element of an array of them. */
export interface Resource {
  readonly variable: Variable;
  readonly name: string;
  readonly isFirst: boolean;
}

/** Null where `node` is not a whole descriptor of a global. */
export function resourceAt(context: Context, node: Expression): Resource | null {
  const root = accessRoot(node);
  if (root.kind !== "symbol" || node.type.kind === "array") return null;
  const { variable } = root;
  const type = innermostElement(variable.type);
  if (node.type.kind !== type.kind || !["uniform", "buffer"].includes(variable.qualifier.storage))
    return null;
  let indexes = "";
  for (; node.kind === "index"; node = node.base) {
    if (node.index.kind !== "constant")
      lacking(context, "arrays of resources with an index that is not constant");
    indexes = `[${node.index.values[0]}]${indexes}`;
  }
  if (node !== root) return null;
  const name = isAnonymous(variable) && type.kind === "block" ? type.name : variable.name;
  return { variable, name: name + indexes, isFirst: !/[1-9]/.test(indexes) };
}

/** `declaration` is `var` with its address space. A combined sampler's sampler `isAdded`. */
export function bind(
  context: Context,
  { variable, name, isFirst }: Resource,
  {
    kind,
    type,
    declaration = "var",
    isAdded = false,
  }: Pick<WgslBinding, "kind" | "type"> & { declaration?: string; isAdded?: boolean },
): string {
  const { set: group = 0, binding: declared } = variable.qualifier.layout;
  const binding =
    isFirst && !isAdded && declared !== undefined
      ? declared
      : context.pipeline.bindings.add(group, `${name} ${isAdded}`);
  const rival = context.bindings.find(
    (other) => other.group === group && other.binding === binding,
  );
  if (rival)
    lacking(
      context,
      `resources that share a binding, as '${rival.name}' and '${name}' do`,
      variable.at,
    );
  const stem = name.replace(/\]/g, "");
  const wanted = isAnonymous(variable)
    ? stem.replace(/[A-Z]/, (letter) => letter.toLowerCase())
    : stem;
  const wgslName = context.names.global(isAdded ? `${wanted}_sampler` : wanted);
  context.bindings.push({ name, wgslName, group, binding, kind, type });
  context.globals.push(
    `@group(${group}) @binding(${binding}) ${declaration} ${wgslName}: ${type};`,
  );
  return wgslName;
}
