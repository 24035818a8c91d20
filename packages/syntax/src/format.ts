export { formatText } from "./format/format.js";
export type { FormatLanguage, FormatOptions } from "./format/options.js";
