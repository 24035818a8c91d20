export { emitWgsl, type WgslOptions, type WgslResult } from "./emit.js";
export type { DeviceLimits } from "./limits.js";
export type * from "./module.js";
