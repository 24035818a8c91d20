/** The text for `?source`: for WebGL as it was written, and for any other API preprocessed. */
import { dirname } from "node:path";
import { compile, type CompileOptions, type Diagnostic } from "@x/compiler";
import { isWhole } from "@x/compiler/environments";
import { FULL_TOOLCHAIN, preprocessSource } from "@x/compiler/internal";
import { hasErrors } from "@x/diagnostics";
import { installedThree } from "@x/project";
import type { Files } from "../files.js";
import type { Shader } from "../settings.js";
import { checkTexts, isWebGlVersion, versionOf, type ShaderText } from "./check.js";
import { inline, withPrefix, type InlineRules } from "./inline.js";
import { textOf } from "./pieces.js";

export interface Sources {
  readonly sources: string[];
  readonly diagnostics: Diagnostic[];
}

const RULES: InlineRules = {
  keywords: ["#include"],
  dropsRepeats: false,
  warnsOfRepeats: false,
  keepsDocComments: false,
};

const ENABLE_INCLUDES = "#extension GL_GOOGLE_include_directive : enable\n";

/** WebGL refuses both. */
const TRACES_OF_INCLUDES = /^(#extension GL_GOOGLE_include_directive\b.*|#line \d+ ".*)(\n|$)/gm;

/** A shader that uses one of these without declaring it is a material of three.js. */
const THREE_UNIFORM = /\b((projection|modelView|model|view|normal)Matrix|cameraPosition)\b/;

/** The options under which the compiler's own preprocessor finds the includes. */
export function withIncludes({ options, search }: Shader, files: Files): CompileOptions {
  const preamble = (options.language === "glsl" ? ENABLE_INCLUDES : "") + (options.preamble ?? "");
  return { ...options, preamble, include: files.resolver(search) };
}

/** The text that was compiled, without anything of an environment's. */
export function compiledSource(shader: Shader, files: Files, changes: CompileOptions = {}): string {
  if (shader.options.environment && shader.options.language === "glsl")
    return textOf(withPrefix(inline(shader, files, RULES).pieces, shader));
  const options = { ...withIncludes(shader, files), ...changes };
  const { text } = preprocessSource(shader.file.text, options, FULL_TOOLCHAIN);
  return text.replace(TRACES_OF_INCLUDES, "").trimStart();
}

function isForWebGl({ file, options }: Shader): boolean {
  const { language, environment, webgl, version, defaultVersion, stage = "fragment" } = options;
  if (language === "hlsl") return false;
  const written = String(version ?? versionOf(file.text) ?? defaultVersion ?? 100).slice(0, 3);
  const fits = isWebGlVersion(written) && (stage === "vertex" || stage === "fragment");
  return environment !== undefined || (webgl ?? fits);
}

function preprocessed(shaders: readonly Shader[], files: Files): Sources {
  const diagnostics = shaders.flatMap((shader) => {
    const webgl = isForWebGl(shader);
    const options = { ...withIncludes(shader, files), webgl, target: "none" as const };
    return compile(shader.file.text, options).diagnostics;
  });
  const sources = shaders.map((shader) => compiledSource(shader, files, { target: "none" }));
  return { sources, diagnostics };
}

/** Without a named environment, plain WebGL, unless the project or the errors point to three.js. */
function checkForWebGl(texts: readonly ShaderText[], files: Files): Diagnostic[] {
  const [{ shader, pieces }] = texts;
  if (shader.options.environment) return checkTexts(texts, files, {});
  const diagnostics = checkTexts(texts, files, { environment: "webgl" });
  if (!hasErrors(diagnostics) || versionOf(textOf(pieces))) return diagnostics;
  const pointsToThree = ({ code, message }: Diagnostic): boolean =>
    code === "include-not-found" || (code === "unknown-name" && THREE_UNIFORM.test(message));
  const isThree = diagnostics.some(pointsToThree) || installedThree(dirname(shader.file.path));
  return isThree ? checkTexts(texts, files, { environment: "three" }) : diagnostics;
}

/** A preamble that declares the uniforms of three.js stands in for its prelude, which must not ship. */
function withHostApart(shader: Shader): Shader {
  const { preamble = "", environment } = shader.options;
  if (environment || !THREE_UNIFORM.test(preamble)) return shader;
  const options = { ...shader.options, preamble: undefined, environment: { prelude: preamble } };
  return { ...shader, options };
}

function asWritten(shaders: readonly Shader[], files: Files, rules: InlineRules): Sources {
  const texts = shaders.map((shader) => {
    const { pieces, diagnostics } = inline(shader, files, rules);
    const isWgsl = shader.file.name.endsWith(".wgsl");
    const whole = isWgsl ? pieces : withPrefix(pieces, shader);
    const isChecked = !isWgsl && isWhole(textOf(whole), shader.options.environment);
    return { shader, pieces: whole, diagnostics, isChecked };
  });
  const sources = texts.map(({ pieces }) => textOf(pieces));
  const diagnostics = texts.flatMap((text) => text.diagnostics);
  const isChecked = !hasErrors(diagnostics) && texts.some((text) => text.isChecked);
  return { sources, diagnostics: isChecked ? checkForWebGl(texts, files) : diagnostics };
}

/** One shader, or the stages of a program. */
export function sourcesOf(given: readonly Shader[], files: Files): Sources {
  if (!given.every(isForWebGl)) return preprocessed(given, files);
  const shaders = given.map(withHostApart);
  const plain = asWritten(shaders, files, RULES);
  if (!hasErrors(plain.diagnostics)) return plain;
  // A repeat may be meant, as under two branches of an #if, so it goes only where it must.
  const once = asWritten(shaders, files, { ...RULES, dropsRepeats: true });
  if (!hasErrors(once.diagnostics)) return once;
  // Only the preprocessor can follow an include that a macro names, or skip one that is off.
  const isUnfollowed = once.diagnostics.some(({ code }) => code === "include-not-found");
  const full = isUnfollowed && !shaders[0].options.environment && preprocessed(given, files);
  if (full && !hasErrors(full.diagnostics)) return full;
  return once.diagnostics.length < plain.diagnostics.length ? once : plain;
}
