/** Diagnostics as a bundler's messages, placed in the shader or in its include. */
import {
  formatCodeFrame,
  addSourceFile,
  createSourceTable,
  NO_POSITION,
  type Diagnostic,
  type SourceTable,
} from "@x/diagnostics";
import type { UnpluginMessage } from "unplugin";
import type { Includes } from "./files.js";

export function sourcesOf(file: string, text: string, includes: Includes): SourceTable {
  const sources = createSourceTable(file, text);
  for (const [path, included] of includes.texts)
    if (included !== undefined) addSourceFile(sources, path, included, NO_POSITION);
  return sources;
}

/** One message for all, since Rollup and Vite stop at the first error that a plugin reports. */
export function toMessage(
  diagnostics: readonly Diagnostic[],
  sources: SourceTable,
  showsFrames: boolean,
): UnpluginMessage & { frame: string } {
  const [{ message, file, start }] = diagnostics;
  const frame = diagnostics.map((each) => formatCodeFrame(each, sources)).join("\n\n");
  return {
    message: showsFrames ? message : frame,
    frame,
    // Bundlers count columns from 0.
    loc: { file, line: Math.max(start.line, 1), column: Math.max(start.column - 1, 0) },
  };
}
