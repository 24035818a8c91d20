export { emitSpirv } from "./emit.js";
export type { EmitOptions, EmitResult } from "./options.js";
export { positionOfLine } from "./debug/locator.js";
// From here, a bundle holds the emitter's copy of the grammar and no second one.
export { layoutFeatures } from "@x/spirv/encoding";
