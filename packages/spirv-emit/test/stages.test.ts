// The interface and the modes of each stage. Every module must also be valid.
import { expect, test } from "vitest";
import { emitter, shader } from "./support.js";

const { valid } = emitter(import.meta.url);

const CASES = [
  {
    stage: "vertex",
    globals: `layout(location = 0, component = 1) in float a; invariant gl_Position;
      layout(location = 0, xfb_buffer = 1, xfb_offset = 4) out float b;
      layout(location = 1) out Block { flat int c; noperspective centroid float d; };
      layout(push_constant) uniform Push { layout(row_major) mat2 m; };`,
    body: "gl_Position = vec4(m) * gl_DrawID; gl_ClipDistance[0] = b = a; gl_Layer = gl_ViewIndex; c = gl_BaseVertex;",
    extensions: ["ARB_shader_viewport_layer_array", "EXT_multiview"],
    parts: [
      "Component 1",
      "Xfb",
      "XfbStride 8",
      "1 Centroid",
      "0 Invariant",
      "RowMajor",
      "DrawParameters",
      "ClipDistance",
      "MultiView",
    ],
  },
  {
    stage: "tessellation-control",
    globals: "layout(vertices = 3) out; layout(location = 0) patch out vec4 p;",
    body: "gl_out[gl_InvocationID].gl_PointSize = gl_in[0].gl_PointSize; barrier(); gl_TessLevelInner[0] = p.x;",
    parts: ["OutputVertices 3", "OpDecorate %p Patch", "TessellationPointSize", "OpControlBarrier"],
  },
  {
    stage: "tessellation-evaluation",
    globals: "layout(quads, fractional_odd_spacing, cw, point_mode) in;",
    body: "gl_Position = gl_TessCoord.xyzz;",
    parts: ["Quads", "SpacingFractionalOdd", "VertexOrderCw", "PointMode"],
  },
  {
    stage: "geometry",
    globals:
      "layout(lines, invocations = 2) in; layout(points, max_vertices = 4) out; layout(location = 0, stream = 1) out float f;",
    body: "gl_ViewportIndex = gl_PrimitiveIDIn; f = 1; EmitStreamVertex(1); EndPrimitive();",
    parts: [
      "InputLines",
      "Invocations 2",
      "OutputPoints",
      "Stream 1",
      "OpEmitStreamVertex",
      "MultiViewport",
    ],
  },
  {
    stage: "fragment",
    globals: `layout(depth_less) out float gl_FragDepth; layout(pixel_interlock_ordered) in;
      layout(location = 0) sample in float s; layout(location = 1) pervertexEXT in float corners[];
      layout(location = 0, index = 1) out vec4 blend;`,
    body: `beginInvocationInterlockARB(); gl_FragDepth = s + corners[1] * gl_BaryCoordEXT.x; endInvocationInterlockARB();
      gl_FragStencilRefARB = gl_SampleID + gl_Layer; if (helperInvocationEXT()) demote; if (s > 0) terminateInvocation;`,
    extensions: [
      "ARB_fragment_shader_interlock",
      "EXT_fragment_shader_barycentric",
      "ARB_shader_stencil_export",
      "EXT_demote_to_helper_invocation",
      "EXT_terminate_invocation",
    ],
    parts: [
      "DepthLess",
      "PixelInterlockOrderedEXT",
      "PerVertexKHR",
      "Index 1",
      "StencilRefReplacingEXT",
      "OpDemoteToHelperInvocation",
      "OpTerminateInvocation",
    ],
  },
  {
    stage: "compute",
    globals: `layout(local_size_x = 2, local_size_y = 2, derivative_group_quadsNV) in;
      shared float zeroed = {}; layout(binding = 0) restrict writeonly buffer B { uint64_t mask; };`,
    body: "mask = gl_SubGroupEqMaskARB + uint(dFdx(zeroed));",
    extensions: [
      "NV_compute_shader_derivatives",
      "EXT_null_initializer",
      "ARB_shader_ballot",
      "ARB_gpu_shader_int64",
    ],
    parts: [
      "DerivativeGroupQuads",
      "OpConstantNull",
      "NonReadable",
      "Restrict",
      "BuiltIn SubgroupEqMask",
    ],
  },
  {
    stage: "task",
    globals: "layout(local_size_x = 4) in; taskPayloadSharedEXT uint payload;",
    body: "payload = 1; EmitMeshTasksEXT(1, 2, 3);",
    extensions: ["EXT_mesh_shader"],
    parts: ["OpEntryPoint TaskEXT", "OpEmitMeshTasksEXT %uint_1 %uint_2 %uint_3 %payload"],
  },
  {
    stage: "mesh",
    globals:
      "layout(triangles, max_vertices = 3, max_primitives = 1) out; layout(location = 0) perprimitiveEXT out float f[];",
    body: "SetMeshOutputsEXT(3, 1); gl_MeshVerticesEXT[0].gl_Position.xy = vec2(1); gl_MeshPrimitivesEXT[0].gl_CullPrimitiveEXT = true; f[0] = 1;",
    extensions: ["EXT_mesh_shader"],
    parts: [
      "OutputPrimitivesEXT 1",
      "OutputTrianglesEXT",
      "OpDecorate %f PerPrimitiveEXT",
      "OpSetMeshOutputsEXT",
    ],
  },
  {
    stage: "any-hit",
    globals:
      "layout(location = 0) rayPayloadInEXT vec4 payload; hitAttributeEXT vec2 where; layout(shaderRecordEXT) buffer R { float limit; };",
    body: "payload = gl_ObjectToWorld3x4EXT[0] * gl_HitTEXT * gl_CullMaskEXT; if (where.x > limit) ignoreIntersectionEXT; terminateRayEXT;",
    extensions: ["EXT_ray_tracing", "EXT_ray_cull_mask"],
    parts: [
      "IncomingRayPayloadKHR",
      "ShaderRecordBufferKHR",
      "OpTranspose",
      "OpIgnoreIntersectionKHR",
      "RayCullMaskKHR",
    ],
  },
];

test.each(CASES)("$stage", ({ stage, globals, body, extensions, parts }) => {
  const text = valid(shader(globals, body, extensions), { stage, target: "vulkan1.2" });
  for (const part of parts) expect(text).toContain(part);
});
