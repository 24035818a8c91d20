import { innermostElement, changeQualifier, type Qualifier, type Type } from "@x/intermediate";
import { isHeap } from "./storage.js";

export function isSampler(type: Type): boolean {
  const { kind } = innermostElement(type);
  return kind === "sampler" || kind === "samplerShadow";
}

/** A variable in a heap is a view of one of two built-in variables. */
export function withHeap(qualifier: Qualifier, type: Type): Qualifier {
  const { storage, layout } = qualifier;
  if (!layout.descriptorHeap && !isHeap(storage)) return qualifier;
  const holdsSamplers = storage === "samplerHeap" || isSampler(type);
  return changeQualifier(qualifier, {
    builtIn: holdsSamplers ? "SamplerHeapEXT" : "ResourceHeapEXT",
  });
}
