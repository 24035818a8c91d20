/** What the text that a host puts before a shader means for the minifier. */
import { directiveName, macroDefinedBy, scan } from "@x/syntax";

export interface Preamble {
  /** Without its `#version` line. */
  readonly text: string;
  /** As in that line: "300 es". */
  readonly version: string | undefined;
  /** They are defined wherever the shader runs, so no new name may be one of them. */
  readonly macros: readonly string[];
}

export function readPreamble(preamble: string): Preamble {
  const directives = scan(preamble).filter(({ kind }) => kind === "directive");
  const macros = directives.flatMap((directive) => macroDefinedBy(directive)?.name.text ?? []);
  const line = directives.find(({ text }) => directiveName(text) === "version");
  if (!line) return { text: preamble, version: undefined, macros };
  const text = preamble.slice(0, line.start) + preamble.slice(line.end);
  return { text, version: /\d{3}(?:\s+[a-z]+)?/.exec(line.text)?.[0].replace(/\s+/, " "), macros };
}
