/**
 * Buffer references. A block may refer to itself, so each pointer is declared forward, and
 * defined after the structure that first holds it.
 */
import type { ReferenceType, StructType } from "@x/intermediate";
import { Op, StorageClass } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { describeType, newId, type SpvType, typePointer, write } from "../module/index.js";
import { reserveId } from "../reserved-ids.js";
import { addStorageCapabilities } from "../variables/storage-class.js";
import { lowerType } from "./lower.js";

const DEFAULT_ALIGNMENT = 16;
const DEEPEST_COMPLETION = 64;

export function referenceAlignment({ qualifier }: ReferenceType): number {
  return qualifier.layout.bufferReferenceAlign ?? DEFAULT_ALIGNMENT;
}

/** A pointer that is declared but not defined, with the member that declared it. */
export interface ForwardReference {
  readonly type: ReferenceType;
  lowerMember: (() => void) | null;
}

/** Linked units each have their own object for a named block. */
function referenceKey({ block }: ReferenceType): string | StructType {
  return block.name || block;
}

export function lowerReference(context: Context, type: ReferenceType): SpvType {
  let pointer = context.references.get(referenceKey(type));
  if (pointer) return pointer;
  pointer = describeType(context, newId(context), Op.TypePointer);
  pointer.storageClass = StorageClass.PhysicalStorageBuffer;
  pointer.hasAddress = true;
  write(context.globals, Op.TypeForwardPointer, 0, pointer.id, [pointer.storageClass]);
  context.references.set(referenceKey(type), pointer);
  const first = context.forwardReferences.push({ type, lowerMember: null }) - 1;
  if (context.structNesting === 0) completeReferences(context, first);
  return pointer;
}

/** glslang lowers a member again once its pointer is defined, which gives an array a second id. */
export function lowerMember<Lowered>(context: Context, lower: () => Lowered): Lowered {
  const pending = context.forwardReferences.length;
  const lowered = lower();
  if (context.forwardReferences.length === pending + 1)
    context.forwardReferences[pending].lowerMember = lower;
  return lowered;
}

/** A block behind a reference shares no structure type with anything else. */
function lowerReferent(context: Context, { block, qualifier }: ReferenceType): SpvType {
  const { structs } = context;
  context.structs = new Map();
  const lowered = lowerType(context, block, qualifier);
  context.structs = structs;
  return lowered;
}

/** Defines the pointers that were declared from the `first` on, depth first. */
export function completeReferences(context: Context, first: number): void {
  const { forwardReferences } = context;
  // The rest of a long chain of blocks is left to a caller, so that the stack stays small.
  if (context.structNesting > DEEPEST_COMPLETION) return;
  while (forwardReferences.length > first) {
    for (const { type, lowerMember: again } of forwardReferences.splice(first)) {
      const pointer = context.references.get(referenceKey(type))!;
      const pointee = lowerReferent(context, type);
      typePointer(context, pointer.storageClass, pointee, pointer.id);
      addStorageCapabilities(context, pointer.storageClass, pointee, type.qualifier);
      reserveId("repeated member type", again?.());
    }
  }
}
