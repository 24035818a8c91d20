/** Links a program for WebGL or WebGPU, where stages that do not fit are always an error. */
import type { Unit } from "@x/intermediate";
import { link, linkStages, type LinkResult } from "@x/linker";
import { adaptProgram } from "@x/lower";
import type { CompileOptions } from "../options.js";
import { MAX_DRAW_BUFFERS } from "./front-end.js";

export function linkAndAdapt(units: readonly Unit[], given: CompileOptions): LinkResult {
  const { webgl, forWebGpu, defaultSet, limits } = given;
  const options = webgl || forWebGpu ? { ...given, validateInterfaces: true } : given;
  // WebGL's stages meet by name, and get their numbers for the whole program.
  const { program, diagnostics } = (webgl ? linkStages : link)(units, options);
  if (!program) return { program, diagnostics };
  const set = typeof defaultSet === "number" ? defaultSet : 0;
  const drawBuffers = limits?.MaxDrawBuffers ?? MAX_DRAW_BUFFERS;
  return {
    program: { stages: adaptProgram(program.stages, { ...options, set, drawBuffers }) },
    diagnostics,
  };
}
