/** The plugin's options, and what an import gives. */
import type { CompileOptions, Reflection, WgslCompileResult } from "@x/compiler";
import type { FilterPattern } from "unplugin";

export type ShaderOptions = Omit<CompileOptions, "file" | "include">;

export interface Options {
  /** The compiler's options: for all shaders, or for each by its path. */
  compile?: ShaderOptions | ((file: string) => ShaderOptions | undefined);
  /** Searched for includes, after the includer's own folder. */
  includeFolders?: readonly string[];
  /** Files to leave to other plugins. */
  exclude?: FilterPattern;
}

/** `import shader from "./blur.frag?source"` */
export interface SourceShader {
  /** The text that was checked: includes are in place and macros are expanded. */
  readonly source: string;
}

/** `import shader from "./blur.frag"` */
export interface SpirvShader extends SourceShader {
  readonly spirv: Uint32Array<ArrayBuffer>;
  readonly reflection: Reflection;
}

/** `import shader from "./blur.frag?wgsl"` */
export interface WgslShader
  extends SourceShader, Omit<WgslCompileResult, "ok" | "diagnostics" | "sourceMap"> {
  readonly reflection: Reflection;
}
