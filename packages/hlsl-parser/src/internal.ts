/** What only sibling packages need. It may change in any release. */
export { parseExpanded } from "./parse.js";
