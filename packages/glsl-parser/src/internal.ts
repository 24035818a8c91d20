/** What only sibling packages need. It may change in any release. */
export { parseExpanded } from "./parse.js";
export { checkPermutation } from "./check/permutations/index.js";
export { parseAndCheck } from "./check/by-turns.js";
export { checkTree } from "./check/unit.js";
export * from "./parser/precedence.js";
export { WEBGL_LIMITS } from "./check/webgl/rules.js";
