export type * from "./declaration.js";
export type * from "./expression.js";
export type * from "./statement.js";
export type * from "./tree.js";
export type * from "./type.js";
export type * from "./node.js";
