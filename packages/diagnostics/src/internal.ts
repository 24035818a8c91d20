/** What the other `@x` packages share. It may change in any release. */
export * from "./diagnostic.js";
export * from "./limits.js";
export * from "./log.js";
export * from "./sources.js";
export * from "./suggest.js";
export * from "./definition.js";
export * from "./merge.js";
export * from "./messages.js";
export { printable } from "./format.js";
export { keepSample, keepShapes } from "./shapes.js";
