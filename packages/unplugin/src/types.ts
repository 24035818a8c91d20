/** The plugins' options, and what an import gives. */
import type { FilterPattern } from "@rollup/pluginutils";
import type {
  CompileOptions,
  Reflection,
  WebGlLayout,
  WgslCompileResult,
  WgslPipeline,
} from "@x/compiler";

export type ShaderOptions = Omit<CompileOptions, "file" | "include">;

export interface Options {
  /** The compiler's options: for all shaders, or for each by its path. */
  compile?: ShaderOptions | ((file: string) => ShaderOptions | undefined);
  /** What surrounds the shaders at run time, such as "three". */
  environment?: CompileOptions["environment"];
  /** Searched for includes, after the includer's own folder. */
  includeFolders?: readonly string[];
  /** No file outside these can be included. The default is the project and its packages. */
  includeRoots?: readonly string[];
  /** Files to leave to other plugins. */
  exclude?: FilterPattern;
  /** With false, no `.d.ts` file is written beside a program's shaders. */
  types?: boolean;
}

/** The options of vite-plugin-glsl, and ours. */
export interface GlslOptions extends Omit<Options, "types"> {
  /** The files to import. The default is .glsl, .wgsl, .vert, .frag, .vs and .fs. */
  include?: FilterPattern;
  /** The suffix of an include that names none. The default is "glsl". */
  defaultExtension?: string;
  /** The default is true. */
  warnDuplicatedImports?: boolean;
  /** Include each file once in a shader. The default is false. */
  removeDuplicatedImports?: boolean;
  /** The default is `["#include"]`. */
  importKeywords?: readonly string[];
  /** Has the last word on the text. */
  onComplete?: (shader: string, path: string) => string | Promise<string>;
  /** Use xshade's minifier, or your own. */
  minify?: boolean | ((shader: string) => string | Promise<string>);
  /** Build a shader again when one of its includes changes. The default is true. */
  watch?: boolean;
  /** The folder of the project at which an include with a leading slash starts. */
  root?: string;
  /** Whether a mistake in a shader fails the build, only warns, or is not looked for. */
  check?: boolean | "warn";
}

/** `import shader from "./blur.frag?source"` */
export interface SourceShader {
  /** The text, with its includes in place. */
  readonly source: string;
}

/** `import shader from "./blur.frag"` */
export interface SpirvShader extends SourceShader {
  readonly spirv: Uint32Array<ArrayBuffer>;
  readonly reflection: Reflection;
  /** Of a WebGL shader. */
  readonly layout?: WebGlLayout;
}

/** `import shader from "./blur.frag?wgsl"` */
export interface WgslShader extends SourceShader, Omit<WgslCompileResult, "ok" | "diagnostics"> {
  readonly reflection: Reflection;
}

export interface Attribute {
  readonly location: number;
}

/** A member of a buffer. */
export interface Uniform {
  /** The buffer's name among the `resources`. */
  readonly block: string;
  readonly set: number;
  readonly binding: number;
  /** In bytes. */
  readonly offset: number;
}

/** A buffer, a texture or a sampler. */
export interface Resource {
  /** WebGPU's group. */
  readonly set: number;
  readonly binding: number;
  /** Of a buffer, in bytes. */
  readonly size?: number;
  /** In WGSL, of a texture that the source combines with its sampler. */
  readonly samplerBinding?: number;
}

export interface Declared {
  /** As the source spells it. */
  readonly type: string;
}

interface Program<Stage, A extends string, U extends string, R extends string> {
  readonly vertex: Stage;
  readonly fragment: Stage;
  readonly attributes: Readonly<Record<A, Attribute>>;
  readonly uniforms: Readonly<Record<U, Uniform>>;
  readonly resources: Readonly<Record<R, Resource>>;
  /** Of WebGL shaders. */
  readonly layout?: WebGlLayout;
}

/** `import program from "./lit.spirv-program"` */
export type SpirvProgram<A extends string, U extends string, R extends string> = Program<
  SpirvShader,
  A,
  U,
  R
>;

/** `import program from "./lit.wgsl-program"` */
export interface WgslProgram<A extends string, U extends string, R extends string> extends Program<
  WgslShader,
  A,
  U,
  R
> {
  readonly pipeline: WgslPipeline;
}

/** `import program from "./lit.source-program"` */
export interface SourceProgram<A extends string, U extends string> {
  readonly vertex: string;
  readonly fragment: string;
  readonly attributes: Readonly<Record<A, Declared>>;
  readonly uniforms: Readonly<Record<U, Declared>>;
}
