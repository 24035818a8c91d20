export { emitSpirv } from "./emit.js";
export type { EmitOptions, EmitResult } from "./options.js";
