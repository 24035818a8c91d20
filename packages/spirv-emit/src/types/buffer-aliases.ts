/**
 * HLSL keeps buffers in local variables, structures, parameters and results. Such an alias holds a
 * pointer to the buffer, which Vulkan does not allow: legalization replaces it with the buffer.
 */
import { type Qualifier, type StructType, type Type } from "@x/intermediate";
import { Op, StorageClass } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { type SpvType, typePointer } from "../module/index.js";
import { storageClassOf } from "../variables/storage-class.js";
import { lowerType } from "./lower.js";

export function isBufferAlias(context: Context, type: Type, { storage }: Qualifier): boolean {
  return (
    type.kind === "block" && context.isLegalized && storage !== "uniform" && storage !== "buffer"
  );
}

/** The members of a buffer have its storage and layout. */
export function lowerBufferAlias(context: Context, type: StructType): SpvType {
  const [{ qualifier }] = type.members;
  return typePointer(
    context,
    storageClassOf(context, type, qualifier),
    lowerType(context, type, qualifier),
  );
}

export function isAliasType({ opcode, storageClass }: SpvType): boolean {
  return opcode === Op.TypePointer && storageClass !== StorageClass.PhysicalStorageBuffer;
}
