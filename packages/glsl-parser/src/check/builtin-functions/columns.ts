/** Values that the rows of several families share. */
import type { ScalarKind, Stage } from "@x/intermediate";
import { NEVER, type Availability } from "../../availability.js";
import type { Extension } from "../../extensions.js";

type Kinds = readonly ScalarKind[];

export const FLOAT: Kinds = ["float"];
export const FLOATS: Kinds = ["float", "double", "float16"];
export const INTS_32: Kinds = ["int", "uint"];
export const SIZED_INTS: Kinds = ["int64", "uint64", "int16", "uint16", "int8", "uint8"];
export const INTS: Kinds = ["int", "uint", "int64", "uint64", "int16", "uint16", "int8", "uint8"];

export const FRAGMENT: readonly Stage[] = ["fragment"];
export const WORKGROUP_STAGES: readonly Stage[] = ["compute", "task", "mesh"];
/** The stages that can have derivatives, which an implicit level of detail needs. */
export const DERIVATIVE_STAGES: readonly Stage[] = ["fragment", "compute", "task", "mesh"];

export const GPU_SHADER5: readonly Extension[] = ["GL_ARB_gpu_shader5", "GL_NV_gpu_shader5"];
export const ES_GPU_SHADER5: readonly Extension[] = ["GL_EXT_gpu_shader5", "GL_OES_gpu_shader5"];

/** What exists through an extension only, from these versions on. */
export function extension(name: Extension, desktopFloor: number, esFloor = NEVER): Availability {
  return { extensions: [name], desktopFloor, esFloor };
}

/** What desktop GLSL has had since `desktop`, and through extensions since `desktopFloor`. */
export function promoted(
  desktop: number,
  extensions: readonly Extension[],
  desktopFloor: number,
): Availability {
  return { desktop, extensions, desktopFloor, esFloor: NEVER };
}
