/** `@x/compiler/glsl`: the same calls without HLSL and the optimizer, for a smaller bundle. */
import type { SourceText } from "@x/preprocessor";
import { checkCall, checkProgramCall } from "./arguments/check.js";
import { withFetchedIncludes, type AsyncCompileOptions } from "./async.js";
import {
  compileProgramWith,
  compileStage,
  type CompileResult,
  type ProgramResult,
} from "./compile.js";
import { glslChecker } from "./front-ends/glsl.js";
import type { CompileOptions, Shader } from "./options.js";

export type { AsyncCompileOptions, CompileOptions, CompileResult, ProgramResult, Shader };

export function compile(source: SourceText, options: CompileOptions = {}): CompileResult {
  return compileStage({ glsl: glslChecker }, source, checkCall(source, options));
}

export function compileProgram(
  shaders: readonly Shader[],
  options: CompileOptions = {},
): ProgramResult {
  return compileProgramWith({ glsl: glslChecker }, shaders, checkProgramCall(shaders, options));
}

/** `compile`, with an `include` that may return a promise. */
export function compileAsync(
  source: SourceText,
  options: AsyncCompileOptions = {},
): Promise<CompileResult> {
  return withFetchedIncludes(compile, source, options);
}
