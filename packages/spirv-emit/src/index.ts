export { emitSpirv } from "./emit.js";
export type { EmitOptions, EmitResult } from "./options.js";
export { positionOfLine } from "./debug/locator.js";
