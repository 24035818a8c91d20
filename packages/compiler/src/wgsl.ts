/** `@x/compiler/wgsl`: GLSL and WebGL to WGSL, without HLSL and SPIR-V, for a smaller bundle. */
import type { WebGlLayout } from "@x/lower";
import type { SourceText } from "@x/preprocessor";
import { emitWgsl, type WgslModule } from "@x/wgsl-emit";
import { checkCall, checkProgramCall } from "./arguments/check.js";
import { withFetchedIncludes, type AsyncCompileOptions } from "./async.js";
import {
  compileProgramToWgslWith,
  compileToWgslWith,
  type ProgramResult,
  type WgslCompileResult,
  type WgslProgramResult,
} from "./compile.js";
import { surround } from "./environments/check.js";
import { glsl } from "./front-ends/glsl.js";
import type { CompileOptions, Shader } from "./options.js";
import type { Toolchain } from "./toolchain.js";
import { webgl } from "./webgl/index.js";

export type {
  AsyncCompileOptions,
  CompileOptions,
  ProgramResult,
  Shader,
  WebGlLayout,
  WgslCompileResult,
  WgslModule,
  WgslProgramResult,
};

const TOOLCHAIN: Toolchain = { glsl, webgl, surround, wgsl: emitWgsl };

export function compileToWgsl(source: SourceText, options: CompileOptions = {}): WgslCompileResult {
  return compileToWgslWith(TOOLCHAIN, source, checkCall(source, options));
}

export function compileProgramToWgsl(
  shaders: readonly Shader[],
  options: CompileOptions = {},
): WgslProgramResult {
  return compileProgramToWgslWith(TOOLCHAIN, shaders, checkProgramCall(shaders, options));
}

/** `compileToWgsl`, with an `include` that may return a promise. */
export function compileToWgslAsync(
  source: SourceText,
  options: AsyncCompileOptions = {},
): Promise<WgslCompileResult> {
  return withFetchedIncludes(compileToWgsl, source, options);
}
