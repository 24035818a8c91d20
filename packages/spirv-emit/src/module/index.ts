export * from "./blocks.js";
export * from "./constants.js";
export * from "./instructions.js";
export * from "./limits.js";
export * from "./module.js";
export * from "./narrow-types.js";
export * from "./types.js";
