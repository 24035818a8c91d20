export type {
  DirectiveOptions,
  IncludedFile,
  IncludeRequest,
  IncludeResolver,
  SourceOptions,
  SourceText,
} from "./options.js";
export type { Comment, Directive, Unparsed } from "./token.js";
export { decode } from "./decode.js";
export type { Mapping, PreprocessMap, PreprocessResult } from "./listing.js";
export { originalLocation } from "./listing.js";
