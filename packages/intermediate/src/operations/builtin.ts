/**
 * Every built-in function's operation. An operation is named after its GLSL function;
 * functions that mean the same (`texture2D`, `texture`) share one.
 */
import { cooperativeOperations } from "./cooperative.js";
import { coreOperations } from "./core.js";
import { extendedOperations } from "./extended.js";
import { hlslOperations } from "./hlsl.js";
import { memoryOperations } from "./memory.js";
import { rayTracingOperations } from "./ray-tracing.js";
import { subgroupOperations } from "./subgroup.js";
import { textureOperations } from "./texture.js";

export { samplingForm, type SamplingForm } from "./sampling.js";

export type BuiltinOperation = keyof ReturnType<typeof builtinOperations>;

/** A function, so that a compile which never asks about an operation does not build the table. */
export function builtinOperations() {
  return {
    ...coreOperations(),
    ...textureOperations(),
    ...memoryOperations(),
    ...subgroupOperations(),
    ...extendedOperations(),
    ...rayTracingOperations(),
    ...cooperativeOperations(),
    ...hlslOperations(),
  };
}
