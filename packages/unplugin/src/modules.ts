/** Compiles a stage, or links several, each under its own options. */
import {
  reflect,
  type CompileOptions,
  type Diagnostic,
  type WebGlLayout,
  type WgslPipeline,
} from "@x/compiler";
import {
  compileProgramToWgslWith,
  compileProgramWith,
  compileWith,
  FULL_TOOLCHAIN,
} from "@x/compiler/internal";
import type { Files } from "./files.js";
import type { Shader } from "./settings.js";
import { compiledSource, withIncludes } from "./text/source.js";
import type { SpirvShader, WgslShader } from "./types.js";

export interface Compiled {
  /** In the order of the pipeline. Empty when there are errors. */
  readonly stages: (SpirvShader | WgslShader)[];
  readonly layout?: WebGlLayout;
  readonly pipeline?: WgslPipeline;
  readonly diagnostics: Diagnostic[];
}

function inputsOf(shaders: readonly Shader[], files: Files, changes: CompileOptions = {}) {
  const sources = shaders.map((shader) => ({
    source: shader.file.text,
    options: { ...withIncludes(shader, files), ...changes },
  }));
  // The stages are numbered under the options of the last.
  return [sources, { validateInterfaces: true, ...sources[sources.length - 1].options }] as const;
}

function toSpirv(shaders: readonly Shader[], files: Files, changes?: CompileOptions): Compiled {
  const [sources, options] = inputsOf(shaders, files, changes);
  const alone = shaders.length === 1 && compileWith(FULL_TOOLCHAIN, sources[0].source, options);
  const { modules, layout, diagnostics } = alone
    ? { ...alone, modules: alone.spirv.length > 0 ? [alone] : [] }
    : compileProgramWith(FULL_TOOLCHAIN, sources, options);
  const stages = modules.flatMap(({ spirv }, i) => {
    const [source, reflection] = [compiledSource(shaders[i], files), reflect(spirv)];
    return reflection ? { source, spirv: spirv.slice(), reflection } : [];
  });
  return { stages, layout, diagnostics };
}

function toWgsl(shaders: readonly Shader[], files: Files): Compiled {
  const { modules, ...result } = compileProgramToWgslWith(
    FULL_TOOLCHAIN,
    ...inputsOf(shaders, files),
  );
  if (!result.ok) return { ...result, stages: [] };
  // The offsets of members are read from the SPIR-V modules, which have the same layout.
  const { target = "vulkan1.1" } = shaders[0].options;
  const twin = toSpirv(shaders, files, { preserveBindings: true, target });
  if (twin.stages.length === 0) return twin;
  const stages = modules.map(({ code, ...module }, i) => {
    const { source, reflection } = twin.stages[i];
    return { source, ...module, wgsl: code, reflection };
  });
  return { ...result, stages };
}

export const COMPILERS: Record<
  "spirv" | "wgsl",
  (shaders: readonly Shader[], files: Files) => Compiled
> = {
  spirv: toSpirv,
  wgsl: toWgsl,
};
