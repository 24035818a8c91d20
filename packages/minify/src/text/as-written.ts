/** Minifies a text that keeps its directives. It needs no types, and works on any snippet. */
import { parse } from "@x/glsl-parser";
import { decode } from "@x/preprocessor";
import { directiveName, scan } from "@x/syntax";
import { shortLiteral } from "../literals.js";
import type { MinifyOptions } from "../options.js";
import { compact, spliceLines, type Respell } from "./compact.js";
import { renameLocals } from "./locals.js";
import { readPreamble } from "./preamble.js";

const PRAGMA_ONCE = /^[ \t]*#[ \t]*pragma[ \t]+once\b/m;

/** Writes the caller's macros into the text, after its `#version`. */
function withDefines(text: string, { defines = {} }: MinifyOptions): string {
  const lines = Object.entries(defines).map(([name, value]) =>
    value === null ? `#undef ${name}\n` : `#define ${name} ${value}\n`,
  );
  if (lines.length === 0) return text;
  const first = scan(text).find(({ kind }) => kind !== "comment");
  const at = first && directiveName(first.text) === "version" ? first.end : 0;
  return `${text.slice(0, at)}\n${lines.join("")}${text.slice(at)}`;
}

/** Puts the files that `include` finds in the place of their lines. */
export function withIncludes(
  text: string,
  options: MinifyOptions,
  open: readonly string[],
  once = new Map<string, number>(),
): string {
  const { include } = options;
  if (!include) return text;
  let result = "";
  let from = 0;
  for (const { kind, text: line, start, end } of scan(text)) {
    const [, quote, name] =
      (kind === "directive" && /^#\s*include\s*(["<])(.*?)[">]/.exec(line)) || [];
    const found =
      name &&
      include(name, {
        from: open[open.length - 1],
        system: quote === "<",
        depth: open.length,
        includers: open,
      });
    if (!found) continue;
    let inner = open.includes(found.file)
      ? ""
      : withIncludes(decode(found.text), options, [...open, found.file], once);
    if (PRAGMA_ONCE.test(inner)) {
      if (!once.has(found.file)) once.set(found.file, once.size);
      const guard = `INCLUDED_ONCE_${once.get(found.file)}`;
      inner = `#ifndef ${guard}\n#define ${guard}\n${inner.replace(PRAGMA_ONCE, "")}\n#endif`;
    }
    result += text.slice(from, start) + inner;
    from = end;
  }
  return result + text.slice(from);
}

export function minifyAsWritten(source: string, options: MinifyOptions): string {
  const whole = withDefines(source, options);
  if (/\b__LINE__\b/.test(whole)) return whole;
  const text = spliceLines(whole);
  const { tree, diagnostics } = parse(text, { directives: "keep" });
  // What does not parse may do so once the engine has defined its macros.
  const parses = diagnostics.every(({ severity }) => severity !== "error");
  const names = parses ? renameLocals(tree, readPreamble(options.preamble ?? "").reserved) : null;
  const pastes = text.includes("##");
  const respell: Respell = ({ kind, text: spelling, start }) =>
    kind === "number" && !pastes ? shortLiteral(spelling) : (names?.get(start) ?? spelling);
  const short = compact(text, names && respell);
  // An engine may join it to other text, where a directive needs the line ends that it had.
  const before = /^[ \t]*[\r\n]/.test(source) && /^#(?!version)/.test(short) ? "\n" : "";
  const after =
    /[\r\n]/.test(source.slice(source.trimEnd().length)) && !short.endsWith("\n") ? "\n" : "";
  return before + short + after;
}
