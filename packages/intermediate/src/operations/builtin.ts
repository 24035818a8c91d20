/**
 * Every built-in function's operation, with its spelling in the tree dump. An operation is named
 * after its GLSL function; functions that mean the same (`texture2D`, `texture`) share one.
 */
import { CORE_OPERATIONS } from "./core.js";
import { HLSL_OPERATIONS } from "./hlsl.js";

export type BuiltinOperation = keyof ReturnType<typeof builtinOperations>;

/** A function, so that a compile that neither dumps nor deserializes never builds the table. */
export function builtinOperations() {
  return { ...CORE_OPERATIONS, ...HLSL_OPERATIONS };
}
