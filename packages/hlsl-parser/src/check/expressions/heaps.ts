/**
 * `ResourceDescriptorHeap[i]` and `SamplerDescriptorHeap[i]`. An element has no type until it is
 * converted; each type then gets an unbounded array, and a heap's arrays share one binding.
 */
import {
  arrayType,
  changeQualifier,
  constructNode,
  createVariable,
  hasMembers,
  innermostElement,
  isOpaque,
  Memory,
  structType,
  symbolNode,
  TEMPORARY,
  withLayout,
  withStorage,
  type Expression,
  type Qualifier,
  type Type,
  type Variable,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { attachCounter } from "../counters.js";
import { createTraits } from "../declarations/traits.js";
import { blockQualifier } from "../types/buffers.js";
import { formatOf } from "../types/textures.js";
import { elementOf, toResourceIndex } from "./access.js";
import { convertImplicitly } from "./conversions.js";
import { untypedHeapElement } from "./messages.js";
import { isInvalid, type Site } from "./site.js";

export const HEAPS: readonly string[] = ["ResourceDescriptorHeap", "SamplerDescriptorHeap"];

export function heapElement(site: Site, heap: string, written: Expression): Expression {
  const index = toResourceIndex(site, written);
  if (isInvalid(index)) return index;
  const element = constructNode(structType("block", heap, [], site.at), [index], site.at);
  site.context.expressions.untypedHeapElements.add(element);
  return element;
}

export function reportUntypedHeapElements({ expressions, log }: Context): void {
  if (log.errorCount > 0) return;
  for (const { at } of expressions.untypedHeapElements) log.report(untypedHeapElement, at);
}

export function isHeapElement(context: Context, from: Type, to: Type): boolean {
  if (from.kind !== "block" || !HEAPS.includes(from.name)) return false;
  const isBuffer = to.kind === "block" && context.objects.has(to);
  return isOpaque(to) || isBuffer || context.expressions.copiedBuffers.has(to);
}

function heapQualifier(context: Context, type: Type): Qualifier {
  const object = context.objects.get(type);
  const uniform = withStorage(TEMPORARY, "uniform");
  if (type.kind === "image" && (type.form === "image" || type.dimension === "Buffer")) {
    return withLayout(uniform, { format: formatOf(context, type) });
  }
  if (type.kind !== "block" || !object) return uniform;
  if (object.kind === "constantBuffer") return blockQualifier(context, "constant");
  return blockQualifier(context, "writable" in object && object.writable ? "writable" : "readOnly");
}

/** The array through which a heap is seen to hold one type. */
function heapArray({ context, at }: Site, heap: string, type: Type): Variable {
  const known = context.expressions.heapArrays.find(
    (array) => array.name === heap && innermostElement(array.type) === type,
  );
  if (known) return known;
  const elements = arrayType(type, 0);
  elements.runtimeSized = true;
  const array = createVariable(heap, elements, heapQualifier(context, type), "none", at);
  context.expressions.heapArrays.push(array);
  context.unit.globals.push(array);
  attachCounter(context, array, createTraits());
  return array;
}

export function readHeap(site: Site, element: Expression, type: Type): Expression {
  if (element.kind !== "construct" || !hasMembers(element.type)) return element;
  site.context.expressions.untypedHeapElements.delete(element);
  const { context, at, where } = site;
  const held = context.expressions.copiedBuffers.get(type) ?? type;
  const heap = heapArray(site, element.type.name, held);
  const resource = elementOf(context, symbolNode(heap, at), element.args[0], at);
  return convertImplicitly(context, resource, type, where);
}

/** An element of a heap is as coherent as any variable, parameter or field that could hold it. */
export function spreadCoherence({ expressions: { heapArrays, coherentTypes } }: Context): void {
  for (const array of heapArrays) {
    if (!coherentTypes.has(innermostElement(array.type))) continue;
    array.qualifier = changeQualifier(array.qualifier, {
      memory: array.qualifier.memory | Memory.coherent,
    });
  }
}
