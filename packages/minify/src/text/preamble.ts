/** What the text that a host puts before a shader means for the minifier. */
import { directiveName, macroDefinedBy, scan, type MacroDefinition } from "@x/syntax";

export interface Preamble {
  /** Without its `#version` line. */
  readonly text: string;
  /** As in that line: "300 es". */
  readonly version: string | undefined;
  /** The words of its macros, which reach into the shader. No name may become one, or stop being one. */
  readonly reserved: readonly string[];
  readonly macros: readonly MacroDefinition[];
}

export function readPreamble(preamble: string): Preamble {
  const directives = scan(preamble).filter(({ kind }) => kind === "directive");
  const macros = directives.flatMap((directive) => macroDefinedBy(directive) ?? []);
  const reserved = macros.flatMap(({ name, parameters, body }) =>
    [name, ...body].flatMap(({ kind, text }) =>
      kind === "word" && !parameters?.includes(text) ? text : [],
    ),
  );
  const line = directives.find(({ text }) => directiveName(text) === "version");
  if (!line) return { text: preamble, version: undefined, reserved, macros };
  const text = preamble.slice(0, line.start) + preamble.slice(line.end);
  return {
    text,
    version: /\d{3}(?:\s+[a-z]+)?/.exec(line.text)?.[0].replace(/\s+/, " "),
    reserved,
    macros,
  };
}

/** Whether a macro's name can be left after expansion, where the host would expand it again. */
export function leavesMacroNames({ macros }: Preamble, source: string): boolean {
  const removed = new Set(Array.from(source.matchAll(/#\s*undef\s+(\w+)/g), ([, name]) => name));
  return macros.some(
    ({ name, body }) => removed.has(name.text) || body.some(({ text }) => text === name.text),
  );
}
