/** The stages that an entry point brings along, so that one for GLSL alone can leave HLSL out. */
import type { Diagnostic, SourceTable } from "@x/diagnostics";
import type { Language, Program, Stage, Unit } from "@x/intermediate";
import type { LinkResult } from "@x/linker";
import type { WebGlLayout } from "@x/lower";
import type { SourceText } from "@x/preprocessor";
import type { WgslModule, WgslOptions, WgslResult } from "@x/wgsl-emit";
import type { optimizeModule } from "./optimize.js";
import type { CompileOptions } from "./options.js";

export interface Checked {
  /** Null when there are errors, or when an environment leaves macros to run time. */
  readonly unit: Unit | null;
  readonly sources?: SourceTable;
  readonly diagnostics: Diagnostic[];
}

export interface Preprocessed {
  readonly text: string;
  readonly diagnostics: readonly Diagnostic[];
}

export interface FrontEnd {
  check(source: SourceText, options: CompileOptions): Checked;
  preprocess?(source: SourceText, options: CompileOptions): Preprocessed;
  /** The functions that the source itself marks as entry points. */
  listEntryPoints?(source: SourceText, options: CompileOptions): { name: string; stage: Stage }[];
  listExports?(source: SourceText, options: CompileOptions): string[];
  /** The prototypes of the built-in functions that the shader can call. */
  listBuiltins?(source: SourceText, options: CompileOptions): string[];
}

export type Optimizer = typeof optimizeModule;

export interface WebGlSupport {
  readonly frontEnd: FrontEnd;
  /** Links, and runs the passes that WebGL, WebGPU or `convertClipSpace` need. */
  readonly link: (units: readonly Unit[], options: CompileOptions) => LinkResult;
  readonly layoutOf: (stages: readonly Unit[], wgsl?: readonly WgslModule[]) => WebGlLayout;
}

export interface Toolchain extends Partial<Record<Language, FrontEnd>> {
  readonly webgl?: WebGlSupport;
  /** Makes a front end follow the `environment` option. */
  readonly surround?: (frontEnd: FrontEnd) => FrontEnd;
  readonly optimizer?: Optimizer;
  readonly mergeModules?: (modules: readonly Uint32Array[]) => {
    spirv: Uint32Array;
    error?: string;
  };
  readonly wgsl?: (program: Program, options: WgslOptions) => WgslResult;
}
