import type { WarningLevel } from "@x/diagnostics";
import type { DxcOptions } from "@x/hlsl-parser/check";
import type { Language, Stage, Target, TargetName } from "@x/intermediate";
import type { LinkOptions } from "@x/linker";
import type { ClipSpaceConversion } from "@x/lower";
import type { SourceOptions, SourceText } from "@x/preprocessor";
import type { CheckOptions } from "@x/semantics";
import type { DeviceLimits } from "@x/wgsl-emit";
import type { Environment, EnvironmentName } from "./environments/environment.js";

export interface GlslOptions {
  /** Replaces the `#version` line: `450`, `"310es"`. */
  version?: number | string;
  /** The version of a shader without a `#version` line. The default is 100, which is ESSL. */
  defaultVersion?: number | string;
  /** Allow any 32-bit `set` and `binding`. */
  relaxSetBindingLimits?: boolean;
  /** Read shaders as WebGL does, link them by name, and give the result a `layout`. */
  webgl?: boolean;
  /** What surrounds the shader at run time: an engine or a site, by name, or your own. */
  environment?: EnvironmentName | Environment;
  /** Relaxed Vulkan rules: loose uniforms, atomic counters, `gl_VertexID`. */
  relaxedVulkan?: boolean;
  /** Under relaxed rules: the block that gathers loose uniforms. */
  defaultUniformBlock?: { name: string; set: number; binding: number };
  /** Under relaxed rules: the blocks that gather atomic counters. */
  atomicCounterBlock?: { name: string; set: number };
  /** Under relaxed rules: another storage for the blocks with these names. */
  blockStorage?: Record<string, "uniform" | "buffer" | "push_constant">;
}

export interface HlslOptions extends DxcOptions {
  /** Selects DXC's dialect, at this language version. The default is glslang's dialect. */
  hlslVersion?: "2018" | "2021" | "202x";
  /** What `__SHADER_TARGET_MAJOR` and `_MINOR` say. The default is "6.8". */
  shaderModel?: `${number}.${number}`;
  /** Put every function that has `[shader("...")]` in one module. No `stage` is needed. */
  library?: boolean;
  /** With `hlslVersion`: `##` takes expanded arguments, as in FXC and in glslang's dialect. */
  legacyMacroExpansion?: boolean;
  enable16BitTypes?: boolean;
  /** Read samplers and semantics as Direct3D 9 does. */
  dx9?: boolean;
  /** Give `SV_Position.w` Direct3D's meaning in a fragment shader. */
  dxPositionW?: boolean;
  flattenUniformArrays?: boolean;
  /** Decorate semantics and counter buffers, with SPV_GOOGLE_hlsl_functionality1. */
  hlslFunctionality1?: boolean;
  /** The set and binding for each register, such as "t0". */
  registerBindings?: ReadonlyMap<string, { set: number; binding: number }>;
  bufferLayout?: "dx" | "gl" | "scalar";
  legacyMatrixOrder?: boolean;
  matrixPacking?: "row" | "column";
  ieeeStrict?: boolean;
}

export interface OutputOptions {
  /** By default HLSL is legalized and GLSL is left as written. */
  optimize?: "none" | "legalize" | "performance" | "size";
  /**
   * Converts what a vertex shader writes: "depth" maps z from -w..w to 0..w, "y" negates y.
   * The default is "depth" under `webgl`, and otherwise "none".
   */
  convertClipSpace?: ClipSpaceConversion;
  /** For WGSL: how points are drawn. The default is "quads" if `gl_PointCoord` is read. */
  points?: "pixels" | "quads";
  /** For WGSL: the device's limits, where they are above WebGPU's defaults. */
  deviceLimits?: DeviceLimits;
  /** Link for WGSL. The functions that give WGSL set it themselves. */
  forWebGpu?: boolean;
  /** Keep unused resources when optimizing. */
  preserveBindings?: boolean;
  /** Keep unused inputs and outputs when optimizing. */
  preserveInterface?: boolean;
  /** Line numbers and the source text, in `OpLine` and `OpSource`. */
  debug?: "lines";
  /** NonSemantic.Shader.DebugInfo.100, without or with the source text. */
  nonSemantic?: "info" | "source";
  stripNames?: boolean;
  /** `min`, `max` and `clamp` prefer an operand that is not NaN. */
  nanClamp?: boolean;
  /** Give storage images the Unknown format. */
  noStorageFormat?: boolean;
  discardIsTerminate?: boolean;
  /** Leave warnings out of the diagnostics. */
  suppressWarnings?: boolean;
  /** Make errors of the warnings that `warnings` does not name. */
  warningsAsErrors?: boolean;
  /** What becomes of each warning, by its code. */
  warnings?: Readonly<Record<string, WarningLevel>>;
}

export interface CompileOptions
  extends SourceOptions, CheckOptions, GlslOptions, HlslOptions, LinkOptions, OutputOptions {
  /** The default is "glsl". */
  language?: Language;
  /** The default is "vulkan1.0". With "none" the shader is checked and linked, and no more. */
  target?: Target | TargetName;
}

/** One shader of a program. */
export interface Shader {
  source: SourceText;
  stage: Stage;
  file?: string;
}

/** What WGSL needs of the earlier stages. Varyings meet by their semantics, so those are recorded. */
export const FOR_WGSL = { forWebGpu: true, declarations: true, hlslFunctionality1: true } as const;

/** The default for WGSL, because it is the first to have subgroups. */
export const WGSL_TARGET = "vulkan1.1";
