/** Every keyword and reserved word, with the versions and extensions that make it one. */
import type { Extension } from "../extensions.js";
import { QUALIFIERS } from "../qualifiers.js";
import type { Gate } from "./language.js";

/** Keywords with a place of their own in the grammar are their own class. */
export type WordClass =
  | "type"
  | "qualifier"
  | "jump"
  | "boolean"
  | "spirv-qualifier"
  | "reserved"
  | "own";

export interface KeywordRow extends Gate {
  /** Whether it is a keyword only when compiling for Vulkan. */
  readonly vulkan?: boolean;
  /** The first version in which it is reserved while it is no keyword. */
  readonly desktopReserved?: number;
  readonly esReserved?: number;
  /** The first version in which it is a keyword no more, or for a reserved word, free again. */
  readonly desktopEnd?: number;
  readonly esEnd?: number;
}

/** Words are separated by spaces, and `{a,b}` stands for either. */
type Entry = readonly [WordClass, words: string, KeywordRow];

const since = (desktop: number, es?: number): KeywordRow => ({ desktop, es });
const by = (...extensions: Extension[]): KeywordRow => ({ extensions });
const reserved = (desktopReserved?: number, esReserved?: number): KeywordRow => ({
  desktopReserved,
  esReserved,
});

/** The extensions that give the sized types of one kind. */
function sized(
  kind: `int${8 | 16 | 32 | 64}` | `float${16 | 32 | 64}`,
  ...others: Extension[]
): KeywordRow {
  const all = "GL_EXT_shader_explicit_arithmetic_types";
  return by(`${all}_${kind}`, all, ...others);
}

/** A function, so that importing the parser builds nothing. */
// prettier-ignore
export function keywordEntries(): Entry[] {
  const always = since(110, 100);
  const vulkan = { vulkan: true };
  const images = by("GL_ARB_shader_image_load_store");
  const layouts = by(
    "GL_ARB_shading_language_420pack", "GL_ARB_explicit_attrib_location", "GL_ARB_uniform_buffer_object",
    "GL_ARB_fragment_coord_conventions", "GL_ARB_separate_shader_objects", "GL_ARB_conservative_depth",
    "GL_ARB_shader_image_load_store", "GL_ARB_shader_atomic_counters", "GL_ARB_shader_storage_buffer_object",
    "GL_ARB_explicit_uniform_location",
  );
  const desktopImages = { desktop: 420, ...images, ...reserved(130, 300) };
  const buffers: Extension[] = ["GL_EXT_texture_buffer", "GL_OES_texture_buffer"];
  const cubeArrays: Extension[] = ["GL_EXT_texture_cube_map_array", "GL_OES_texture_cube_map_array"];
  const doubles = { desktop: 400, ...by("GL_ARB_gpu_shader_fp64", "GL_ARB_vertex_attrib_64bit") };
  const arrays = by("GL_EXT_texture_array");
  const multisample: Extension = "GL_ARB_texture_multisample";
  const nv: Extension = "GL_NV_gpu_shader5";
  const halfFetch = by("GL_AMD_gpu_shader_half_float_fetch");
  const shapes = "{1D,2D,3D,Cube,2DRect,Buffer,1DArray,2DArray,CubeArray,2DMS,2DMSArray}";
  return [
    ["own", "if else for while do return struct case", always],
    ["own", "switch default", { ...since(130, 300), ...reserved(110, 100) }],
    ["own", "precision", since(130, 100)],
    ["own", "layout", { ...since(140, 300), ...layouts }],
    ["own", "subroutine", { desktop: 400, esReserved: 300 }],
    ["own", "spirv_type", by("GL_EXT_spirv_intrinsics")],
    [
      "spirv-qualifier",
      "spirv_{instruction,execution_mode,execution_mode_id,decorate,decorate_id,decorate_string,storage_class}",
      by("GL_EXT_spirv_intrinsics"),
    ],
    ["boolean", "true false", always],
    ["jump", "break continue discard", always],
    ["jump", "demote", by("GL_EXT_demote_to_helper_invocation")],
    ["jump", "terminateInvocation", by("GL_EXT_terminate_invocation")],
    ["jump", "terminateRayEXT ignoreIntersectionEXT", by("GL_EXT_ray_tracing")],

    ...Object.entries(QUALIFIERS).map(([spelling, row]): Entry => ["qualifier", spelling, row.word ?? row]),

    ["type", "void bool int float {,b,i}vec{2,3,4} mat{2,3,4} sampler2D samplerCube", always],
    ["type", "mat{2,3,4}x{2,3,4}", since(120, 300)],
    ["type", "uint uvec{2,3,4} {i,u}sampler{2D,3D,Cube,2DArray} samplerCubeShadow", since(130, 300)],
    ["type", "double dvec{2,3,4}", { ...doubles, ...reserved(110, 100) }],
    ["type", "dmat{2,3,4}{,x2,x3,x4}", { ...doubles, esReserved: 300 }],
    ["type", "atomic_uint", { ...since(420, 310), esReserved: 300, ...by("GL_ARB_shader_atomic_counters") }],
    ["type", "sampler1D{,Shadow}", { desktop: 110, esReserved: 100 }],
    ["type", "sampler3D", { ...since(110, 300), esReserved: 100, ...by("GL_OES_texture_3D") }],
    ["type", "sampler2DShadow", { ...since(110, 300), esReserved: 100, ...by("GL_EXT_shadow_samplers") }],
    ["type", "{i,u}sampler1D{,Array}", { desktop: 130, esReserved: 300 }],
    ["type", "sampler1DArray{,Shadow}", { desktop: 130, esReserved: 300, ...arrays }],
    ["type", "sampler2DArray{,Shadow}", { ...since(130, 300), ...arrays }],
    ["type", "sampler2DRect{,Shadow}", { desktop: 140, ...reserved(110, 100), ...by("GL_ARB_texture_rectangle") }],
    ["type", "{i,u}sampler2DRect", { desktop: 140, esReserved: 300 }],
    ["type", "samplerBuffer", { ...since(130, 320), esReserved: 300, extensions: buffers }],
    ["type", "{i,u}samplerBuffer", { ...since(140, 320), esReserved: 300, extensions: buffers }],
    [
      "type", "{,i,u}samplerCubeArray samplerCubeArrayShadow",
      { ...since(400, 320), ...reserved(110, 100), ...by("GL_ARB_texture_cube_map_array", ...cubeArrays, "GL_ARB_gpu_shader5", nv) },
    ],
    ["type", "{,i,u}sampler2DMS", { ...since(150, 310), esReserved: 300, ...by(multisample) }],
    [
      "type", "{,i,u}sampler2DMSArray",
      { ...since(150, 320), esReserved: 300, ...by(multisample, "GL_OES_texture_storage_multisample_2d_array") },
    ],
    ["type", "{,i,u}image{1D,1DArray,2DRect}", desktopImages],
    ["type", "{,i,u}image{2D,3D,Cube,2DArray}", { ...desktopImages, es: 310 }],
    ["type", "{,i,u}imageBuffer", { ...desktopImages, es: 320, ...by("GL_ARB_shader_image_load_store", ...buffers) }],
    ["type", "{,i,u}imageCubeArray", { ...since(420, 320), esReserved: 310, ...by("GL_ARB_shader_image_load_store", ...cubeArrays) }],
    ["type", "{,i,u}image2DMS{,Array}", { desktop: 420, esReserved: 310, ...images }],
    ["type", `{i,u}64image${shapes}`, by("GL_EXT_shader_image_int64")],
    ["type", "samplerExternalOES", by("GL_OES_EGL_image_external", "GL_OES_EGL_image_external_essl3")],
    ["type", "__samplerExternal2DY2YEXT", by("GL_EXT_YUV_target")],
    ["type", `sampler{,Shadow} {,i,u}texture${shapes} {,i,u}subpassInput{,MS}`, vulkan],
    ["type", "{,i,u}attachmentEXT", by("GL_EXT_shader_tile_image")],
    [
      "type",
      `f16{sampler,image,texture}${shapes} f16sampler{1D,2D,Cube,2DRect,1DArray,2DArray,CubeArray}Shadow f16subpassInput{,MS}`,
      halfFetch,
    ],
    ["type", "{,u}int8_t {i,u}8vec{2,3,4}", sized("int8", "GL_EXT_shader_8bit_storage", nv)],
    ["type", "{,u}int16_t {i,u}16vec{2,3,4}", sized("int16", "GL_EXT_shader_16bit_storage", "GL_AMD_gpu_shader_int16", nv)],
    ["type", "{,u}int32_t {i,u}32vec{2,3,4}", sized("int32", nv)],
    ["type", "{,u}int64_t {i,u}64vec{2,3,4}", sized("int64", "GL_ARB_gpu_shader_int64", nv)],
    ["type", "float16_t f16vec{2,3,4}", sized("float16", "GL_EXT_shader_16bit_storage", "GL_AMD_gpu_shader_half_float", nv)],
    ["type", "f16mat{2,3,4}{,x2,x3,x4}", sized("float16", "GL_AMD_gpu_shader_half_float")],
    ["type", "float32_t f32vec{2,3,4}", sized("float32", nv)],
    ["type", "f32mat{2,3,4}{,x2,x3,x4}", sized("float32")],
    ["type", "float64_t f64vec{2,3,4}", sized("float64", nv)],
    ["type", "f64mat{2,3,4}{,x2,x3,x4}", sized("float64")],
    ["type", "bfloat16_t bf16vec{2,3,4}", by("GL_EXT_bfloat16")],
    ...(["e5m2", "e4m3", "e2m1", "e2m3", "e3m2", "ue8m0", "mxint8"] as const).map(
      (format): Entry => ["type", `float${format}_t f${format}vec{2,3,4}`, by(`GL_EXT_float_${format}`)],
    ),
    ["type", "accelerationStructureNV", by("GL_NV_ray_tracing")],
    ["type", "accelerationStructureEXT", by("GL_EXT_ray_tracing", "GL_EXT_ray_query", "GL_NV_displacement_micromap")],
    ["type", "rayQueryEXT", by("GL_EXT_ray_query")],
    ["type", "hitObjectNV", by("GL_NV_shader_invocation_reorder")],
    ["type", "hitObjectEXT", by("GL_EXT_shader_invocation_reorder")],
    ["type", "coopmat", by("GL_KHR_cooperative_matrix")],
    ["type", "fcoopmatNV", by("GL_NV_cooperative_matrix")],
    ["type", "{i,u}coopmatNV", by("GL_NV_integer_cooperative_matrix")],
    ["type", "coopvecNV", by("GL_NV_cooperative_vector")],
    ["type", "tensor{Layout,View}NV", by("GL_NV_cooperative_matrix2")],
    ["type", "tensorARM", by("GL_ARM_tensors")],
    ["type", "vector", by("GL_EXT_long_vector")],

    [
      "reserved",
      "common partition active asm class union enum typedef template this goto inline noinline public static extern " +
        "external interface long short half fixed unsigned input output {h,f}vec{2,3,4} filter sizeof cast namespace using sampler3DRect",
      reserved(110, 100),
    ],
    ["reserved", "resource", reserved(420, 300)],
    ["reserved", "image{1D,2D}{,Array}Shadow", { desktopReserved: 130, desktopEnd: 420 }],
    ["reserved", "row_major", { desktopReserved: 130, desktopEnd: 140 }],
    ["reserved", "superp", reserved(130, 100)],
    ["reserved", "packed", { ...reserved(110, 100), desktopEnd: 140, esEnd: 300 }],
  ];
}
