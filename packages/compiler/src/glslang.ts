/** `@x/compiler/glslang`: the interface of @webgpu/glslang 0.0.15. */
import type { Diagnostic } from "@x/diagnostics";
import { resolveTarget, type Target } from "@x/intermediate";
import { compileStage } from "./compile.js";
import { glsl } from "./front-ends/glsl.js";

export type ShaderStage = "vertex" | "fragment" | "compute";
export type SpirvVersion = "1.0" | "1.1" | "1.2" | "1.3" | "1.4" | "1.5";

export interface ResultZeroCopy {
  readonly data: Uint32Array;
  free(): void;
}

type Compile<Result> = (
  glsl: string,
  stage: ShaderStage,
  genDebug?: boolean,
  spirvVersion?: SpirvVersion,
) => Result;

export interface Glslang {
  compileGLSL: Compile<Uint32Array>;
  compileGLSLZeroCopy: Compile<ResultZeroCopy>;
}

function errorLine({ file, start, message }: Diagnostic): string {
  return `${file}:${start.line}:${start.column}: ${message}`;
}

/** What a compile throws for bad source. Its message lists the errors, one a line. */
export class GlslCompileError extends Error {
  override readonly name = "GlslCompileError";
  readonly diagnostics: Diagnostic[];

  constructor(diagnostics: Diagnostic[]) {
    const errors = diagnostics.filter(({ severity }) => severity === "error");
    super(["GLSL compilation failed", ...errors.map(errorLine)].join("\n"));
    this.diagnostics = diagnostics;
  }
}

const STAGES: readonly string[] = ["vertex", "fragment", "compute"];

function targetOf(version: string): Target {
  if (!/^1\.[0-5]$/.test(version)) throw new Error(`Invalid SPIR-V version ${version}`);
  return { ...resolveTarget("vulkan1.0"), spirvVersion: 0x10000 | (Number(version[2]) << 8) };
}

const compileGLSL: Glslang["compileGLSL"] = (source, stage, genDebug, spirvVersion) => {
  if (!STAGES.includes(stage)) throw new Error(`Invalid shader stage ${stage}`);
  const { ok, spirv, diagnostics } = compileStage({ glsl }, source, {
    stage,
    file: stage,
    target: targetOf(spirvVersion ?? "1.0"),
    debug: genDebug ? "lines" : undefined,
  });
  if (!ok) throw new GlslCompileError(diagnostics);
  return spirv;
};

/** The words are the garbage collector's, so there is nothing to free. */
const compileGLSLZeroCopy: Glslang["compileGLSLZeroCopy"] = (...args) => ({
  data: compileGLSL(...args),
  free() {},
});

/** The original's builds for Node return the module and those for the web a promise: this is both. */
export default function glslang(): Promise<Glslang> & Glslang {
  const module = { compileGLSL, compileGLSLZeroCopy };
  return Object.assign(Promise.resolve(module), module);
}
