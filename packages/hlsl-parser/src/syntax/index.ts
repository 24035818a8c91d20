export type * from "./declarations.js";
export type * from "./expressions.js";
export type * from "./statements.js";
export type * from "./tree.js";
export type * from "./types.js";
