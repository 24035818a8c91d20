export type { MinifyOptions, MinifyResult, MinifyShader } from "./options.js";
export { minifyProgram } from "./program.js";
