/**
 * Every built-in function's operation, with its spelling in the tree dump. An operation is named
 * after its GLSL function; functions that mean the same (`texture2D`, `texture`) share one.
 */
import { cooperativeOperations } from "./cooperative.js";
import { coreOperations } from "./core.js";
import { extendedOperations } from "./extended.js";
import { HLSL_OPERATIONS } from "./hlsl.js";
import { memoryOperations } from "./memory.js";
import { rayTracingOperations } from "./ray-tracing.js";
import { subgroupOperations } from "./subgroup.js";
import { textureOperations } from "./texture.js";

export { samplingForm, type SamplingForm } from "./sampling.js";

export type BuiltinOperation = keyof ReturnType<typeof builtinOperations>;

/** A function, so that a compile that neither dumps nor deserializes never builds the table. */
export function builtinOperations() {
  return {
    ...coreOperations(),
    ...textureOperations(),
    ...memoryOperations(),
    ...subgroupOperations(),
    ...extendedOperations(),
    ...rayTracingOperations(),
    ...cooperativeOperations(),
    ...HLSL_OPERATIONS,
  };
}
