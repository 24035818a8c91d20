/** The `#extension` and `#pragma` directives, which take effect where they stand. */
import { suggest } from "@x/diagnostics";
import type { Modes } from "@x/intermediate";
import type { Availability } from "../availability.js";
import { EXTENSIONS, impliedExtensions, isExtension, type Extension } from "../extensions.js";
import type * as syntax from "../syntax/index.js";
import { isOnlyForBuilding, isOnlyInWebGl, isWebGlExtension } from "../webgl.js";
import { requireFeature } from "./availability.js";
import type { Context } from "./context.js";
import { makeOutputsInvariant } from "./declarations/requalify.js";
import * as messages from "./messages.js";
import { forbiddenInWebGl } from "./webgl/messages.js";

interface ExtensionRule {
  readonly needs?: Availability;
  readonly spirvVersion?: number;
  readonly excludes?: Extension;
}

const MESH_SHADING: Availability = { desktop: 450, es: 320, stages: ["task", "mesh", "fragment"] };

export const EXTENSION_RULES: { readonly [Name in Extension]?: ExtensionRule } = {
  GL_EXT_mesh_shader: { needs: MESH_SHADING, spirvVersion: 0x10400, excludes: "GL_NV_mesh_shader" },
  GL_NV_mesh_shader: { needs: MESH_SHADING, excludes: "GL_EXT_mesh_shader" },
  GL_ARB_bindless_texture: { needs: { api: "notSpirv" } },
  GL_EXT_ray_tracing: { spirvVersion: 0x10400 },
  GL_NV_ray_tracing_motion_blur: { spirvVersion: 0x10400 },
  GL_NV_cooperative_matrix2: { spirvVersion: 0x10600 },
  GL_NV_cooperative_matrix_decode_vector: { spirvVersion: 0x10600 },
  GL_EXT_cooperative_matrix_maintenance1: { spirvVersion: 0x10600 },
};

function setBehavior(context: Context, name: Extension, behavior: syntax.ExtensionBehavior): void {
  if (behavior === "disable") {
    context.extensions.delete(name);
  } else {
    context.extensions.set(name, behavior === "warn" ? "warn" : "enable");
    if (!context.unit.extensions.includes(name)) context.unit.extensions.push(name);
  }
  for (const implied of impliedExtensions(name)) setBehavior(context, implied, behavior);
}

function checkRule(context: Context, name: Extension, directive: syntax.ExtensionDirective): void {
  const { needs, spirvVersion = 0, excludes } = EXTENSION_RULES[name] ?? {};
  if (needs) requireFeature(context, needs, name, directive);
  if (context.target.spirvVersion < spirvVersion) {
    context.log.report(
      messages.newerSpirvNeeded,
      directive,
      name,
      `1.${(spirvVersion >> 8) & 0xff}`,
    );
  }
  if (excludes && context.extensions.has(excludes)) {
    context.log.report(messages.conflictingExtensions, directive, name, excludes);
  }
}

function checkAll(context: Context, directive: syntax.ExtensionDirective): void {
  if (directive.behavior === "disable") context.extensions.clear();
  else if (directive.behavior !== "warn")
    context.log.report(messages.allExtensions, directive, directive.behavior);
  else
    for (const name of Object.keys(EXTENSIONS)) context.extensions.set(name as Extension, "warn");
}

function checkExtension(context: Context, directive: syntax.ExtensionDirective): void {
  const { name, behavior } = directive;
  if (context.webgl && context.version === 300 && context.function && !isOnlyForBuilding(name))
    context.log.report(forbiddenInWebGl, directive, "an '#extension' after the first declaration");
  if (name === "all") return checkAll(context, directive);
  const isOffered = context.webgl
    ? isWebGlExtension(name, context.version) || isOnlyForBuilding(name)
    : !isOnlyInWebGl(name);
  if (!isExtension(name) || !isOffered) {
    const message =
      behavior === "require" ? messages.unsupportedExtension : messages.unknownExtension;
    const others = isExtension(name) ? [] : Object.keys(EXTENSIONS);
    suggest(context.log.report(message, directive, name), name, others);
    return;
  }
  if (behavior !== "disable") checkRule(context, name, directive);
  setBehavior(context, name, behavior);
}

const MODE_PRAGMAS = new Map<string, keyof Modes>([
  ["use_storage_buffer", "useStorageBuffer"],
  ["use_vulkan_memory_model", "useVulkanMemoryModel"],
  ["use_variable_pointers", "useVariablePointers"],
  ["use_replicated_composites", "useReplicatedComposites"],
  ["shader_64bit_indexing", "indexing64Bit"],
  ["promote_uint32_indices", "promoteUint32Indices"],
]);

function checkModePragma(
  context: Context,
  pragma: syntax.PragmaDirective,
  mode: keyof Modes,
): void {
  const [name] = pragma.tokens;
  if (pragma.tokens.length > 1) context.log.report(messages.malformedPragma, pragma, name);
  if (mode === "useVariablePointers" && context.target.spirvVersion < 0x10300) {
    context.log.report(messages.newerSpirvNeeded, pragma, `'#pragma ${name}'`, "1.3");
  }
  Object.assign(context.unit.modes, { [mode]: true });
}

/** A pragma that is not understood is ignored, as the specifications ask. */
function checkPragma(context: Context, pragma: syntax.PragmaDirective): void {
  const { tokens } = pragma;
  const mode = MODE_PRAGMAS.get(tokens[0]);
  if (mode && context.target.api !== "none") checkModePragma(context, pragma, mode);
  else if (tokens.join(" ") === "STDGL invariant ( all )") makeOutputsInvariant(context, pragma);
  else if (context.function && /^(optimize|debug) \( o(n|ff) \)$/.test(tokens.join(" ")))
    context.log.report(messages.localPragma, pragma, tokens[0]);
}

export function checkDirective(
  context: Context,
  directive: syntax.ExtensionDirective | syntax.PragmaDirective,
): void {
  if (directive.kind === "pragma") return checkPragma(context, directive);
  checkExtension(context, directive);
  context.storesSmallTypes =
    context.extensions.has("GL_EXT_shader_16bit_storage") ||
    context.extensions.has("GL_EXT_shader_8bit_storage");
}
