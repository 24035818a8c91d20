/** What can be settled about resources only once the whole shader is known. */
import {
  hasMembers,
  innermostElement,
  isRowMajor,
  memberOffsets,
  walkTree,
  withLayout,
  type Member,
  type StructType,
  type Type,
  type Variable,
} from "@x/intermediate";
import type { Context } from "./context.js";
import { rebind } from "./declarations/blocks.js";
import { isResource } from "./types/buffers.js";

/** Buffers of one type share it. It is named after the first of them that the code uses. */
export function nameBufferTypes({ unit }: Context): void {
  const unnamed = new Set<Type>();
  for (const { type, role } of unit.globals) {
    const element = innermostElement(type);
    if (element.kind === "block" && element.name === "" && role !== "anonymous")
      unnamed.add(element);
  }
  const nameAfter = ({ type, name }: Pick<Variable, "type" | "name">): void => {
    const element = innermostElement(type);
    if (unnamed.delete(element)) Object.assign(element, { name } satisfies Partial<StructType>);
  };
  for (const item of unit.items) {
    if (item.kind === "function")
      for (const { type } of item.signature.parameters) nameAfter({ type, name: "" });
  }
  for (const item of unit.items) {
    walkTree(item, (node) => {
      if (node.kind === "symbol") nameAfter(node.variable);
      return unnamed.size > 0;
    });
  }
  unit.globals.forEach(nameAfter);
}

/** Vulkan has no use for a constant buffer that holds nothing but resources, or nothing. */
export function dropEmptyBlocks({ unit }: Context): void {
  unit.globals = unit.globals.filter(
    ({ type, role }) => !(role === "anonymous" && hasMembers(type) && type.members.length === 0),
  );
}

/** In DXC's `$Globals`, what has no `register(c...)` goes after all that has one. */
export function placeLooseGlobals({ uniforms: { globalBlock } }: Context): void {
  if (!globalBlock || !hasMembers(globalBlock.type)) return;
  const { type, qualifier } = globalBlock;
  const isLoose = (member: Member) => member.qualifier.layout.offset === undefined;
  if (type.members.every(isLoose)) return;
  const members = type.members.toSorted((a, b) => Number(isLoose(a)) - Number(isLoose(b)));
  const offsets = memberOffsets(
    { ...type, members },
    qualifier.layout.packing ?? "std140",
    isRowMajor(qualifier, false),
  );
  for (const [i, member] of members.entries())
    member.qualifier = withLayout(member.qualifier, { offset: offsets[i] });
}

function needsBinding({ type, qualifier: { storage, layout } }: Variable): boolean {
  const isDescriptor =
    (storage === "uniform" || storage === "buffer") && isResource(innermostElement(type));
  return isDescriptor && !layout.pushConstant && !layout.shaderRecord;
}

/** They come after all other resources, in this order. */
const HEAPS = ["ResourceDescriptorHeap", "SamplerDescriptorHeap", "ResourceDescriptorHeap@count"];

/** As DXC does: in order of declaration, each takes the lowest free binding of its set. */
export function assignImplicitBindings(context: Context): void {
  const resources = context.unit.globals.filter(needsBinding);
  const taken = new Set<string>();
  for (const { layout } of resources.map(({ qualifier }) => qualifier))
    taken.add(`${layout.set ?? 0},${layout.binding}`);
  // DXC makes the counter of an RWStructuredBuffer when it is first used, after all else.
  const late = new Set<Variable>();
  for (const [buffer, { variable }] of context.counters) {
    if (!/^(Append|Consume)/.test(context.objects.get(innermostElement(buffer.type))?.name ?? ""))
      late.add(variable);
  }
  const next = new Map<number, number>();
  // The arrays through which a descriptor heap is seen have its name, and share a binding.
  const heaps = new Map<string, number>();
  const rank = (variable: Variable) =>
    2 * (HEAPS.indexOf(variable.name) + 1) || Number(late.has(variable));
  for (const variable of resources.sort((a, b) => rank(a) - rank(b))) {
    const { set = 0, binding: given = heaps.get(variable.name) } = variable.qualifier.layout;
    let binding = given ?? next.get(set) ?? 0;
    if (given === undefined) {
      while (taken.has(`${set},${binding}`)) binding++;
      next.set(set, binding + 1);
    }
    if (HEAPS.includes(variable.name)) heaps.set(variable.name, binding);
    rebind(variable, binding, set);
  }
}
