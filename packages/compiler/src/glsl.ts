/** `@x/compiler/glsl`: the same calls without HLSL and the optimizer, for a smaller bundle. */
import type { SourceText } from "@x/preprocessor";
import {
  compileProgramWith,
  compileWith,
  type CompileResult,
  type ProgramResult,
} from "./compile.js";
import { glslChecker } from "./front-ends/glsl.js";
import type { CompileOptions, Shader } from "./options.js";

export type { CompileOptions, CompileResult, ProgramResult, Shader };

export function compile(source: SourceText, options: CompileOptions = {}): CompileResult {
  return compileWith({ glsl: glslChecker }, source, options);
}

export function compileProgram(
  shaders: readonly Shader[],
  options: CompileOptions = {},
): ProgramResult {
  return compileProgramWith({ glsl: glslChecker }, shaders, options);
}
