/** The size of a type, for the limits. */
import { hasMembers, isNumeric, type Type } from "@x/intermediate";

interface Measure {
  readonly depth: number;
  /** An empty structure counts as one, since an array of them still takes work to copy. */
  readonly components: number;
  /** Whether it holds nothing but empty structures. */
  readonly isEmpty: boolean;
  /** Whether it holds nothing but numbers. */
  readonly isPlain: boolean;
}

const LEAF: Measure = { depth: 0, components: 1, isEmpty: false, isPlain: false };
const measures = new WeakMap<Type, Measure>();

/** Remembered, because a chain of structures that each hold two of the last is exponential. */
export function measure(type: Type): Measure {
  if (isNumeric(type))
    return { depth: 0, components: type.rows * type.columns, isEmpty: false, isPlain: true };
  if (type.kind !== "array" && !hasMembers(type)) return LEAF;
  let known = measures.get(type);
  if (known) return known;
  const parts = type.kind === "array" ? [type.element] : type.members.map((member) => member.type);
  let depth = 0;
  let components = 0;
  for (const part of parts.map(measure)) {
    depth = Math.max(depth, part.depth);
    components += Math.max(part.components, 1);
  }
  known = {
    depth: depth + 1,
    components: components * ((type.kind === "array" && type.size) || 1),
    isEmpty: parts.every((part) => measure(part).isEmpty),
    isPlain: type.kind !== "block" && parts.every((part) => measure(part).isPlain),
  };
  measures.set(type, known);
  return known;
}
