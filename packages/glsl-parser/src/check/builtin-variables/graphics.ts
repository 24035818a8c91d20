/** The built-in variables of the vertex, tessellation, geometry and fragment stages. */
import type { BuiltIn } from "@x/intermediate";
import { NEVER, type Availability } from "../../availability.js";
import {
  byExtension,
  COMPATIBILITY,
  CONTROL,
  EVALUATION,
  FRAGMENT,
  GEOMETRY,
  inStages,
  TESSELLATION,
  VERTEX,
  type VariableRow,
} from "./rows.js";

const DISTANCES: Availability = {
  extensions: ["GL_ANGLE_clip_cull_distance"],
  desktopFloor: NEVER,
  esFloor: 300,
  esEnd: 310,
};

export function vertexRows(): VariableRow[] {
  const legacy = inStages(COMPATIBILITY, VERTEX);
  // Before GLSL 150 and ESSL 310 these stand alone; later they are members of gl_PerVertex.
  const loose: Availability = { stages: VERTEX };
  const drawParameters = byExtension("GL_ARB_shader_draw_parameters", 440, NEVER, VERTEX);
  const baseNumbers = byExtension("GL_ANGLE_base_vertex_base_instance", NEVER, 300, VERTEX);
  return [
    ["gl_Position", "special out highp vec4", "Position", loose],
    ["gl_PointSize", "special out mediump float", "PointSize", { ...loose, es: 100, esEnd: 300 }],
    ["gl_PointSize", "special out highp float", "PointSize", loose],
    ["gl_ClipDistance", "out float[]", "ClipDistance", { ...loose, desktop: 130 }],
    ["gl_ClipVertex", "special out vec4", "ClipVertex", legacy],
    ["gl_FrontColor", "out vec4", "FrontColor", legacy],
    ["gl_BackColor", "out vec4", "BackColor", legacy],
    ["gl_FrontSecondaryColor", "out vec4", "FrontSecondaryColor", legacy],
    ["gl_BackSecondaryColor", "out vec4", "BackSecondaryColor", legacy],
    ["gl_TexCoord", "out vec4[]", "TexCoord", legacy],
    ["gl_FogFragCoord", "out float", "FogFragCoord", legacy],
    ["gl_Color", "in vec4", "Color", legacy],
    ["gl_SecondaryColor", "in vec4", "SecondaryColor", legacy],
    ["gl_Normal", "in vec3", "Normal", legacy],
    ["gl_Vertex", "in vec4", "Vertex", legacy],
    ["gl_FogCoord", "in float", "FogFragCoord", legacy],
    ...([0, 1, 2, 3, 4, 5, 6, 7] as const).map((unit): VariableRow => [
      `gl_MultiTexCoord${unit}`,
      "in vec4",
      `MultiTexCoord${unit}`,
      legacy,
    ]),
    [
      "gl_VertexID",
      "special in highp int",
      "VertexId",
      { ...loose, desktop: 130, es: 300, api: "notVulkan" },
    ],
    [
      "gl_InstanceID",
      "special in highp int",
      "InstanceId",
      {
        ...loose,
        desktop: 140,
        es: 300,
        extensions: ["GL_EXT_draw_instanced", "GL_ARB_draw_instanced"],
        api: "notVulkan",
      },
    ],
    [
      "gl_InstanceIDARB",
      "special in int",
      "InstanceId",
      { ...byExtension("GL_ARB_draw_instanced", 110, NEVER, VERTEX), api: "notVulkan" },
    ],
    ["gl_VertexIndex", "in highp int", "VertexIndex", { ...loose, api: "vulkan" }],
    ["gl_InstanceIndex", "in highp int", "InstanceIndex", { ...loose, api: "vulkan" }],
    ["gl_BaseVertex", "in int", "BaseVertex", { ...loose, desktop: 460 }],
    ["gl_BaseInstance", "in int", "BaseInstance", { ...loose, desktop: 460 }],
    ["gl_DrawID", "in int", "DrawIndex", { stages: ["vertex", "task", "mesh"], desktop: 460 }],
    [
      "gl_DrawID",
      "in highp int",
      "DrawIndex",
      byExtension("GL_ANGLE_multi_draw", NEVER, 100, VERTEX),
    ],
    ["gl_BaseVertex", "in highp int", "BaseVertex", baseNumbers],
    ["gl_BaseInstance", "in highp int", "BaseInstance", baseNumbers],
    ["gl_ClipDistance", "out highp float[]", "ClipDistance", inStages(DISTANCES, VERTEX)],
    ["gl_CullDistance", "out highp float[]", "CullDistance", inStages(DISTANCES, VERTEX)],
    ["gl_BaseVertexARB", "in int", "BaseVertex", drawParameters],
    ["gl_BaseInstanceARB", "in int", "BaseInstance", drawParameters],
    ["gl_DrawIDARB", "in int", "DrawIndex", inStages(drawParameters, ["vertex", "task", "mesh"])],
  ];
}

export function primitiveRows(): VariableRow[] {
  const control: Availability = { stages: CONTROL };
  const evaluation: Availability = { stages: EVALUATION };
  const geometry: Availability = { stages: GEOMETRY };
  const early = [...VERTEX, ...TESSELLATION];
  const last = [...VERTEX, ...EVALUATION, ...GEOMETRY];
  const layerArray = byExtension(
    ["GL_ARB_shader_viewport_layer_array", "GL_NV_viewport_array2"],
    110,
    NEVER,
    early,
  );
  const stereo = byExtension("GL_NV_stereo_view_rendering", 450, NEVER, last);
  const perView = byExtension("GL_NVX_multiview_per_view_attributes", 450, NEVER, last);
  const box = "patch out highp vec4[2]";
  return [
    ["gl_PatchVerticesIn", "in highp int", "PatchVertices", { stages: TESSELLATION }],
    ["gl_PrimitiveID", "in highp int", "PrimitiveId", { stages: TESSELLATION }],
    ["gl_InvocationID", "in highp int", "InvocationId", control],
    ["gl_TessLevelOuter", "patch out highp float[4]", "TessLevelOuter", control],
    ["gl_TessLevelInner", "patch out highp float[2]", "TessLevelInner", control],
    ["gl_BoundingBox", box, "BoundingBox", { ...control, es: 320 }],
    [
      "gl_BoundingBoxEXT",
      box,
      "BoundingBox",
      byExtension("GL_EXT_primitive_bounding_box", NEVER, 310, CONTROL),
    ],
    [
      "gl_BoundingBoxOES",
      box,
      "BoundingBox",
      byExtension("GL_OES_primitive_bounding_box", NEVER, 310, CONTROL),
    ],
    ["gl_TessCoord", "in highp vec3", "TessCoord", evaluation],
    ["gl_TessLevelOuter", "patch in highp float[4]", "TessLevelOuter", evaluation],
    ["gl_TessLevelInner", "patch in highp float[2]", "TessLevelInner", evaluation],
    ["gl_PrimitiveIDIn", "in highp int", "PrimitiveId", geometry],
    [
      "gl_InvocationID",
      "in highp int",
      "InvocationId",
      {
        ...geometry,
        desktop: 400,
        es: 310,
        extensions: ["GL_ARB_gpu_shader5", "GL_NV_gpu_shader5"],
      },
    ],
    ["gl_PrimitiveID", "out highp int", "PrimitiveId", geometry],
    ["gl_Layer", "out highp int", "Layer", geometry],
    [
      "gl_ViewportIndex",
      "out int",
      "ViewportIndex",
      { ...geometry, desktop: 410, extensions: ["GL_ARB_viewport_array"], esFloor: NEVER },
    ],
    ["gl_Layer", "out int", "Layer", layerArray],
    ["gl_ViewportIndex", "out int", "ViewportIndex", layerArray],
    [
      "gl_ViewportMask",
      "out int[]",
      "ViewportMaskNV",
      byExtension("GL_NV_viewport_array2", 110, NEVER, last),
    ],
    ["gl_SecondaryPositionNV", "out vec4", "SecondaryPositionNV", stereo],
    ["gl_SecondaryViewportMaskNV", "out int[]", "SecondaryViewportMaskNV", stereo],
    ["gl_PositionPerViewNV", "out vec4[]", "PositionPerViewNV", perView],
    ["gl_ViewportMaskPerViewNV", "out int[]", "ViewportMaskPerViewNV", perView],
    [
      "gl_PrimitiveShadingRateEXT",
      "out highp! int",
      "PrimitiveShadingRateKHR",
      byExtension("GL_EXT_fragment_shading_rate", 450, 310, [...VERTEX, ...GEOMETRY]),
    ],

    [
      "gl_ViewIndex",
      "in highp! int",
      "ViewIndex",
      byExtension("GL_EXT_multiview", 140, 310, [...early, ...GEOMETRY, ...FRAGMENT]),
    ],
    [
      "gl_ViewID_OVR",
      "in highp! uint",
      "ViewIndex",
      byExtension(["GL_OVR_multiview", "GL_OVR_multiview2"], 330, 300, [...VERTEX, ...FRAGMENT]),
    ],
  ];
}

export function fragmentRows(): VariableRow[] {
  const always: Availability = { stages: FRAGMENT };
  const legacy = inStages(COMPATIBILITY, FRAGMENT);
  const colors: Availability = { ...always, desktopEnd: 420, esEnd: 300 };
  const samples: Availability = {
    ...always,
    desktop: 400,
    es: 320,
    extensions: ["GL_ARB_sample_shading", "GL_OES_sample_variables"],
    desktopFloor: 130,
    esFloor: 310,
  };
  const layered: Availability = {
    ...always,
    es: 320,
    extensions: ["GL_EXT_geometry_shader", "GL_OES_geometry_shader"],
    desktopFloor: NEVER,
    esFloor: 310,
  };
  return [
    ["gl_FragCoord", "special in mediump vec4", "FragCoord", { ...always, es: 100, esEnd: 300 }],
    ["gl_FragCoord", "special in highp vec4", "FragCoord", always],
    ["gl_FrontFacing", "special in bool", "FrontFacing", always],
    [
      "gl_PointCoord",
      "special in mediump vec2",
      "PointCoord",
      { ...always, desktop: 120, es: 100 },
    ],
    ["gl_FragColor", "special out mediump vec4", "FragColor", { ...colors, api: "notSpirv" }],
    ["gl_FragColor", "first out mediump vec4", null, colors],
    ["gl_FragData", "special out mediump vec4[MaxDrawBuffers]", "FragData", colors],
    ["gl_FragDepth", "special out highp float", "FragDepth", { ...always, desktop: 110, es: 300 }],
    ["gl_ClipDistance", "in float[]", "ClipDistance", { ...always, desktop: 130 }],
    ["gl_CullDistance", "in float[]", "CullDistance", { ...always, desktop: 450 }],
    ["gl_ClipDistance", "in highp float[]", "ClipDistance", inStages(DISTANCES, FRAGMENT)],
    ["gl_CullDistance", "in highp float[]", "CullDistance", inStages(DISTANCES, FRAGMENT)],
    ["gl_Color", "in vec4", "Color", legacy],
    ["gl_SecondaryColor", "in vec4", "SecondaryColor", legacy],
    ["gl_TexCoord", "in vec4[]", "TexCoord", legacy],
    ["gl_FogFragCoord", "in float", "FogFragCoord", legacy],
    ["gl_PrimitiveID", "in highp int", "PrimitiveId", { ...layered, desktop: 150 }],
    ["gl_Layer", "in highp int", "Layer", { ...layered, desktop: 430 }],
    ["gl_ViewportIndex", "in int", "ViewportIndex", { ...always, desktop: 430 }],
    [
      "gl_HelperInvocation",
      "plain in bool",
      "HelperInvocation",
      { ...always, desktop: 450, es: 310 },
    ],
    ["gl_SampleID", "in lowp int", "SampleId", samples],
    ["gl_SamplePosition", "in mediump vec2", "SamplePosition", samples],
    ["gl_SampleMask", "out highp int[]", "SampleMask", samples],
    [
      "gl_SampleMaskIn",
      "in highp int[]",
      "SampleMask",
      {
        ...samples,
        extensions: ["GL_ARB_gpu_shader5", "GL_NV_gpu_shader5", "GL_OES_sample_variables"],
        desktopFloor: 150,
      },
    ],
    ["gl_NumSamples", "uniform lowp int", null, { ...samples, api: "notSpirv" }],
  ];
}

export function fragmentExtensionRows(): VariableRow[] {
  const dualSource = byExtension("GL_EXT_blend_func_extended", NEVER, 100, FRAGMENT);
  const density = byExtension("GL_EXT_fragment_invocation_density", 450, 310, FRAGMENT);
  const rateImage = byExtension("GL_NV_shading_rate_image", 450, 320, FRAGMENT);
  const barycentricEXT = byExtension("GL_EXT_fragment_shader_barycentric", 450, 320, FRAGMENT);
  const barycentricNV = byExtension("GL_NV_fragment_shader_barycentric", 450, 320, FRAGMENT);
  const barycentricAMD = (builtIn: BuiltIn, type = "vec2"): VariableRow => [
    `gl_${builtIn}`,
    `in ${type}`,
    builtIn,
    byExtension("GL_AMD_shader_explicit_vertex_parameter", 450, NEVER, FRAGMENT),
  ];
  return [
    [
      "gl_FragDepthEXT",
      "special out highp float",
      "FragDepth",
      byExtension("GL_EXT_frag_depth", NEVER, 100, FRAGMENT),
    ],
    ["gl_SecondaryFragColorEXT", "out mediump vec4", "SecondaryFragColorEXT", dualSource],
    [
      "gl_SecondaryFragDataEXT",
      "out mediump vec4[MaxDualSourceDrawBuffersEXT]",
      "SecondaryFragDataEXT",
      dualSource,
    ],
    [
      "gl_FragStencilRefARB",
      "special out int",
      "FragStencilRefEXT",
      byExtension("GL_ARB_shader_stencil_export", 110, NEVER, FRAGMENT),
    ],
    [
      "gl_FragFullyCoveredNV",
      "in bool",
      "FullyCoveredEXT",
      byExtension("GL_NV_conservative_raster_underestimation", 430, NEVER, FRAGMENT),
    ],
    ["gl_FragSizeEXT", "in ivec2", "FragSizeEXT", density],
    ["gl_FragInvocationCountEXT", "in int", "FragInvocationCountEXT", density],
    ["gl_FragmentSizeNV", "in ivec2", "FragmentSizeNV", rateImage],
    ["gl_InvocationsPerPixelNV", "in int", "InvocationsPerPixelNV", rateImage],
    [
      "gl_ShadingRateEXT",
      "in highp int",
      "ShadingRateKHR",
      byExtension("GL_EXT_fragment_shading_rate", 450, 310, FRAGMENT),
    ],
    ["gl_BaryCoordEXT", "in vec3", "BaryCoordKHR", barycentricEXT],
    ["gl_BaryCoordNoPerspEXT", "in vec3", "BaryCoordNoPerspKHR", barycentricEXT],
    ["gl_BaryCoordNV", "in vec3", "BaryCoordNV", barycentricNV],
    ["gl_BaryCoordNoPerspNV", "in vec3", "BaryCoordNoPerspNV", barycentricNV],
    barycentricAMD("BaryCoordNoPerspAMD"),
    barycentricAMD("BaryCoordNoPerspCentroidAMD"),
    barycentricAMD("BaryCoordNoPerspSampleAMD"),
    barycentricAMD("BaryCoordSmoothAMD"),
    barycentricAMD("BaryCoordSmoothCentroidAMD"),
    barycentricAMD("BaryCoordSmoothSampleAMD"),
    barycentricAMD("BaryCoordPullModelAMD", "vec3"),
  ];
}
