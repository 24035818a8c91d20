import type { SourceTable } from "@x/diagnostics";
import type { Feature } from "./features.js";
import type { Modes } from "./modes.js";
import type { Stage } from "./stage.js";
import type { Target } from "./target.js";
import type { FunctionDefinition, Statement } from "./tree/statement.js";
import type { Variable } from "./tree/symbols.js";
import type { SpirvOperand } from "./types/type.js";

export type Language = "glsl" | "hlsl";

/** "none" is desktop GLSL before 150, and HLSL. */
export const PROFILES = ["none", "core", "compatibility", "es"] as const;
export type Profile = (typeof PROFILES)[number];

/** GL_EXT_spirv_intrinsics: `spirv_execution_mode` or `spirv_execution_mode_id`. */
export interface SpirvExecutionMode {
  readonly form: "literal" | "id";
  readonly mode: number;
  readonly operands: readonly SpirvOperand[];
}

export interface FeedbackStride {
  readonly buffer: number;
  readonly stride: number;
}

/** One checked source file, or one stage after linking. */
export interface Unit {
  /** For the linker's messages and for debug information. It has no bearing on what code means. */
  readonly language: Language;
  readonly stage: Stage;
  /** The `#version`; 500 for HLSL. */
  version: number;
  profile: Profile;
  readonly target: Target;
  /** The extensions that the source asked for, sorted. */
  extensions: string[];
  /** What the language and those extensions mean for a back end. */
  features: Feature[];
  modes: Modes;
  /** The name that the module exports. */
  entryPointName: string;
  /** The mangled name of the function that it starts in. */
  entryPointFunction: string;
  /** Function definitions and the initializers of globals, in source order. */
  items: (FunctionDefinition | Statement)[];
  /** What other units can see, used or not: the dump's "Linker Objects". */
  globals: Variable[];
  /** Each declared `xfb_stride`. After linking, one for every transform feedback buffer. */
  feedbackStrides: FeedbackStride[];
  /** What the source asked of SPIR-V by number or name, through GL_EXT_spirv_intrinsics. */
  readonly spirvExtensions: string[];
  readonly spirvCapabilities: number[];
  readonly spirvExecutionModes: SpirvExecutionMode[];
  readonly sources: SourceTable;
}

/** Linked stages, in pipeline order. */
export interface Program {
  readonly stages: Unit[];
}

export type UnitHeader = Pick<
  Unit,
  "language" | "stage" | "version" | "profile" | "target" | "sources"
>;

export function createUnit(header: UnitHeader): Unit {
  return {
    language: header.language,
    stage: header.stage,
    version: header.version,
    profile: header.profile,
    target: header.target,
    extensions: [],
    features: [],
    modes: {},
    entryPointName: "main",
    entryPointFunction: "main(",
    items: [],
    globals: [],
    feedbackStrides: [],
    spirvExtensions: [],
    spirvCapabilities: [],
    spirvExecutionModes: [],
    sources: header.sources,
  };
}
