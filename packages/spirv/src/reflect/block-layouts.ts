/** The blocks of a module whose layout not every Vulkan device takes. */
import { Decoration, Op, StorageClass } from "../generated/enums.js";
import { decorationOf, nameOf, readDeclarations, type Declarations } from "./declarations.js";
import { layoutFeatureOf } from "./layout-features.js";
import type { BlockLayout } from "./reflection.js";

const ARRAYS: readonly (number | undefined)[] = [Op.TypeArray, Op.TypeRuntimeArray];

export function blockLayoutsOf(table: Declarations): BlockLayout[] {
  const found = new Map<number, BlockLayout>();
  for (const { opcode, operands } of table.definitions.values()) {
    if (opcode !== Op.TypePointer) continue;
    const storageClass = operands[0];
    let id = operands[1];
    while (ARRAYS.includes(table.definitions.get(id)?.opcode))
      id = table.definitions.get(id)!.operands[0];
    const isBlock = decorationOf(table, id, Decoration.Block) !== undefined;
    if (!isBlock && decorationOf(table, id, Decoration.BufferBlock) === undefined) continue;
    if (decorationOf(table, id, Decoration.Offset, 0) === undefined) continue;
    if (storageClass === StorageClass.Output || storageClass === StorageClass.Input) continue;
    const feature = layoutFeatureOf(table, id, isBlock && storageClass === StorageClass.Uniform);
    const isShared = feature === "scalarBlockLayout" && storageClass === StorageClass.Workgroup;
    if (feature)
      found.set(id, {
        block: nameOf(table, id),
        feature: isShared ? "workgroupMemoryExplicitLayoutScalarBlockLayout" : feature,
      });
  }
  return [...found.values()];
}

/** `Reflection.layoutFeatures`, for which only the declarations are read. */
export function layoutFeatures(words: Uint32Array): BlockLayout[] {
  return blockLayoutsOf(readDeclarations(words));
}
