/** What the worker says of a shader. */
import type { Diagnostic } from "@x/compiler";
import type { Detection } from "../detect/detect.js";
import type { Drawable } from "./drawable.js";

export type OutputName =
  | "preprocessed"
  | "syntax"
  | "intermediate"
  | "spirv"
  | "wgsl"
  | "reflection";

export interface Output {
  readonly text: string;
  /** For each line of the text, the line of the source that it came from, or 0. */
  readonly origins?: number[];
  /** What a download holds, where that is not the text. */
  readonly words?: Uint32Array;
}

export interface Report extends Detection {
  readonly diagnostics: Diagnostic[];
  /** A stage that did not run has no output. */
  readonly outputs: Partial<Record<OutputName, Output>>;
  /** Milliseconds, in the order of the stages. */
  readonly timings: Map<string, number>;
  /** What the preview can draw, or why there is nothing. */
  drawable: Drawable | string;
}
