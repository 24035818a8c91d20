/**
 * Every built-in function's operation. An operation is named after its GLSL function;
 * functions that mean the same (`texture2D`, `texture`) share one.
 */
import { cooperativeActions, cooperativeOperations } from "./cooperative.js";
import { coreActions, coreOperations } from "./core.js";
import { extendedActions, extendedOperations } from "./extended.js";
import { hlslActions, hlslOperations } from "./hlsl.js";
import { memoryActions, memoryOperations } from "./memory.js";
import type { Operation } from "./operation.js";
import { rayTracingActions, rayTracingOperations } from "./ray-tracing.js";
import { subgroupActions, subgroupOperations } from "./subgroup.js";
import { textureActions, textureOperations } from "./texture.js";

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

/** The rows that write an operand or have the effect "writes". Compiling to SPIR-V needs no others. */
export function builtinActions(): Record<string, Operation | undefined> {
  return {
    ...coreActions(),
    ...textureActions(),
    ...memoryActions(),
    ...subgroupActions(),
    ...extendedActions(),
    ...rayTracingActions(),
    ...cooperativeActions(),
    ...hlslActions(),
  };
}
