import {
  minifyProgram as minify,
  type MinifyOptions,
  type MinifyResult,
  type MinifyShader,
} from "@x/minify";
import type { IncludeResolver, SourceText } from "@x/preprocessor";
import type { WgslModule } from "@x/wgsl-emit";
import { checkCall, checkProgramCall } from "./arguments/check.js";
import { checkMinifyCall, checkSearch } from "./arguments/other-calls.js";
import { withFetchedIncludes, type AsyncCompileOptions } from "./async.js";
import {
  compileProgramToWgslWith,
  compileProgramWith,
  compileToWgslWith,
  type SpirvModule,
  type WgslCompileResult,
  type WgslProgramResult,
  compileWith,
  type CompileResult,
  type ProgramResult,
} from "./compile.js";
import { FULL_TOOLCHAIN } from "./full-toolchain.js";
import { createIncludeResolver as createResolver, type IncludeSearch } from "./includes.js";
import type { CompileOptions, Shader } from "./options.js";

export type { Diagnostic } from "@x/diagnostics";
export type { Stage } from "@x/intermediate";
export type { WebGlLayout } from "@x/lower";
export { reflect, type Reflection } from "@x/spirv";
export type { Environment, EnvironmentName } from "./environments/environment.js";
export type { WgslBinding, WgslLocation, WgslOverride, WgslPipeline } from "@x/wgsl-emit";
export type {
  AsyncCompileOptions,
  CompileOptions,
  CompileResult,
  IncludeSearch,
  MinifyOptions,
  MinifyResult,
  MinifyShader,
  ProgramResult,
  Shader,
  SpirvModule,
  WgslCompileResult,
  WgslModule,
  WgslProgramResult,
};

/** Compiles one shader to SPIR-V. Bad source gives diagnostics, never an exception. */
export function compile(source: SourceText, options: CompileOptions = {}): CompileResult {
  return compileWith(FULL_TOOLCHAIN, source, checkCall(source, options));
}

/** Compiles and links several shaders, of one stage or of several. */
export function compileProgram(
  shaders: readonly Shader[],
  options: CompileOptions = {},
): ProgramResult {
  return compileProgramWith(FULL_TOOLCHAIN, shaders, checkProgramCall(shaders, options));
}

/** Compiles one vertex, fragment or compute shader to WGSL. */
export function compileToWgsl(source: SourceText, options: CompileOptions = {}): WgslCompileResult {
  return compileToWgslWith(FULL_TOOLCHAIN, source, checkCall(source, options));
}

/** Compiles several shaders to WGSL modules that agree on bindings and interpolation. */
export function compileProgramToWgsl(
  shaders: readonly Shader[],
  options: CompileOptions = {},
): WgslProgramResult {
  return compileProgramToWgslWith(FULL_TOOLCHAIN, shaders, checkProgramCall(shaders, options));
}

/** `compile`, with an `include` that may return a promise. */
export function compileAsync(
  source: SourceText,
  options: AsyncCompileOptions = {},
): Promise<CompileResult> {
  return withFetchedIncludes(compile, source, options);
}

/** `compileToWgsl`, with an `include` that may return a promise. */
export function compileToWgslAsync(
  source: SourceText,
  options: AsyncCompileOptions = {},
): Promise<WgslCompileResult> {
  return withFetchedIncludes(compileToWgsl, source, options);
}

/** Shortens the shaders of one program, or a single shader. Bad source gives diagnostics. */
export function minifyProgram(
  shaders: readonly MinifyShader[],
  options: MinifyOptions = {},
): MinifyResult {
  checkMinifyCall(shaders, options);
  return minify(shaders, options);
}

/** Makes an `include` that searches as the command does. */
export function createIncludeResolver(search: IncludeSearch): IncludeResolver {
  checkSearch(search);
  return createResolver(search);
}
