/** The checker: from a syntax tree to the intermediate form. */
export type { HlslCheckOptions } from "./check/options.js";
export { check, type CheckResult } from "./check/unit.js";
export { type Analysis, analyze } from "./tools/analyze.js";
