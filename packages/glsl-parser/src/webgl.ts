/** The extensions that WebGL has. A browser defines their macros, and knows no others. */
import type { Extension } from "./extensions.js";

const BOTH: readonly Extension[] = ["GL_ANGLE_multi_draw", "GL_EXT_blend_func_extended"];

const WEBGL_1: readonly Extension[] = [
  "GL_EXT_draw_buffers",
  "GL_EXT_frag_depth",
  "GL_EXT_shader_texture_lod",
  "GL_OES_standard_derivatives",
];

const WEBGL_2: readonly Extension[] = [
  "GL_ANGLE_base_vertex_base_instance",
  "GL_ANGLE_clip_cull_distance",
  "GL_EXT_conservative_depth",
  "GL_NV_shader_noperspective_interpolation",
  "GL_OES_sample_variables",
  "GL_OES_shader_multisample_interpolation",
  "GL_OVR_multiview",
  "GL_OVR_multiview2",
];

/** These are done with before a shader reaches a browser. */
const OF_THE_BUILD: readonly string[] = [
  "GL_GOOGLE_include_directive",
  "GL_GOOGLE_cpp_style_line_directive",
];

export function isWebGlExtension(name: string, version: number): boolean {
  return [BOTH, version === 100 ? WEBGL_1 : WEBGL_2].some((names) =>
    names.some((each) => each === name),
  );
}

export function isOnlyForBuilding(name: string): boolean {
  return OF_THE_BUILD.includes(name);
}

/** No other API has these. */
export function isOnlyInWebGl(name: string): boolean {
  return name.startsWith("GL_ANGLE_") || name === "GL_EXT_draw_buffers";
}
