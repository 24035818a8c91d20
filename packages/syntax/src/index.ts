export { type Reader, runFrontEnd } from "./front-end.js";
export * from "./parts.js";
export { printTree } from "./print.js";
export * from "./scopes.js";
export * from "./walk.js";
export * from "./text/branches.js";
export * from "./text/lexemes.js";
