export { optimize, type OptimizeOptions, type OptimizeResult } from "./optimize.js";
export { mergeModules } from "./merge-modules.js";
export type { Level } from "./pipeline.js";
