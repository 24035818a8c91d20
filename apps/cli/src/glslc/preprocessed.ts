/** The output of `-E`, which must compile again. */
import { INCLUDE_EXTENSION } from "./settings.js";

const VERSION_LINE = /^[ \t]*#version.*/m;

/**
 * The extension that allows `#include` comes from our preamble, above `#version`. It goes below,
 * where there are `#line` directives with file names that need it, and is otherwise left out.
 */
export function preprocessedText(text: string, file: string, hasIncludes: boolean): string {
  if (!text.startsWith(INCLUDE_EXTENSION)) return text;
  const own = text.slice(INCLUDE_EXTENSION.length);
  if (!hasIncludes) return own;
  const version = VERSION_LINE.exec(own)?.[0].trim();
  const head = version ? `${version}\n` : "";
  return `${head}${INCLUDE_EXTENSION}#line 1 "${file}"\n${own.replace(VERSION_LINE, "")}`;
}
