/** Checks the very text that ships, and places what is wrong in the files that it came from. */
import { dirname } from "node:path";
import { compileProgram, type CompileOptions, type Diagnostic } from "@x/compiler";
import { likelyStage, resolveEnvironment } from "@x/compiler/environments";
import { hasErrors } from "@x/diagnostics";
import { withInstalled } from "@x/project";
import { isInstalled } from "../confine.js";
import type { Files } from "../files.js";
import type { Shader } from "../settings.js";
import { textOf, traceBack, type Piece } from "./pieces.js";

export interface ShaderText {
  readonly shader: Shader;
  readonly pieces: readonly Piece[];
}

export const versionOf = (text: string): string | undefined =>
  /^[ \t]*#[ \t]*version[ \t]+(\d+)/m.exec(text)?.[1];

export const isWebGlVersion = (version: string | undefined): boolean =>
  version === undefined || version === "100" || version === "300";

/** One shader, or the stages of a program, whose last gives the options. */
export function checkTexts(
  texts: readonly ShaderText[],
  files: Files,
  changes: CompileOptions,
): Diagnostic[] {
  const { file, options, search } = texts[texts.length - 1].shader;
  const shaders = texts.map(({ shader, pieces }) => ({
    source: textOf(pieces),
    file: shader.file.name,
    stage:
      shader.options.stage ??
      likelyStage(textOf(pieces), resolveEnvironment(options.environment ?? {})),
  }));
  // The macros and the preamble are in the text by now.
  const own = { ...options, defines: undefined, preamble: undefined, target: "none" as const };
  const { diagnostics } = compileProgram(shaders, {
    ...withInstalled({ ...own, ...changes }, dirname(file.path)),
    include: files.resolver(search),
  });
  // A warning about a package's text is not the user's to mend.
  return texts
    .reduce((list, text) => traceBack(list, text.pieces, text.shader.file.name), diagnostics)
    .filter((each) => each.severity === "error" || !isInstalled(each.file));
}

/** The diagnostics of the first way of reading that has no errors, or else of the first. */
export function checkEitherWay(
  texts: readonly ShaderText[],
  files: Files,
  [first, ...others]: readonly CompileOptions[],
): Diagnostic[] {
  const diagnostics = checkTexts(texts, files, first);
  if (!hasErrors(diagnostics) || others.length === 0) return diagnostics;
  const next = checkEitherWay(texts, files, others);
  return hasErrors(next) ? diagnostics : next;
}
