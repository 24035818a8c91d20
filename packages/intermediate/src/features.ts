/**
 * What a front end tells the back ends about a whole unit, so that they need to know neither its
 * language nor the names of its extensions.
 */
import type { Unit } from "./unit.js";

/** Each selects a vendor's form of something, or a capability that no single node asks for. */
const EXTENSION_FEATURES = {
  GL_AMD_texture_gather_bias_lod: "gatherBiasLod",
  GL_EXT_cooperative_matrix_maintenance1: "matrixConversionsEXT",
  GL_EXT_descriptor_heap: "descriptorHeap",
  GL_EXT_fragment_shading_rate: "fragmentShadingRate",
  GL_EXT_mesh_shader: "meshShaderEXT",

  GL_EXT_opacity_micromap_ray_query_mode: "opacityMicromapMode",
  GL_EXT_ray_cull_mask: "rayCullMask",
  GL_EXT_ray_query: "rayQuery",
  GL_EXT_ray_tracing_position_fetch: "rayPositionFetch",
  GL_KHR_compute_shader_derivatives: "computeDerivativesKHR",
  GL_NVX_multiview_per_view_attributes: "perViewAttributes",
  GL_NV_ray_tracing: "rayTracingNV",
  GL_NV_stereo_view_rendering: "stereoView",
  GL_NV_viewport_array2: "viewportMask",
} as const;

const LANGUAGE_FEATURES = [
  // Resources and interface variables are copied like any value: into locals, structures, parameters
  // and results. No target allows that, so such a unit is legalized.
  "resourceValues",
  // A member of a block may start in the padding at the end of the one before it.
  "sharedPadding",
  // Each stage numbers its resources for itself, so one binding in two stages may be two resources.
  "stageBindings",
  // The members of a structure that is an input or an output have their own interpolation.
  "memberInterpolation",
  // `discard` leaves the invocation running as a helper, wherever the target can say so.
  "discardDemotes",
  // A ray may have the flag that forces two states on an opacity micromap.
  "opacityMicromap",
  // Every variable, output and result is zero until it is written, as in WebGL.
  "startsAtZero",
  // Each function was whole before any call of it, so none recurses, and one that is never called needs no look.
  "callsInOrder",
] as const;

export type Feature =
  | (typeof EXTENSION_FEATURES)[keyof typeof EXTENSION_FEATURES]
  | (typeof LANGUAGE_FEATURES)[number];

export function featureNames(): Feature[] {
  return [...Object.values(EXTENSION_FEATURES), ...LANGUAGE_FEATURES];
}

export function featuresOfExtensions(extensions: readonly string[]): Feature[] {
  const table: Partial<Record<string, Feature>> = EXTENSION_FEATURES;
  return extensions.filter((name) => Object.hasOwn(table, name)).map((name) => table[name]!);
}

export function hasFeature({ features }: Unit, feature: Feature): boolean {
  return features.includes(feature);
}
