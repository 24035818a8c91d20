export type { Diagnostic } from "@x/diagnostics";
export type { IncludeResolver, PreprocessResult } from "@x/preprocessor";
export type { ParseOptions } from "./options.js";
export { parse, type ParseResult } from "./parse.js";
export { preprocess } from "./preprocess.js";
export type * from "./syntax/index.js";
export type { Comment, Directive, PreprocessMap, Unparsed } from "@x/preprocessor";
export { originalLocation } from "@x/preprocessor";
export { print } from "./tools/print.js";
export {
  analyzeScopes,
  type Binding,
  type Named,
  type Scope,
  type Scopes,
} from "./tools/scopes.js";
export { type Visitor, walk } from "./tools/walk.js";
