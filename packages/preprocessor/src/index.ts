export type {
  IncludedFile,
  IncludeRequest,
  IncludeResolver,
  SourceOptions,
  SourceText,
} from "./options.js";
export type { Comment, Directive, Unparsed } from "./token.js";
