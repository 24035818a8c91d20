export type { Options, ShaderOptions, SourceShader, SpirvShader, WgslShader } from "./types.js";
