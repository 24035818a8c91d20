/** The blocks of a module whose layout not every Vulkan device takes. */
import { Decoration, Op, StorageClass } from "../generated/enums.js";
import { splitInstructions } from "../read.js";
import { HEADER_WORDS } from "../words.js";
import { decorationOf, readDeclarations } from "./declarations.js";
import { layoutFeatureOf } from "./layout-features.js";
import type { BlockLayout } from "./reflection.js";
import { readTypes, typeOf, type TypeTable } from "./types.js";

export function blockLayoutsOf(table: TypeTable): BlockLayout[] {
  const found = new Map<number, BlockLayout>();
  for (const { opcode, operands } of table.definitions.values()) {
    if (opcode !== Op.TypePointer) continue;
    const [storageClass] = operands;
    let id = operands[1];
    while (typeOf(table, id).kind === "array") id = table.definitions.get(id)!.operands[0];
    const type = typeOf(table, id);
    const isBlock = decorationOf(table, id, Decoration.Block) !== undefined;
    if (!isBlock && decorationOf(table, id, Decoration.BufferBlock) === undefined) continue;
    if (type.kind !== "struct" || decorationOf(table, id, Decoration.Offset, 0) === undefined)
      continue;
    if (storageClass === StorageClass.Output || storageClass === StorageClass.Input) continue;
    const feature = layoutFeatureOf(type, isBlock && storageClass === StorageClass.Uniform);
    const isShared = feature === "scalarBlockLayout" && storageClass === StorageClass.Workgroup;
    if (feature)
      found.set(id, {
        block: type.name,
        feature: isShared ? "workgroupMemoryExplicitLayoutScalarBlockLayout" : feature,
      });
  }
  return [...found.values()];
}

/** `Reflection.layoutFeatures`, for which only the declarations are read. */
export function layoutFeatures(words: Uint32Array): BlockLayout[] {
  let end = HEADER_WORDS;
  while (words[end] >>> 16 > 0 && (words[end] & 0xffff) !== Op.Function) end += words[end] >>> 16;
  const { module } = splitInstructions(words.subarray(0, end));
  if (!module) return [];
  return blockLayoutsOf(readTypes(readDeclarations(module), () => ""));
}
