/** Descriptor sets and bindings by DXC's rules, which its SPIR-V.rst gives. */
import {
  elementCount,
  Flag,
  innermostElement,
  Memory,
  Slots,
  withFlags,
  type Variable,
} from "@x/intermediate";
import type { Context } from "./context.js";
import { rebind } from "./declarations/blocks.js";
import { outOfRange, unmappedResource } from "./messages.js";
import { shownName } from "./module-names.js";
import type { Descriptor, DxcOptions, RegisterMapping, RegisterType } from "./options.js";
import { isResource } from "./types/buffers.js";

/** In the order in which they are bound, after all other resources. */
const HEAPS = new Map<string, "resourceHeapBinding" | "samplerHeapBinding" | "counterHeapBinding">([
  ["ResourceDescriptorHeap", "resourceHeapBinding"],
  ["SamplerDescriptorHeap", "samplerHeapBinding"],
  ["ResourceDescriptorHeap@count", "counterHeapBinding"],
]);

const MAX_BINDING = 2 ** 31 - 1;

/** An array may be as long as a heap, and only its first bindings can be in anyone's way. */
const MOST_RESERVED = 2 ** 16;

function shiftOf({ registerShifts = [] }: DxcOptions, type: string, space: number): number {
  const shifts = registerShifts.filter((shift) => shift.type === type);
  const own = shifts.findLast((shift) => shift.space === space);
  return (own ?? shifts.findLast((shift) => shift.space === undefined))?.shift ?? 0;
}

/** Where `register(<type><number>, space)` is bound. Null if the options' map lacks it. */
export function descriptorOfRegister(
  options: DxcOptions,
  type: string,
  number: number,
  space = options.autoBindingSpace ?? 0,
): Descriptor | null {
  if (!options.registerMap) return { binding: number + shiftOf(options, type, space), set: space };
  const fits = (entry: RegisterMapping) =>
    entry.register === type + number && entry.space === space;
  return options.registerMap.findLast(fits) ?? null;
}

function registerTypeOf({ type, qualifier }: Variable): RegisterType {
  const element = innermostElement(type);
  if (element.kind === "sampler" || element.kind === "samplerShadow") return "s";
  if (element.kind !== "block")
    return element.kind === "image" && element.form === "image" ? "u" : "t";
  if (qualifier.storage === "uniform") return "b";
  return qualifier.memory & Memory.readonly ? "t" : "u";
}

function needsBinding({ type, qualifier: { storage, layout } }: Variable): boolean {
  const isDescriptor =
    (storage === "uniform" || storage === "buffer") && isResource(innermostElement(type));
  return isDescriptor && !layout.pushConstant && !layout.shaderRecord;
}

/** For each resource that is a part of a structure or an array, all the resources of that whole. */
function wholesOf({ flattened }: Context): Map<Variable, Variable[]> {
  const wholes = new Map<Variable, Variable[]>();
  const leavesOf = (variable: Variable): Variable[] =>
    flattened
      .get(variable)
      ?.flatMap((part) => (part.kind === "variable" ? leavesOf(part.variable) : [])) ?? [variable];
  // A whole comes after its parts.
  for (const whole of flattened.keys()) {
    const leaves = leavesOf(whole).filter(needsBinding);
    for (const leaf of leaves) wholes.set(leaf, leaves);
  }
  return wholes;
}

/** In DXC's order, where the counter of an RWStructuredBuffer is made only when it is used. */
function inBindingOrder({ unit, counters, objects }: Context): Variable[] {
  const late = new Set<Variable>();
  for (const [buffer, { variable }] of counters) {
    if (!/^(Append|Consume)/.test(objects.get(innermostElement(buffer.type))?.name ?? ""))
      late.add(variable);
  }
  const heaps = [...HEAPS.keys()];
  const rank = (variable: Variable) =>
    2 * (heaps.indexOf(variable.name) + 1) || Number(late.has(variable));
  return unit.globals.filter(needsBinding).sort((a, b) => rank(a) - rank(b));
}

function descriptorFromOptions(
  { options, uniforms }: Context,
  variable: Variable,
): Descriptor | undefined {
  const option = variable === uniforms.globalBlock ? "globalsBinding" : HEAPS.get(variable.name);
  return option && options[option];
}

/** What has no binding yet takes, in order of declaration, the lowest free ones of its set. */
export function assignBindings(context: Context): void {
  const { options, log } = context;
  const resources = inBindingOrder(context);
  const wholes = wholesOf(context);
  // One structure of resources makes DXC count the elements of every array.
  const countsElements = options.bindingPerElement || wholes.size > 0;
  const countOf = ({ type }: Variable) =>
    countsElements ? Math.min(elementCount(type) || 1, MOST_RESERVED) : 1;
  const setOf = ({ qualifier }: Variable) => qualifier.layout.set ?? options.autoBindingSpace ?? 0;
  const sets = new Map<number, Slots>();
  const slotsOf = (set: number) => sets.get(set) ?? sets.set(set, new Slots()).get(set)!;

  for (const variable of resources) {
    const { binding = variable.qualifier.layout.binding, set = setOf(variable) } =
      descriptorFromOptions(context, variable) ?? {};
    if (binding === undefined) continue;
    if (binding < 0 || binding > MAX_BINDING)
      log.report(outOfRange, variable.at, `the binding of '${variable.name}'`, 0, MAX_BINDING);
    rebind(variable, slotsOf(set).reserve(binding, countOf(variable)), set);
  }
  for (const variable of resources) {
    if (variable.qualifier.layout.binding === undefined)
      variable.qualifier = withFlags(variable.qualifier, Flag.chosenBinding);
  }
  for (const variable of resources) {
    if (variable.qualifier.layout.binding !== undefined) continue;
    if (options.registerMap) log.report(unmappedResource, variable.at, shownName(variable));
    const set = setOf(variable);
    const isShifted = options.autoShiftBindings && variable.role !== "counter";
    const base = isShifted ? Math.max(shiftOf(options, registerTypeOf(variable), set), 0) : 0;
    const parts = wholes.get(variable) ?? [variable];
    let binding = slotsOf(set).allocate(
      base,
      parts.reduce((sum, part) => sum + countOf(part), 0),
    );
    // The arrays through which a descriptor heap is seen have its name, and share a binding.
    if (HEAPS.has(variable.name)) {
      for (const view of resources) if (view.name === variable.name) rebind(view, binding, set);
    }
    for (const part of parts) {
      rebind(part, binding, set);
      binding += countOf(part);
    }
  }
}
