/** What a glslc command line asks for. */
import type { CompileOptions } from "@x/compiler";
import type { TargetName } from "@x/intermediate";

export const INCLUDE_EXTENSION = "#extension GL_GOOGLE_include_directive : enable\n";

export const FORMATS = ["bin", "c", "num"] as const;

/** `-x` and `-fshader-stage` hold for the files that follow them. */
export interface SourceFile extends Pick<CompileOptions, "stage" | "language"> {
  readonly path: string;
}

export interface Settings {
  readonly includeFolders: string[];
  readonly options: CompileOptions;
  readonly files: SourceFile[];
  environment: TargetName;
  spirvVersion?: number;
  /** The operand of `-std`. */
  standard?: string;
  print?: "help" | "version" | "limits";
  separately?: boolean;
  preprocess?: boolean;
  assembly?: boolean;
  format?: (typeof FORMATS)[number];
  output?: string;
  warningsAreErrors?: boolean;
  /** Print the rule instead of compiling, or write it beside the module. */
  dependencies?: "only" | "also";
  dependencyFile?: string;
  dependencyTarget?: string;
}

export function createSettings(): Settings {
  return {
    options: {
      defaultVersion: 110,
      preamble: INCLUDE_EXTENSION,
    },
    files: [],
    environment: "vulkan1.0",
    includeFolders: [],
  };
}
