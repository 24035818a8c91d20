/** An environment is data: what an engine or a site puts around a shader before a driver sees it. */
import type { Stage } from "@x/intermediate";
import type { SourceOptions } from "@x/preprocessor";

export type EnvironmentName = "webgl" | "three" | "shadertoy" | "gl-transitions";

/** One text for every stage, or a text for each. */
export type StageText = string | Partial<Record<Stage, string>>;

/** One way in which a host may surround a shader. */
export interface Surroundings {
  /** Read before the shader. */
  prelude?: StageText;
  /** Read after the shader, such as a `main` that calls it. */
  epilogue?: StageText;
  /** The version of a shader without a `#version` line. */
  version?: number | string;
}

export interface Environment extends Surroundings {
  /** Starts from a built-in environment. Texts are added to its texts, and tables to its tables. */
  extends?: EnvironmentName;
  /** Whether WebGL's rules hold. The default is true. */
  webgl?: boolean;
  /** The stage of a shader whose file's name gives none. */
  stage?: Stage;
  /** Macros that the host defines. */
  defines?: SourceOptions["defines"];
  /** Other values of macros, for a shader that is only checked. */
  checkDefines?: SourceOptions["defines"];
  /** The text of each `#include <name>`. */
  chunks?: Readonly<Record<string, string>>;
  /** The host adds macros and chunks at run time, so a check does not fail for the lack of one. */
  open?: boolean;
  /** The host unrolls each loop over `i` that follows `#pragma unroll_loop_start`. */
  unrollsLoops?: boolean;
  /** A shader is right if it is right in one of these. Their texts come before the shared ones. */
  variants?: readonly Surroundings[];
}
