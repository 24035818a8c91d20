/**
 * The rules that both languages share. The builders fold constants and pass on precision,
 * specialization and non-uniformity. They report nothing: a checker decides what is legal.
 */
export * from "./access.js";
export type * from "./check-options.js";
export * from "./constants.js";
export * from "./construction.js";
export * from "./conversion.js";
export * from "./fold/builtins.js";
export * from "./fold/evaluate.js";
export * from "./fold/scalars.js";
export * from "./mangle.js";
export * from "./operators.js";
export * from "./overloads.js";
export * from "./passing.js";
export * from "./precise.js";
export * from "./precision.js";
export * from "./recorder.js";
export * from "./shapes.js";
export * from "./swizzle-letters.js";
export { roundToHalf } from "./fold/required-functions.js";
