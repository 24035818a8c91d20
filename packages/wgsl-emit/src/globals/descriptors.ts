/**
 * Settles each resource's binding for all stages at once. WebGPU has one set of numbers for all kinds
 * of resource, and binds a texture, its sampler and each element of an array on their own. The first
 * to ask for a number gets it, and the others take the lowest free ones.
 */
import {
  hasFeature,
  innermostElement,
  isResourceStorage,
  linkName,
  Memory,
  Slots,
  type Stage,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { Unsupported } from "@x/lower";
import type { Usage, Use } from "../analysis/usage.js";
import { DEFAULT_LIMITS } from "../limits.js";

/** One resource, which several stages may declare. */
export interface Descriptor {
  readonly group: number;
  readonly declared: number | undefined;
  readonly name: string;
  readonly kind: string;
  /** Whether it keeps the declared number. */
  readonly keepsBinding: boolean;
  readonly stages: Set<Stage>;
  readonly uses: Set<Use>;
  isReadOnly: boolean;
  /** The textures that are looked up with this sampler, other than in comparisons. */
  readonly textures: Set<Descriptor>;
  readonly isInteger: boolean;
  /** By the element and its part. */
  readonly bindings: Map<string, number>;
}

/** `readonly` on the variable, or on each member of its block. */
function isReadOnly({ qualifier, type }: Variable): boolean {
  const block = innermostElement(type);
  const isMarked = ({ memory }: Variable["qualifier"]): boolean => (memory & Memory.readonly) !== 0;
  return (
    isMarked(qualifier) ||
    (block.kind === "block" && block.members.every((member) => isMarked(member.qualifier)))
  );
}

/** Resources of different kinds are never one, whatever their numbers: HLSL's `t0` and `u0`, say. */
function kindOf(variable: Variable): string {
  const type = innermostElement(variable.type);
  if (type.kind === "image")
    return [type.form, type.scalar, type.dimension, type.arrayed, type.multisampled].join();
  return type.kind === "block"
    ? `${variable.qualifier.storage} ${isReadOnly(variable)}`
    : type.kind;
}

export const writes = ({ uses }: Descriptor): boolean => uses.has("written") || uses.has("atomic");

export class BindingPlan {
  private readonly descriptors = new Map<Variable, Descriptor>();
  private readonly all: Descriptor[] = [];
  private readonly groups = new Map<number, Slots>();

  /** All stages are added before any binding is asked for. */
  addStage(unit: Unit, { uses, pairs }: Usage): void {
    for (const variable of new Set([...unit.globals, ...uses.keys()])) {
      const { storage, layout } = variable.qualifier;
      if (!isResourceStorage(storage)) continue;
      if (layout.binding !== undefined) this.slots(layout.set ?? 0).reserve(layout.binding, 1);
      const used = uses.get(variable);
      if (used) this.enter(variable, unit, used);
    }
    for (const [texture, sampler] of pairs) this.of(sampler).textures.add(this.of(texture));
  }

  of(variable: Variable): Descriptor {
    const descriptor = this.descriptors.get(variable);
    if (!descriptor) throw new Unsupported(`way to bind '${variable.name}'`, variable.at);
    return descriptor;
  }

  /** `part` is "" for the first element itself. */
  binding({ group, declared, keepsBinding, bindings }: Descriptor, part: string): number {
    const own = part === "" && keepsBinding ? declared : undefined;
    const binding = bindings.get(part) ?? own ?? this.slots(group).allocate(0, 1);
    bindings.set(part, binding);
    return binding;
  }

  private slots(group: number): Slots {
    const slots = this.groups.get(group) ?? new Slots();
    this.groups.set(group, slots);
    return slots;
  }

  /** An earlier stage's resource of the same name, or at a binding that the stages share. */
  private find(variable: Variable, unit: Unit): Descriptor | undefined {
    const { set: group = 0, binding: declared } = variable.qualifier.layout;
    const [name, kind] = [linkName(variable), kindOf(variable)];
    const earlier = this.all.filter(
      (other) => other.group === group && !other.stages.has(unit.stage),
    );
    const isBuffer = variable.qualifier.storage === "buffer";
    const namesake = earlier.find(
      (other) => other.name === name && (isBuffer || other.kind === kind),
    );
    const isOwn =
      declared === undefined || hasFeature(unit, "stageBindings") || unit.modes.autoMapBindings;
    return (
      namesake ??
      earlier.find((other) => !isOwn && other.declared === declared && other.kind === kind)
    );
  }

  private create(variable: Variable): Descriptor {
    const { set: group = 0, binding: declared } = variable.qualifier.layout;
    const type = innermostElement(variable.type);
    const isTaken = this.all.some((other) => other.group === group && other.declared === declared);
    const descriptor: Descriptor = {
      group,
      declared,
      name: linkName(variable),
      kind: kindOf(variable),
      keepsBinding: !isTaken && (declared ?? Infinity) < DEFAULT_LIMITS.maxBindingsPerBindGroup,
      stages: new Set(),
      uses: new Set(),
      isReadOnly: true,
      textures: new Set(),
      isInteger: type.kind === "image" && (type.scalar === "int" || type.scalar === "uint"),
      bindings: new Map(),
    };
    this.all.push(descriptor);
    return descriptor;
  }

  private enter(variable: Variable, unit: Unit, uses: ReadonlySet<Use>): void {
    const own = this.find(variable, unit) ?? this.create(variable);
    own.isReadOnly &&= isReadOnly(variable);
    for (const use of uses) own.uses.add(use);
    const { binding } = variable.qualifier.layout;
    const isAlias = ({ stages, group, declared, kind }: Descriptor): boolean =>
      stages.has(unit.stage) &&
      group === own.group &&
      kind === own.kind &&
      declared === binding &&
      own.declared === binding;
    const alias =
      binding !== undefined &&
      this.all.find((other) => isAlias(other) && (writes(other) || writes(own)));
    if (alias)
      throw new Unsupported(
        `way to bind one resource twice if it is written, as '${alias.name}' and '${own.name}' would`,
        variable.at,
      );
    own.stages.add(unit.stage);
    this.descriptors.set(variable, own);
  }
}
