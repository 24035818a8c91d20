import { expect, test } from "vitest";
import { errorCodes, lastStatement, lowered, notesOf } from "../expressions/shader.js";

const fragment = (version, globals, ...extensions) => ({
  stage: "fragment",
  version,
  globals,
  extensions,
});
const vulkan = (stage, globals, ...extensions) => ({
  stage,
  version: "460",
  target: "vulkan1.3",
  globals,
  extensions,
});

/** Each row is a body, and the code of its one error if it has one. */
function rules(title: string, setting, rows) {
  test.each(rows)(`${title}: %s`, (body, ...codes) =>
    expect(errorCodes(body, setting)).toEqual(codes),
  );
}

rules("availability", { version: "330", globals: "uniform sampler2D s;" }, [
  ["texture2D(s, vec2(0));"],
  ["dFdx(1.0);", "wrong-stage"],
  ["texture(s, vec2(0), 1.0);", "no-overload"],
  ["bitCount(1);", "extension-needed"],
  ["fma(1.0, 2.0, 3.0);", "extension-needed"],
  ["textureQueryLod(s, vec2(0));", "wrong-stage"],
  ["textureQueryLevels(s);", "unavailable-feature"],
]);

test("a missing function's note says which line would allow it", () => {
  expect(notesOf("fwidthFine(1.0);", fragment("400", "")).join()).toContain(
    "GL_ARB_derivative_control",
  );
});

test("the name of an extension that is off is free", () => {
  const globals = "highp int average(highp int a, highp int b) { return a + b; }";
  expect(lowered("average(1, 2);", fragment("300 es", globals))).toBe("average:i1;i1;(1, 2)");
  expect(
    errorCodes("", fragment("300 es", globals, "INTEL_shader_integer_functions2")),
  ).toHaveLength(1);
});

test("old names share the operation of the new one", () => {
  const setting = fragment("120", "uniform sampler2DShadow s; varying vec4 p;");
  expect(lowered("shadow2DProj(s, p);", setting)).toBe("textureProj(s, p)");
});

test("a level of detail is allowed in a vertex shader of GLSL 110 without an extension", () => {
  const globals = "uniform sampler2D s;";
  expect(errorCodes("texture2DLod(s, vec2(0), 1.0);", { version: "110", globals })).toEqual([]);
  expect(errorCodes("texture2DLod(s, vec2(0), 1.0);", fragment("110", globals))).toEqual([
    "extension-needed",
  ]);
});

test("ftransform left the core profile with GLSL 140", () => {
  expect(errorCodes("ftransform();", { version: "130" })).toEqual([]);
  expect(errorCodes("ftransform();", { version: "140" })).toEqual(["removed-feature"]);
});

rules(
  "textures",
  fragment("450", "uniform sampler2D s; uniform samplerCubeShadow c; uniform int i;"),
  [
    ["textureOffset(s, vec2(0), ivec2(-8, 7));"],
    ["textureOffset(s, vec2(0), ivec2(0, 8));", "texel-offset-out-of-range"],
    ["texelFetchOffset(s, ivec2(0), i, ivec2(i));", "argument-not-constant"],
    ["textureGatherOffset(s, vec2(0), ivec2(i), 3);"],
    ["textureGather(s, vec2(0), 4);", "invalid-builtin-argument"],
    ["textureGather(s, vec2(0), i);", "argument-not-constant"],
    ["textureLod(c, vec4(0), 1.0);", "extension-needed"],
  ],
);

rules(
  "images and atomics",
  fragment(
    "450",
    `layout(r32i) uniform readonly iimage2D r; layout(r32i) uniform writeonly iimage2D w;
     layout(rgba8i) uniform iimage2D four; buffer B { int n; float f; };`,
  ),
  [
    ["imageSize(r); imageSize(w); imageStore(w, ivec2(0), imageLoad(r, ivec2(0)));"],
    ["imageLoad(w, ivec2(0));", "image-access"],
    ["imageAtomicAdd(r, ivec2(0), 1);", "image-access"],
    ["imageAtomicAdd(four, ivec2(0), 1);", "atomic-image-format"],
    ["atomicAdd(n, 1);"],
    ["int local; atomicAdd(local, 1);", "not-shared-memory"],
    ["atomicAdd(f, 1.0);", "extension-needed"],
    ["atomicAdd(n, 1, 1, 0, 0);", "extension-needed"],
  ],
);

rules("memory semantics", vulkan("compute", "shared int n;", "KHR_memory_scope_semantics"), [
  ["atomicLoad(n, gl_ScopeDevice, gl_StorageSemanticsShared, gl_SemanticsAcquire);"],
  [
    "atomicLoad(n, gl_ScopeDevice, gl_StorageSemanticsShared, gl_SemanticsRelease);",
    "invalid-memory-semantics",
  ],
  ["atomicStore(n, 1, gl_ScopeDevice, 0, gl_SemanticsRelease);", "invalid-memory-semantics"],
  ["memoryBarrier(gl_ScopeDevice, 0, 0);", "invalid-memory-semantics"],
  [
    "atomicCompSwap(n, 0, 1, gl_ScopeDevice, 0, 0, gl_StorageSemanticsShared, gl_SemanticsAcquire);",
    "invalid-memory-semantics",
  ],
]);

rules("barriers", { stage: "tessellation-control", globals: "layout(vertices = 3) out;" }, [
  ["barrier();"],
  ["if (gl_InvocationID == 0) barrier();", "misplaced-call"],
  ["return; barrier();", "misplaced-call"],
]);

rules("interpolants", fragment("320 es", "in highp vec4 v[2];"), [
  ["interpolateAtCentroid(v[1]);"],
  ["interpolateAtCentroid(v[1].xy);", "invalid-builtin-argument"],
  ["interpolateAtCentroid(v[1] * 2.0);", "not-an-interpolant"],
]);

rules("subgroups", vulkan("compute", "uint n;", "KHR_shader_subgroup_clustered"), [
  ["subgroupClusteredAdd(1.0, 4);"],
  ["subgroupClusteredAdd(1.0, 3);", "invalid-builtin-argument"],
  ["subgroupClusteredAdd(1.0, n);", "argument-not-constant"],
]);

rules(
  "ray tracing",
  vulkan("ray-generation", "layout(location = 2) callableDataEXT vec4 data;", "EXT_ray_tracing"),
  [["executeCallableEXT(0, 2);"], ["executeCallableEXT(0, 1);", "no-variable-at-location"]],
);

rules(
  "cooperative matrices",
  vulkan(
    "compute",
    `shared float data[64]; float local[64];
     coopmat<float, 3, 8, 4, 0> a; coopmat<float, 3, 4, 8, 1> b; coopmat<float, 3, 8, 8, 2> c;
     float sum(const in float x, const in float y) { return x + y; }
     int wrong(const in float x, const in float y) { return 0; }`,
    "KHR_cooperative_matrix",
    "NV_cooperative_matrix2",
  ),
  [
    ["coopMatLoad(a, data, 0, 4, 0); c = coopMatMulAdd(a, b, c); coopMatReduceNV(c, c, 1, sum);"],
    ["coopMatLoad(a, local, 0, 4, 0);", "not-shared-memory"],
    ["coopMatMulAdd(b, a, c);", "invalid-builtin-argument"],
    ["coopMatReduceNV(c, c, 1, wrong);", "invalid-callback"],
  ],
);

rules(
  "tensors",
  vulkan(
    "compute",
    "layout(binding = 0) uniform tensorARM<int, 2> t; int i; float f;",
    "ARM_tensors",
  ),
  [
    ["tensorReadARM(t, uint[](0, 0), i, gl_TensorOperandsOutOfBoundsValueARM, 7);"],
    ["tensorReadARM(t, uint[](0), i);", "invalid-builtin-argument"],
    ["tensorWriteARM(t, uint[](0, 0), f);", "invalid-builtin-argument"],
    ["tensorSizeARM(t, 2);", "invalid-builtin-argument"],
  ],
);

test.each([
  ["max(low, medium);", "mediump", "mediump"],
  ["texture(s, high);", "lowp", "highp"],
  ["textureSize(s, 0);", "highp", "lowp"],
  ["bitCount(n);", "lowp", "mediump"],
  ["floatBitsToInt(low);", "highp", "highp"],
  ["isnan(medium);", "none", "mediump"],
])("%s is %s, computed at %s", (body, precision, operationPrecision) => {
  const globals =
    "lowp float low; mediump float medium; highp vec2 high; mediump int n; uniform sampler2D s;";
  expect(lastStatement(body, fragment("310 es", globals))).toMatchObject({
    precision,
    operationPrecision,
  });
});

test("functions come with the version of the specification that has them", () => {
  expect(errorCodes("inverse(mat2(1));", { version: "140" })).toEqual([]);
  expect(
    errorCodes("textureQueryLod(s, vec2(0));", fragment("330", "uniform sampler2D s;")),
  ).toEqual(["extension-needed"]);
});
