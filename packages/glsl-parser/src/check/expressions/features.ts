/** The versions and extensions that have each optional kind of expression. */
import { NEVER, type Availability } from "../../availability.js";

const GPU_SHADER5 = [
  "GL_ARB_gpu_shader5",
  "GL_NV_gpu_shader5",
  "GL_EXT_gpu_shader5",
  "GL_OES_gpu_shader5",
] as const;

export const INTEGER_OPERATORS: Availability = { desktop: 130, es: 300 };
export const MATRIX_FROM_MATRIX: Availability = { desktop: 120, es: 100 };
export const ARRAY_VALUES: Availability = {
  desktop: 120,
  es: 300,
  extensions: ["GL_3DL_array_objects"],
  esFloor: NEVER,
};
/** Initializer lists, swizzles of scalars and the length of a vector. */
export const PACK_420: Availability = {
  desktop: 420,
  extensions: ["GL_ARB_shading_language_420pack"],
  esFloor: NEVER,
};
export const DYNAMIC_RESOURCE_INDEX: Availability = {
  desktop: 400,
  es: 320,
  extensions: GPU_SHADER5,
};
export const DESKTOP: Availability = { desktop: 110 };
