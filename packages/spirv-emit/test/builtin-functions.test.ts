import { expect, test } from "vitest";
import { emitter, shader, textOf } from "./support.js";

const { words } = emitter(import.meta.url);

function instructions(body, { globals = "", extensions = [], stage = "fragment", ...options }) {
  return textOf(
    words(shader(globals, body, extensions), { stage, target: "vulkan1.1", ...options }),
  );
}

/** Each row is a body, and text that its module must contain. */
function emits(title: string, setting, rows) {
  test.each(rows)(`${title}: %s`, (body, ...parts) => {
    const text = instructions(body, setting);
    for (const part of parts) expect(text).toContain(part);
  });
}

emits("arithmetic", { globals: "float f; vec2 v; int i; uint u; ivec2 e;" }, [
  ["max(i, 1); max(u, 1u); max(f, 1.0);", " SMax ", " UMax ", " FMax "],
  ["clamp(v, 0.0, f);", "OpCompositeConstruct %v2float %float_0 %float_0", " FClamp "],
  ["mix(1, 2, f > 0.0);", "OpSelect %int % %int_2 %int_1"],
  ["atan(f, 2.0);", " Atan2 "],
  ["dot(f, 2.0);", "OpFMul %float % %float_2"],
  ["frexp(v, e);", "%ResType = OpTypeStruct %v2float %v2int", " FrexpStruct ", "OpStore %e %"],
  ["modf(v, v.yx);", "OpStore %swizzleTemp %"],
  ["notEqual(v, v);", "OpFUnordNotEqual"],
]);

const SAMPLERS = `layout(binding = 0) uniform sampler2D s; layout(binding = 1) uniform sampler2DShadow d;
  layout(binding = 2) uniform samplerCubeArrayShadow c; vec2 p; vec4 q; ivec2 o;`;

emits(
  "textures",
  { globals: SAMPLERS, extensions: ["ARB_sparse_texture2", "EXT_texture_shadow_lod"] },
  [
    ["texture(s, p, 2.0);", "OpImageSampleImplicitLod %v4float % % Bias %float_2"],
    ["textureProj(d, q);", "OpCompositeInsert %v4float % % 2", "OpImageSampleProjDrefImplicitLod"],
    ["textureLodOffset(s, p, 2.0, ivec2(1));", "Lod|ConstOffset %float_2 %"],
    ["textureGatherOffset(s, p, o, 2);", "OpCapability ImageGatherExtended", "%int_2 Offset %"],
    ["texelFetch(s, o, 3);", "OpImage % %", "OpImageFetch %v4float % % Lod %int_3"],
    ["sparseTextureARB(s, p, q);", "OpCapability SparseResidency", "OpStore %q %"],
    // glslang drops the bias of the first, and passes a pointer as that of the second.
    ["texture(c, q, 0.5, 2.0);", "%float_0_5 Bias %float_2"],
    ["float f; sparseTextureARB(d, q.xyz, f, f);", "OpLoad %float %f\n", "Bias %\n"],
  ],
);

emits("stages without derivatives", { globals: SAMPLERS, stage: "compute" }, [
  ["texture(s, p);", "OpImageSampleExplicitLod %v4float % % Lod %float_0"],
  ["texture(s, p, 2.0);", "OpImageSampleExplicitLod %v4float % % Lod %float_2"],
]);

test("a sampled image is made again in the block that uses it", () => {
  const globals = `layout(binding = 0) uniform texture2D t; layout(binding = 1) uniform sampler s;
    bool b; vec2 near() { return vec2(0); }`;
  const text = instructions("texture(sampler2D(t, s), b ? near() : vec2(1));", { globals });
  expect(text).toMatch(/OpSampledImage .*\n.*OpImageSampleImplicitLod/);
});

emits(
  "atomics and barriers",
  {
    stage: "compute",
    globals: "shared int n; shared float f; layout(binding = 0, r32ui) uniform uimage2DMS image;",
    extensions: ["KHR_memory_scope_semantics", "EXT_shader_atomic_float"],
  },
  [
    [
      "atomicCompSwap(n, 5, 6);",
      "OpAtomicCompareExchange %int %n %uint_1 %uint_0 %uint_0 %int_6 %int_5",
    ],
    [
      "atomicLoad(n, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsAcquire);",
      "%n %int_2 %uint_258",
    ],
    ["atomicAdd(f, 1.0);", "OpCapability AtomicFloat32AddEXT", "OpAtomicFAddEXT"],
    ["imageAtomicMax(image, ivec2(0), 3, 1u);", "%image % %int_3", "OpAtomicUMax"],
    ["barrier();", "OpControlBarrier %uint_2 %uint_2 %uint_264"],
  ],
);

emits(
  "atomic counters in OpenGL",
  { target: "opengl", globals: "layout(binding = 0) uniform atomic_uint n;" },
  [
    ["atomicCounterDecrement(n);", "OpAtomicIDecrement", "OpISub %uint % %int_1"],
    ["atomicCounterSubtract(n, 2u);", "OpCapability AtomicStorageOps", "OpAtomicISub"],
  ],
);

emits(
  "atomic counters under relaxed rules",
  { relaxedVulkan: true, globals: "layout(binding = 0) uniform atomic_uint n;" },
  [["atomicCounterDecrement(n);", "%uint_0 %uint_4294967295", "OpISub %uint % %uint_1"]],
);

emits(
  "subgroups",
  {
    globals: "vec2 v; bool b;",
    extensions: ["KHR_shader_subgroup_arithmetic", "KHR_shader_subgroup_quad", "ARB_shader_ballot"],
  },
  [
    ["subgroupExclusiveAdd(v);", "OpGroupNonUniformFAdd %v2float %uint_3 ExclusiveScan %"],
    ["subgroupOr(b);", "OpGroupNonUniformLogicalOr %bool %uint_3 Reduce %"],
    ["subgroupQuadSwapDiagonal(v);", "OpGroupNonUniformQuadSwap %v2float %uint_3 % %uint_2"],
    ["readFirstInvocationARB(v);", "OpSubgroupFirstInvocationKHR %float %"],
  ],
);

emits(
  "ray tracing",
  {
    stage: "ray-generation",
    target: "vulkan1.2",
    globals: `layout(binding = 0) uniform accelerationStructureEXT scene; rayQueryEXT query;
      layout(location = 0) rayPayloadEXT vec4 first; layout(location = 1) rayPayloadEXT vec4 second;`,
    extensions: ["EXT_ray_tracing", "EXT_ray_query"],
  },
  [
    ["traceRayEXT(scene, 0, 255, 0, 0, 0, vec3(0), 0.0, vec3(1), 9.0, 1);", "%float_9 %second"],
    [
      "rayQueryGetIntersectionTEXT(query, true);",
      "OpRayQueryGetIntersectionTKHR %float %query %int_1",
    ],
  ],
);

emits(
  "cooperative matrices",
  {
    stage: "compute",
    globals:
      "shared int data[64]; layout(constant_id = 0) const uint N = 8; coopmat<int, 3, 8, 8, 0> a; coopmat<uint, 3, 8, 8, 1> b; coopmat<int, 3, 8, 8, 2> c;",
    extensions: ["KHR_cooperative_matrix", "QCOM_cooperative_matrix_conversion"],
  },
  [
    [
      "coopMatLoad(a, data, 4, 8, 1);",
      "%data %uint_4",
      "OpCooperativeMatrixLoadKHR % % %int_1 %uint_8",
    ],
    [
      "coopMatMulAdd(a, b, c);",
      "MatrixASignedComponentsKHR|MatrixCSignedComponentsKHR|MatrixResultSignedComponentsKHR",
    ],
    // glslang loses the assignment where the size is computed from a specialization constant.
    ["uint bits[N / 2]; float numbers[N / 2]; bitcastQCOM(bits, numbers);", "OpStore %numbers %"],
  ],
);

emits("printing", { globals: "float f;", extensions: ["EXT_debug_printf"] }, [
  [
    'debugPrintfEXT("f = %f", f);',
    'OpString "f = %f"',
    'OpExtInstImport "NonSemantic.DebugPrintf"',
  ],
]);

test("a function that is only passed to a built-in function stays in the module", () => {
  const text = instructions("coopmat<float, 3, 8, 8, 2> m; coopMatReduceEXT(m, m, 1, sum);", {
    stage: "compute",
    target: "vulkan1.3",
    globals: "float sum(const in float a, const in float b) { return a + b; }",
    extensions: ["KHR_cooperative_matrix", "EXT_cooperative_matrix_maintenance1"],
  });
  expect(text).toContain("%sum_f1_f1_ = OpFunction");
});

test("an atomic's pointer into a non-uniform buffer is decorated", () => {
  const globals = "layout(binding = 0) buffer B { int n; } all[]; int i;";
  const count = (body) =>
    instructions(body, { globals, extensions: ["EXT_nonuniform_qualifier"] }).split(" NonUniform\n")
      .length;
  expect(count("atomicAdd(all[nonuniformEXT(i)].n, 1);")).toBe(
    count("all[nonuniformEXT(i)].n = 1;"),
  );
});

emits(
  "results keep their declared types",
  {
    globals: "layout(location = 0) in vec4 v;",
  },
  [
    [
      "interpolateAtCentroid(v.zyx.yx);",
      "OpExtInst %v4float % InterpolateAtCentroid %v",
      "OpVectorShuffle %v2float % % 1 2",
    ],
  ],
);
