import type { Diagnostic } from "@x/diagnostics";
import type { InlineInstruction } from "@x/spirv/encoding";

export interface EmitOptions {
  /** "lines" writes the source text and OpLine, as `-g` does. */
  debug?: "lines";
  /** NonSemantic.Shader.DebugInfo.100, as `-gV` writes it; "source" adds the text, as `-gVS`. */
  nonSemantic?: "info" | "source";
  /** Leave out names and source information, as `-g0` does. */
  stripNames?: boolean;
  /** `min`, `max` and `clamp` prefer the operand that is not NaN. */
  nanClamp?: boolean;
  /** Give every storage image the format Unknown. */
  noStorageFormat?: boolean;
  /** Record HLSL's semantics and counter buffers with SPV_GOOGLE_hlsl_functionality1. */
  hlslFunctionality1?: boolean;
  /** From SPIR-V 1.6, write GLSL's `discard` as OpTerminateInvocation rather than as a demotion. */
  discardIsTerminate?: boolean;
  /** Export every function for a SPIR-V linker, and write no entry point. */
  noLink?: boolean;
  /** Export only the functions of these names, and write no entry point. */
  exports?: readonly string[];
  /** The texts of OpModuleProcessed. They are written with `debug` only. */
  processes?: readonly string[];
  /** Copy between layouts by OpCopyLogical in any version, for an optimizer that expands what is left. */
  logicalCopies?: boolean;
  /** For locating errors: in place of debug information, OpLine gives each instruction's position. */
  positions?: boolean;
}

export interface EmitResult {
  /** Empty when there is an error. */
  readonly spirv: Uint32Array;
  readonly diagnostics: Diagnostic[];
  /** The instructions that the source spelled by number, for an optimizer that lacks their grammar. */
  readonly inlineInstructions?: readonly InlineInstruction[];
}
