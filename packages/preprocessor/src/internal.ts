/** What the parsers share. It may change in any release. */
export * from "./numbers.js";
export type * from "./options.js";
export type * from "./token.js";
