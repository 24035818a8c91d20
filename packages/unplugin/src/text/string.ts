/** What `@x/unplugin/glsl` exports for a shader. */
import type { CompileOptions, Diagnostic } from "@x/compiler";
import { isWhole } from "@x/compiler/environments";
import { hasErrors } from "@x/diagnostics";
import type { Files } from "../files.js";
import type { Shader } from "../settings.js";
import type { GlslOptions } from "../types.js";
import { checkEitherWay, isWebGlVersion, versionOf } from "./check.js";
import { inline, withPrefix } from "./inline.js";
import { minifyText } from "./minify.js";
import { textOf, type Piece } from "./pieces.js";

const OTHER_LANGUAGE = /\.(wgsl|slang|hlsl)$/;
const UNCHECKED = /\/\/\s*xshade-check off\b/;
/** glslify, three-custom-shader-material and Cesium each complete a shader in a way of their own. */
const OF_ANOTHER_TOOL = /#pragma glslify\b|\b(csm|czm)_/;
const WAY_OUT =
  "if other code completes this shader, name its environment or add '// xshade-check off'";

/** With no environment named, the host is unknown, and may add what three.js and its like do. */
function waysToRead(text: string, { environment }: CompileOptions): CompileOptions[] {
  if (environment) return [{}];
  const version = versionOf(text);
  if (version === undefined) return [{ environment: "three" }];
  if (isWebGlVersion(version)) return [{ environment: { open: true } }];
  return [{ environment: { open: true, webgl: false } }, { target: "vulkan1.3" }];
}

function check(pieces: readonly Piece[], shader: Shader, files: Files): Diagnostic[] {
  const text = textOf(pieces);
  const isForeign = !shader.options.environment && OF_ANOTHER_TOOL.test(text);
  if (isForeign || !isWhole(text, shader.options.environment)) return [];
  return checkEitherWay([{ shader, pieces }], files, waysToRead(text, shader.options));
}

function withWayOut(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const last = diagnostics.findLast(({ code }) => code.startsWith("unknown-"));
  return diagnostics.map((each) =>
    each === last && each.notes.length === 0
      ? { ...each, notes: [{ message: WAY_OUT, place: null }] }
      : each,
  );
}

export async function buildString(
  shader: Shader,
  files: Files,
  options: GlslOptions,
): Promise<{ text: string; diagnostics: Diagnostic[] }> {
  const { file } = shader;
  const { minify, onComplete, removeDuplicatedImports = false } = options;
  const inlined = inline(shader, files, {
    keywords: options.importKeywords ?? ["#include"],
    dropsRepeats: removeDuplicatedImports,
    warnsOfRepeats: options.warnDuplicatedImports ?? true,
    keepsDocComments: !minify,
  });
  if (hasErrors(inlined.diagnostics)) return { text: "", diagnostics: inlined.diagnostics };
  const isGlsl = !OTHER_LANGUAGE.test(file.name);
  const pieces = isGlsl ? withPrefix(inlined.pieces, shader) : inlined.pieces;

  let text = textOf(pieces);
  if (typeof minify === "function") text = await minify(text);
  else if (minify) text = minifyText(text, file.name);
  if (onComplete) text = await onComplete(text, file.path);

  const isChecked = isGlsl && options.check !== false && !UNCHECKED.test(file.text);
  let found = isChecked ? check(pieces, shader, files) : [];
  // The callback may have filled in what was missing.
  const final: Piece[] = [{ file, text, offset: 0, isAdded: true }];
  if (hasErrors(found) && onComplete && !hasErrors(check(final, shader, files))) found = [];
  if (options.check === "warn") found = found.map((each) => ({ ...each, severity: "warning" }));
  return { text, diagnostics: [...inlined.diagnostics, ...withWayOut(found)] };
}
