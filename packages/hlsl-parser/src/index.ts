export type { Diagnostic } from "@x/diagnostics";
export type { IncludeResolver, PreprocessResult } from "@x/preprocessor";
export type { ParseOptions } from "./options.js";
export { parse, type ParseResult } from "./parse.js";
export { preprocess } from "./preprocess.js";
export type * from "./syntax/index.js";
