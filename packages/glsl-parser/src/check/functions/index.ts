export { declareFunction } from "./declarations.js";
export { defineFunction } from "./definitions.js";
