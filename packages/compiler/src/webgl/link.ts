/** Links a program for WebGL or WebGPU, where stages that do not fit are always an error. */
import { WEBGL_LIMITS } from "@x/glsl-parser/internal";
import { hasErrors } from "@x/diagnostics";
import type { Unit } from "@x/intermediate";
import { link, linkStages, type LinkResult } from "@x/linker";
import { adaptProgram, checkWebGlProgram } from "@x/lower";
import type { CompileOptions } from "../options.js";

/** Each stage is then read in the first variant that fits it, which need not be its partner's. */
function hasVariants(environment: CompileOptions["environment"]): boolean {
  if (typeof environment !== "object") return environment === "three";
  return environment.extends === "three" || environment.variants !== undefined;
}

export function linkAndAdapt(units: readonly Unit[], given: CompileOptions): LinkResult {
  const { webgl, forWebGpu, defaultSet, limits, environment } = given;
  const options =
    webgl || forWebGpu ? { ...given, validateInterfaces: true, ignorePrecision: webgl } : given;
  // WebGL's stages meet by name, and get their numbers for the whole program.
  const { program, diagnostics } = (webgl ? linkStages : link)(units, options);
  if (program && webgl)
    diagnostics.push(...checkWebGlProgram(program.stages, hasVariants(environment)));
  if (!program || hasErrors(diagnostics)) return { program: null, diagnostics };
  const sets = program.stages.map(({ stage }) =>
    typeof defaultSet === "object" ? defaultSet[stage] : defaultSet,
  );
  // The stages share their bindings, and so one set.
  const set = sets.find((each) => each !== undefined) ?? 0;
  const drawBuffers = limits?.MaxDrawBuffers ?? WEBGL_LIMITS.MaxDrawBuffers;
  return {
    program: { stages: adaptProgram(program.stages, { ...options, set, drawBuffers }) },
    diagnostics,
  };
}
