export { optimize, type OptimizeOptions, type OptimizeResult } from "./optimize.js";
