/** What the worker says of a shader. */
import type { Diagnostic, Reflection, WgslCompileResult } from "@x/compiler";

export type OutputName =
  | "preprocessed"
  | "syntax"
  | "intermediate"
  | "spirv"
  | "wgsl"
  | "reflection";

export interface Drawable extends Omit<WgslCompileResult, "ok" | "diagnostics"> {
  readonly reflection: Reflection;
}

export interface Report {
  readonly diagnostics: Diagnostic[];
  /** A stage that errors kept from running has no output. */
  readonly outputs: Partial<Record<OutputName, string>>;
  /** Milliseconds, in the order of the stages. */
  readonly timings: Map<string, number>;
  /** Present when the shader has a WGSL form. */
  drawable?: Drawable;
}
