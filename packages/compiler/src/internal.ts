/** The steps of a compile, for the other `@x` packages. It may change in any release. */
export { checkOptions } from "./arguments/check.js";
export * from "./arguments/option-schemas.js";
export * from "./arguments/schema.js";
export * from "./compile.js";
export { surround } from "./environments/check.js";
export * from "./file-names.js";
export * from "./full-toolchain.js";
export * from "./includes.js";
export type * from "./options.js";
export * from "./pipeline.js";
export * from "./spirv.js";
export * from "./profiles.js";
export type * from "./toolchain.js";
export * from "./warnings.js";
export * from "./front-ends/glsl.js";
export * from "./front-ends/hlsl.js";
export * from "./webgl/index.js";
export { FOR_WGSL, WGSL_TARGET } from "./options.js";
