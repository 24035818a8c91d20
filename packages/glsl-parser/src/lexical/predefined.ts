/** The macros that a GLSL shader starts with, and the names that it may not define. */
import type { Log } from "@x/diagnostics";
import type { Stage } from "@x/intermediate";
import type { Token } from "@x/preprocessor/internal";
import { isExtensionMacro } from "../extensions.js";
import { isWebGlExtension } from "../webgl.js";
import type { Language } from "./language.js";
import * as messages from "./messages.js";

const STAGE_MACROS: { readonly [Name in Stage]?: string } = {
  vertex: "GL_VERTEX_SHADER",
  "tessellation-control": "GL_TESSELLATION_CONTROL_SHADER",
  "tessellation-evaluation": "GL_TESSELLATION_EVALUATION_SHADER",
  geometry: "GL_GEOMETRY_SHADER",
  fragment: "GL_FRAGMENT_SHADER",
  compute: "GL_COMPUTE_SHADER",
};

function isFlag(name: string, { version, profile, stage, target, webgl }: Language): boolean {
  const es = profile === "es";
  switch (name) {
    case "GL_ES":
      return es;
    case "GL_FRAGMENT_PRECISION_HIGH":
      return es || version >= 130;
    case "GL_core_profile":
      return !es && version >= 150;
    case "GL_compatibility_profile":
      return profile === "compatibility";
    default:
      if (webgl) return isWebGlExtension(name, version);
      if (!es && stage && name === STAGE_MACROS[stage]) return true;
      return isExtensionMacro(name, version, es, target.api !== "none");
  }
}

export function predefinedMacro(name: string, language: Language): string | null {
  const first = name[0];
  if (first !== "G" && first !== "_" && first !== "V") return null;
  const { api, semanticsVersion } = language.target;
  if (name === "__VERSION__") return String(language.version);
  if (name === "VULKAN") return api === "vulkan" ? String(semanticsVersion) : null;
  if (!name.startsWith("GL_")) return null;
  if (name === "GL_SPIRV") return api === "opengl" ? String(semanticsVersion) : null;
  return isFlag(name, language) ? "1" : null;
}

export function checkMacroName(log: Log, name: Token, language: Language, relaxed: boolean): void {
  const { text } = name;
  const es = language.profile === "es";
  if (text.startsWith("GL_")) {
    log.report(messages.reservedMacroName, name, text, "names that start with 'GL_' are reserved");
  } else if (!text.includes("__")) {
    return;
  } else if (es && language.version >= 300 && /^__(?:LINE|FILE|VERSION)__$/.test(text)) {
    log.report(messages.reservedMacroName, name, text, "it is predefined");
  } else if (es && language.version < 300 && !relaxed) {
    log.report(messages.reservedMacroName, name, text, "ESSL 100 reserves names with '__'");
  } else {
    log.report(messages.riskyMacroName, name, text);
  }
}
