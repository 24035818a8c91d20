/** The checker: from a syntax tree to the intermediate form. */
export { check, listBuiltinFunctions, type CheckResult } from "./check/unit.js";
export type { BlockStorage, GlslCheckOptions } from "./check/options.js";
export { type Analysis, analyze, type AnalyzeOptions } from "./tools/analyze.js";
