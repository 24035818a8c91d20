/**
 * Buffer references. A block may refer to itself, so each pointer is declared forward, and
 * defined once no structure is half written.
 */
import type { ReferenceType } from "@x/intermediate/internal";
import { Op, StorageClass } from "@x/spirv/internal";
import type { Context } from "../context.js";
import { describeType, newId, type SpvType, typePointer, write } from "../module/index.js";
import { addStorageCapabilities } from "../variables/storage-class.js";
import { lowerType } from "./lower.js";

const DEFAULT_ALIGNMENT = 16;

export function referenceAlignment({ qualifier }: ReferenceType): number {
  return qualifier.layout.bufferReferenceAlign ?? DEFAULT_ALIGNMENT;
}

export function lowerReference(context: Context, type: ReferenceType): SpvType {
  let pointer = context.references.get(type.block.name);
  if (pointer) return pointer;
  pointer = describeType(context, newId(context), Op.TypePointer);
  pointer.storageClass = StorageClass.PhysicalStorageBuffer;
  write(context.globals, Op.TypeForwardPointer, 0, pointer.id, [pointer.storageClass]);
  context.references.set(type.block.name, pointer);
  context.forwardReferences.push(type);
  if (context.structNesting === 0) completeReferences(context);
  return pointer;
}

/** Defines the pointers that are only declared, depth first. */
export function completeReferences(context: Context): void {
  if (context.forwardReferences.length === 0) return;
  for (const { block, qualifier } of context.forwardReferences.splice(0)) {
    const pointer = context.references.get(block.name)!;
    const pointee = lowerType(context, block, qualifier);
    typePointer(context, pointer.storageClass, pointee, pointer.id);
    addStorageCapabilities(context, pointer.storageClass, pointee, qualifier);
  }
}
