/** Types as a GLSL author writes them. */
import { innermostElement } from "./query.js";
import type { ScalarKind } from "./scalar.js";
import type { ImageType, NumericType, ParameterizedType, Type, TypeFamily } from "./type.js";

const CORE_PREFIXES: Partial<Record<ScalarKind, string>> = {
  bool: "b",
  int: "i",
  uint: "u",
  float: "",
  double: "d",
};

const IMAGE_STEMS = {
  combined: "sampler",
  texture: "texture",
  image: "image",
  subpass: "subpassInput",
  attachment: "attachmentEXT",
};

const FAMILY_NAMES: Partial<Record<TypeFamily, string>> = {
  coopmatKHR: "coopmat",
  longVector: "vector",
};

const KIND_NAMES: Partial<Record<Type["kind"], string>> = {
  atomicCounter: "atomic_uint",
  accelerationStructure: "accelerationStructureEXT",
  rayQuery: "rayQueryEXT",
  spirv: "spirv_type",
};

export function spellScalar(kind: ScalarKind): string {
  return kind in CORE_PREFIXES ? kind : `${kind}_t`;
}

/** What stands before `vec` or `mat`: a sized type shortens its word, as in `u16` and `bf16`. */
function prefixOf(kind: ScalarKind): string {
  return CORE_PREFIXES[kind] ?? kind.replace(/^(u)int|^(i)nt|(f)loat/, "$1$2$3");
}

function spellNumeric({ kind, scalar, rows, columns }: NumericType): string {
  if (kind === "scalar") return spellScalar(scalar);
  if (kind === "vector") return `${prefixOf(scalar)}vec${rows}`;
  return `${prefixOf(scalar)}mat${columns}${rows === columns ? "" : `x${rows}`}`;
}

function spellImage(type: ImageType): string {
  if (type.external === "yuv") return "__samplerExternal2DY2YEXT";
  if (type.external === "oes") return "samplerExternalOES";
  const hasDimension = type.form !== "subpass" && type.form !== "attachment";
  return (
    prefixOf(type.scalar) +
    IMAGE_STEMS[type.form] +
    (hasDimension ? type.dimension.replace("Rect", "2DRect") : "") +
    (type.multisampled ? "MS" : "") +
    (type.arrayed ? "Array" : "") +
    (type.shadow ? "Shadow" : "")
  );
}

function spellParameterized({ family, scalar, parameters }: ParameterizedType): string {
  const values = parameters.map((parameter) => parameter.value);
  const written = scalar ? [spellScalar(scalar), ...values] : values;
  return `${FAMILY_NAMES[family] ?? family}<${written.join(", ")}>`;
}

export function spellType(type: Type): string {
  switch (type.kind) {
    case "scalar":
    case "vector":
    case "matrix":
      return spellNumeric(type);
    case "array": {
      let text = spellType(innermostElement(type));
      for (let array: Type = type; array.kind === "array"; array = array.element) {
        text += `[${array.size || ""}]`;
      }
      return text;
    }
    case "struct":
    case "block":
      return type.name || type.kind;
    case "reference":
      return type.block.name;
    case "image":
      return spellImage(type);
    case "parameterized":
      return spellParameterized(type);
    default:
      return KIND_NAMES[type.kind] ?? type.kind;
  }
}
