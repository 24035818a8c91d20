/** GLSL's built-in functions. The caller resolves overloads among the candidates of a name. */
export { buildBuiltinCall, readsArgument, writesThroughTemporary } from "./call.js";
export {
  builtinCandidates,
  builtinFunctionNames,
  isBuiltinFunction,
  reportAbsentBuiltin,
} from "./candidates.js";
export type { BuiltinFunction, CallSpan } from "./row.js";
export { listPrototypes } from "./listing.js";
