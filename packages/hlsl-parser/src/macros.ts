/** The macros that each dialect predefines. */
import { resolveTarget, type Stage, type Target } from "@x/intermediate";
import { hlslDialect, type Dialect } from "@x/preprocessor/internal";
import type { ParseOptions } from "./options.js";

/** DXC's name and number for each stage. Ray-tracing shaders are compiled as a library. */
const DXC_STAGES: Partial<Record<Stage | "library", readonly [string, number]>> = {
  fragment: ["PIXEL", 0],
  vertex: ["VERTEX", 1],
  geometry: ["GEOMETRY", 2],
  "tessellation-control": ["HULL", 3],
  "tessellation-evaluation": ["DOMAIN", 4],
  compute: ["COMPUTE", 5],
  library: ["LIBRARY", 6],
  mesh: ["MESH", 13],
  task: ["AMPLIFICATION", 14],
};

const GLSLANG_STAGES: Partial<Record<Stage, string>> = {
  vertex: "GL_VERTEX_SHADER",
  "tessellation-control": "GL_TESSELLATION_CONTROL_SHADER",
  "tessellation-evaluation": "GL_TESSELLATION_EVALUATION_SHADER",
  geometry: "GL_GEOMETRY_SHADER",
  fragment: "GL_FRAGMENT_SHADER",
  compute: "GL_COMPUTE_SHADER",
};

export function targetOf(options: ParseOptions): Target {
  return resolveTarget(options.target ?? "vulkan1.0");
}

function dxcMacros(options: ParseOptions): Record<string, string> {
  const { hlslVersion = "", shaderModel = "6.8", enable16BitTypes } = options;
  const stage = options.library ? "library" : options.stage;
  const [major, minor] = shaderModel.split(".");
  const { spirvVersion } = targetOf(options);
  const macros: Record<string, string> = {
    __hlsl_dx_compiler: "1",
    __DXC_VERSION_MAJOR: "1",
    __DXC_VERSION_MINOR: "8",
    __DXC_VERSION_RELEASE: "2505",
    __DXC_VERSION_COMMITS: "0",
    // An operator, which `#ifdef` can ask for.
    __has_include: "__has_include",
    __HLSL_VERSION: hlslVersion.replace("x", "8"),
    __SHADER_TARGET_MAJOR: major,
    __SHADER_TARGET_MINOR: minor,
    __spirv__: "1",
    __feature_hlsl_vk_buffer_pointer: "1",
    __SPIRV_MAJOR_VERSION__: "1",
    __SPIRV_MINOR_VERSION__: String((spirvVersion >> 8) & 0xff),
  };
  for (const [name, number] of Object.values(DXC_STAGES))
    macros[`__SHADER_STAGE_${name}`] = String(number);
  if (stage) macros.__SHADER_TARGET_STAGE = String((DXC_STAGES[stage] ?? DXC_STAGES.library)?.[1]);
  if (enable16BitTypes) macros.__HLSL_ENABLE_16_BIT = "1";
  return macros;
}

function glslangMacros(options: ParseOptions): Record<string, string> {
  const { api, semanticsVersion } = targetOf(options);
  const macros: Record<string, string> = { __VERSION__: "500", GL_core_profile: "1" };
  const stage = options.stage && GLSLANG_STAGES[options.stage];
  if (stage) macros[stage] = "1";
  if (api !== "none") macros[api === "vulkan" ? "VULKAN" : "GL_SPIRV"] = String(semanticsVersion);
  return macros;
}

/** The one predefined macro with parameters goes in with the caller's own. */
export function withFeatureTest(options: ParseOptions): ParseOptions {
  if (!options.hlslVersion) return options;
  return { ...options, defines: { "__has_feature(name)": "__feature_##name", ...options.defines } };
}

export function preprocessorDialect(options: ParseOptions, snippet = false): Dialect {
  const isDxc = Boolean(options.hlslVersion);
  const dialect = hlslDialect(isDxc ? dxcMacros(options) : glslangMacros(options), isDxc);
  if (!snippet && !options.legacyMacroExpansion) return dialect;
  return { ...dialect, snippet, fxcArguments: !isDxc || (options.legacyMacroExpansion ?? false) };
}
