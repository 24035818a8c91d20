/** The storage extensions let a shader hold 8- and 16-bit values without computing with them. */
import type { Where } from "@x/diagnostics";
import { containsType, isNumeric, type Type } from "@x/intermediate";
import type { Extension } from "../../extensions.js";
import { isAnyExtensionOn, requireExtension } from "../availability.js";
import type { Context } from "../context.js";

type ExplicitType = `int${8 | 16 | 32 | 64}` | `float${16 | 32 | 64}`;

export function explicitType(name: ExplicitType): Extension[] {
  return [
    `GL_EXT_shader_explicit_arithmetic_types_${name}`,
    "GL_EXT_shader_explicit_arithmetic_types",
  ];
}

const INT8: readonly Extension[] = [...explicitType("int8"), "GL_NV_gpu_shader5"];
const INT16: readonly Extension[] = [
  ...explicitType("int16"),
  "GL_AMD_gpu_shader_int16",
  "GL_NV_gpu_shader5",
];
const FLOAT16: readonly Extension[] = [
  ...explicitType("float16"),
  "GL_AMD_gpu_shader_half_float",
  "GL_NV_gpu_shader5",
];

export const ARITHMETIC_EXTENSIONS = {
  int8: INT8,
  uint8: INT8,
  int16: INT16,
  uint16: INT16,
  float16: FLOAT16,
};

export const STORAGE_EXTENSIONS = {
  int8: "GL_EXT_shader_8bit_storage",
  uint8: "GL_EXT_shader_8bit_storage",
  int16: "GL_EXT_shader_16bit_storage",
  uint16: "GL_EXT_shader_16bit_storage",
  float16: "GL_EXT_shader_16bit_storage",
} as const;

type SmallKind = keyof typeof STORAGE_EXTENSIONS;

const SMALL_KINDS: readonly SmallKind[] = ["float16", "int16", "uint16", "int8", "uint8"];

/** The first kind in the type that the shader may store, but not compute with. */
export function storageOnlyKind(context: Context, type: Type): SmallKind | undefined {
  return context.storesSmallTypes ? findStorageOnly(context, type) : undefined;
}

function findStorageOnly(context: Context, type: Type): SmallKind | undefined {
  return SMALL_KINDS.find(
    (kind) =>
      !isAnyExtensionOn(context, ARITHMETIC_EXTENSIONS[kind]) &&
      containsType(type, (part) => isNumeric(part) && part.scalar === kind),
  );
}

/** Reports `what` if the type holds a kind that the shader may only store. */
export function requireArithmetic(
  context: Context,
  type: Type,
  what: string,
  where: Where,
): boolean {
  const kind = context.storesSmallTypes && findStorageOnly(context, type);
  if (!kind) return true;
  return requireExtension(context, ARITHMETIC_EXTENSIONS[kind], `${what} with ${kind}_t`, where);
}
