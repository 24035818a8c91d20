/** The size of a type, for the limits. */
import {
  hasMembers,
  isNumeric,
  type ArrayType,
  type Member,
  type StructType,
  type Type,
} from "@x/intermediate";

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

/** A structure of up to so many numbers is sooner measured again than remembered. */
const FEW_MEMBERS = 16;

function measureParts(type: ArrayType | StructType): Measure {
  const count = type.kind === "array" ? 1 : type.members.length;
  let depth = 0;
  let components = 0;
  let isEmpty = true;
  let isPlain = type.kind !== "block";
  for (let i = 0; i < count; i++) {
    const part = measure(type.kind === "array" ? type.element : type.members[i].type);
    depth = Math.max(depth, part.depth);
    components += Math.max(part.components, 1);
    isEmpty &&= part.isEmpty;
    isPlain &&= part.isPlain;
  }
  if (type.kind === "array") components *= type.size || 1;
  return { depth: depth + 1, components, isEmpty, isPlain };
}

const isNumber = ({ type }: Member): boolean => isNumeric(type);

/** Remembered, because a chain of structures that each hold two of the last is exponential. */
export function measure(type: Type): Measure {
  if (isNumeric(type))
    return { depth: 0, components: type.rows * type.columns, isEmpty: false, isPlain: true };
  if (type.kind === "array") return measureParts(type);
  if (!hasMembers(type)) return LEAF;
  if (type.members.length <= FEW_MEMBERS && type.members.every(isNumber)) return measureParts(type);
  let known = measures.get(type);
  if (!known) measures.set(type, (known = measureParts(type)));
  return known;
}
