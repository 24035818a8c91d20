export { literalValue } from "./literal.js";
export type * from "./syntax/index.js";
