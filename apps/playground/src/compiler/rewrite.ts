/** Format and Minify. Each gives the new text, or null for a text that it cannot take. */
import { minifyProgram } from "@x/compiler";
import { resolveEnvironment } from "@x/compiler/environments";
import { format as formatGlsl } from "@x/glsl-parser/format";
import { format as formatHlsl } from "@x/hlsl-parser/format";
import type { Shader } from "../shader.js";
import { optionsOf } from "./options.js";
import { detectReading } from "./stages.js";

const ESSL_300 = "#version 300 es\n";

export function format(shader: Shader): string {
  const isHlsl = detectReading(shader).reading.language === "hlsl";
  return (isHlsl ? formatHlsl : formatGlsl)(shader.source, { indentSize: 2 });
}

export function minify(shader: Shader): string | null {
  const { stage, defines, environment } = optionsOf(detectReading(shader).reading, shader.settings);
  const host = resolveEnvironment(environment ?? { webgl: false });
  const textOf = (text: typeof host.prelude) =>
    typeof text === "string" ? text : (text?.[stage!] ?? "");
  const version =
    host.version === "300es" && !/^\s*#\s*version/m.test(shader.source) ? ESSL_300 : "";
  const { ok, sources } = minifyProgram([{ source: version + shader.source, stage }], {
    defines: { ...host.defines, ...defines },
    keepDirectives: host.open,
    preamble: textOf(host.prelude),
    // What the host's own `main` calls must keep its name.
    keep: textOf(host.epilogue).match(/\w+/g) ?? [],
  });
  return ok ? sources[0].slice(version.length) : null;
}
