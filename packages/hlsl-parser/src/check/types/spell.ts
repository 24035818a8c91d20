/** Types as an author of HLSL writes them, and keys that tell them apart. */
import {
  isNumeric,
  scalarOrVectorType,
  type ImageType,
  type NumericType,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import type { Context } from "../context.js";

const SIMPLE_NAMES: Partial<Record<Type["kind"], string>> = {
  sampler: "SamplerState",
  samplerShadow: "SamplerComparisonState",
  accelerationStructure: "RaytracingAccelerationStructure",
};

function spellScalar(kind: ScalarKind): string {
  return /\d$/.test(kind) ? `${kind}_t` : kind;
}

function spellNumeric({ kind, scalar, rows, columns }: NumericType): string {
  const shape = kind === "matrix" ? `${columns}x${rows}` : kind === "vector" ? rows : "";
  return spellScalar(scalar) + shape;
}

/** Without its texel type: `RWTexture2DArray`. */
export function imageName({ form, dimension, multisampled, arrayed }: ImageType): string {
  const samples = multisampled ? "MS" : "";
  if (form === "combined") return `sampler${dimension.toUpperCase()}`;
  if (form === "subpass") return `SubpassInput${samples}`;
  const shape = dimension === "Buffer" ? dimension : `Texture${dimension}`;
  return `${form === "image" ? "RW" : ""}${shape}${samples}${arrayed ? "Array" : ""}`;
}

export function spellType(context: Context, type: Type): string {
  const object = context.objects.get(type);
  if (object?.kind === "byteAddressBuffer" || object?.kind === "rayQuery") return object.name;
  if (object) return `${object.name}<${spellType(context, object.element)}>`;
  if (isNumeric(type)) return spellNumeric(type);
  switch (type.kind) {
    case "array": {
      let sizes = "";
      for (; type.kind === "array"; type = type.element) sizes += `[${type.size || ""}]`;
      return spellType(context, type) + sizes;
    }
    case "struct":
    case "block":
      return type.name || "struct";
    case "image": {
      const texel = spellNumeric(scalarOrVectorType(type.scalar, type.components));
      return type.form === "combined" ? imageName(type) : `${imageName(type)}<${texel}>`;
    }
    default:
      return SIMPLE_NAMES[type.kind] ?? type.kind;
  }
}

/** Equal exactly for the same type. Two structures may share a name, so spellings will not do. */
export function typeKey(context: Context, type: Type): string {
  if (type.kind === "array") return `${typeKey(context, type.element)}[${type.size}]`;
  const plain = context.structs.get(type)?.type ?? type;
  const { typeKeys } = context;
  let key = typeKeys.get(plain);
  if (!key) typeKeys.set(plain, (key = `#${typeKeys.size}`));
  return key;
}
