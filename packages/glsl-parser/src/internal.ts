/** What only sibling packages need. It may change in any release. */
export { parseExpanded } from "./parse.js";
export { checkPermutation } from "./check/permutations.js";
export { checkTree, checkUnder } from "./check/unit.js";
export * from "./parser/precedence.js";
export { WEBGL_LIMITS } from "./check/webgl/rules.js";
