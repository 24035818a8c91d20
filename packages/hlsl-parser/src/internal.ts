/** What only sibling packages need. It may change in any release. */
export { parseExpanded } from "./parse.js";
export { parseAndCheck } from "./check/unit.js";
