/** What a command line of DXC's asks for. */
import type { CompileOptions } from "@x/compiler";
import { DXC_DEFAULTS } from "@x/compiler/internal";
import type { IncludeSettings } from "../files/read.js";

export interface Settings extends IncludeSettings {
  readonly options: CompileOptions;
  readonly files: string[];
  /** Whether `-spirv` was given. Without it DXC makes DXIL. */
  spirv: boolean;
  /** The name that `-fspv-entrypoint-name` exports. */
  exportedName?: string;
  /** `-fcgl`, which wins over any level of optimization. */
  skipLegalization?: boolean;
  print?: "help" | "version";
  preprocess?: boolean;
  /** The word after `-P`, which older command lines give as the output. */
  afterPreprocess?: string;
  showIncludes?: boolean;
  dependencies?: "only" | "too";
  variable?: string;
  /** The files of `-Fo`, `-Fh`, `-Fc`, `-Fi`, `-Fe` and `-MF`. */
  readonly outputs: Partial<Record<Output, string>>;
}

export type Output =
  | "module"
  | "header"
  | "assembly"
  | "preprocessed"
  | "messages"
  | "dependencies";

export function createSettings(): Settings {
  return {
    options: { ...DXC_DEFAULTS },
    files: [],
    includeFolders: [],
    includeRoots: [],
    spirv: false,
    outputs: {},
  };
}
