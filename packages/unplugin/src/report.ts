/** Diagnostics as a bundler's messages, placed in the shader or in its include. */
import {
  addSourceFile,
  formatCodeFrame,
  NO_POSITION,
  type Diagnostic,
  type SourceTable,
} from "@x/diagnostics";
import type { UnpluginMessage } from "unplugin";
import type { Files } from "./files.js";

const OUT_OF_BOUNDS =
  "is outside the project and its packages; 'includeFolders' or 'includeRoots' allow it";

function explained(diagnostic: Diagnostic, { refused }: Files): Diagnostic {
  const name = [...refused].find((each) => diagnostic.message.includes(`'${each}'`));
  return name && diagnostic.code === "include-not-found"
    ? { ...diagnostic, message: `the file '${name}' ${OUT_OF_BOUNDS}` }
    : diagnostic;
}

/** One message for all, since Rollup and Vite stop at the first error that a plugin reports. */
export function toMessage(
  given: readonly Diagnostic[],
  files: Files,
  imported: string,
  showsFrames: boolean,
): UnpluginMessage & { frame: string } {
  const sources: SourceTable = { files: [] };
  for (const { name, text } of files.found.values())
    addSourceFile(sources, name, text, NO_POSITION);
  const diagnostics = given.map((each) => explained(each, files));
  const [{ message, file, start }] = diagnostics;
  const frame = diagnostics.map((each) => formatCodeFrame(each, sources)).join("\n\n");
  const path = files.found.get(file)?.path ?? (files.settings.has(file) ? file : imported);
  return {
    message: showsFrames ? message : frame,
    frame,
    // Bundlers count columns from 0.
    loc: { file: path, line: Math.max(start.line, 1), column: Math.max(start.column - 1, 0) },
  };
}
