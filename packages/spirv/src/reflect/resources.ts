/** The variables that are bound through descriptors. */
import { Decoration, Op, StorageClass } from "../generated/enums.js";
import { decorationOf, integerOf, nameOf } from "./declarations.js";
import type { DescriptorType, ReflectedResource } from "./reflection.js";
import { sizeOf, typeOf, type TypeTable } from "./types.js";

export interface GlobalVariable {
  readonly id: number;
  readonly storageClass: number;
  /** The id of the type that it points to. */
  readonly type: number;
}

const OPAQUE_DESCRIPTORS = new Map<number | undefined, DescriptorType>([
  [Op.TypeSampler, "sampler"],
  [Op.TypeAccelerationStructureKHR, "acceleration-structure"],
  [Op.TypeTensorARM, "tensor"],
]);

/** The `Sampled` operand of an image that is read and written without a sampler. */
const STORAGE_IMAGE = 2;

function descriptorType(
  table: TypeTable,
  id: number,
  storageClass: number,
): DescriptorType | undefined {
  const definition = table.definitions.get(id);
  const type = typeOf(table, id);
  if (storageClass === StorageClass.StorageBuffer) return "storage-buffer";
  if (storageClass === StorageClass.Uniform) {
    return decorationOf(table, id, Decoration.BufferBlock) === undefined
      ? "uniform-buffer"
      : "storage-buffer";
  }
  if (storageClass !== StorageClass.UniformConstant) return undefined;
  if (type.kind !== "image") return OPAQUE_DESCRIPTORS.get(definition?.opcode);
  const isStorage = definition?.operands[5] === STORAGE_IMAGE;
  if (type.dimension === "SubpassData") return "input-attachment";
  if (type.dimension === "Buffer")
    return isStorage ? "storage-texel-buffer" : "uniform-texel-buffer";
  if (definition?.opcode === Op.TypeSampledImage) return "combined-image-sampler";
  return isStorage ? "storage-image" : "sampled-image";
}

/** A buffer is read-only when the variable is, or when all of its members are. */
function accessOf(table: TypeTable, variable: number, typeId: number): ReflectedResource["access"] {
  const type = typeOf(table, typeId);
  const members = type.kind === "struct" ? type.members : [];
  const has = (decoration: number): boolean =>
    decorationOf(table, variable, decoration) !== undefined ||
    (members.length > 0 &&
      members.every((_, i) => decorationOf(table, typeId, decoration, i) !== undefined));
  return has(Decoration.NonWritable)
    ? "read"
    : has(Decoration.NonReadable)
      ? "write"
      : "read-write";
}

function stripArrays(table: TypeTable, id: number): { id: number; count: number | null } {
  let count: number | null = 1;
  // The types were read in order, so an element that is known as an array came earlier.
  for (let type = typeOf(table, id); type.kind === "array"; type = type.element) {
    const [element, length] = table.definitions.get(id)?.operands ?? [];
    const size = integerOf(table, length);
    count = count === null || size === null ? null : count * size;
    id = element;
  }
  return { id, count };
}

export function resourceOf(table: TypeTable, variable: GlobalVariable): ReflectedResource | null {
  const { id, count } = stripArrays(table, variable.type);
  const kind = descriptorType(table, id, variable.storageClass);
  if (!kind) return null;
  const type = typeOf(table, id);
  return {
    name: nameOf(table, variable.id) || nameOf(table, id),
    set: decorationOf(table, variable.id, Decoration.DescriptorSet) ?? 0,
    binding: decorationOf(table, variable.id, Decoration.Binding) ?? 0,
    descriptorType: kind,
    count,
    type,
    size: type.kind === "struct" ? sizeOf({ type }) : undefined,
    access: kind.startsWith("storage") ? accessOf(table, variable.id, id) : undefined,
    inputAttachmentIndex: decorationOf(table, variable.id, Decoration.InputAttachmentIndex),
  };
}
