export type { Anchor, Diagnostic, Note, Place, Point, Severity } from "./diagnostic.js";
export { hasErrors } from "./diagnostic.js";
export type { Location, Position, SourceFile, SourceTable, Span } from "./sources.js";
export { locate } from "./sources.js";
export { type CodeFrameOptions, formatCodeFrame } from "./code-frame.js";
export { formatDiagnostic, type FormatOptions } from "./format.js";
export { mergeDiagnostics } from "./merge.js";
