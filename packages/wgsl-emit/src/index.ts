export { emitWgsl, type WgslResult } from "./emit.js";
export type { WgslBinding, WgslLocation, WgslModule } from "./module.js";
