/** What the parsers share. It may change in any release. */
export { decode } from "./decode.js";
export * from "./dialect.js";
export * from "./listing.js";
export * from "./literals.js";
export { expectedInDirective, extraTokens } from "./messages.js";
export type * from "./options.js";
export { GLSL_NUMBERS } from "./scan-number.js";
export { SharedWork } from "./shared-work.js";
export * from "./token.js";
export { leadingDirective, releaseTokens, tokenize } from "./tokenize.js";
export * from "./as-written.js";
