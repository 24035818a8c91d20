// Verdicts on uses of extensions. Where one is not glslang's, it has a row in docs/differences.md.
import { expectValid } from "@x/fixtures/spirv-val";
import { disassemble } from "@x/spirv";
import { expect, test } from "vitest";
import { compile, type Stage } from "../src/index.js";

type Case = [stage: Stage, extensions: string, source: string];

function build(...[stage, extensions, source]: Case) {
  const lines = extensions.match(/\S+/g)?.map((name) => `#extension GL_${name} : enable\n`) ?? [];
  const main = source.includes("main()") ? "" : "void main() {}";
  const options = { autoMapBindings: true, autoMapLocations: true, keepUncalled: true };
  const text = `#version 460\n${lines.join("")}${source}${main}`;
  return compile(text, { stage, target: "vulkan1.3", ...options });
}

const TYPES = "EXT_shader_explicit_arithmetic_types";
const HEAPS = "EXT_descriptor_heap EXT_structured_descriptor_heap";
const HINTS = "EXT_control_flow_attributes EXT_control_flow_attributes2";
const WIDE = `${TYPES} EXT_shader_64bit_indexing`;
const MATRICES = "KHR_memory_scope_semantics KHR_cooperative_matrix";
const SPEC = "layout(constant_id = 0) const int K = 2;";

// prettier-ignore
const REFUSED: [message: string, ...Case][] = [
  ["whole block", "compute", "QCOM_tile_shading", "layout(tile_attachmentQCOM) buffer B { int x; };"],
  ["'buffer_reference'", "compute", "EXT_buffer_reference", "layout(buffer_reference_align = 8) buffer B { int x; };"],
  ["'descriptor_heap'", "compute", HEAPS, "layout(descriptor_heap) resourceheap H { uint x; } h;"],
  ["'buffer_type'", "compute", HEAPS, "layout(buffer_type) uniform texture2D t;"],
  ["combined sampler", "compute", HEAPS, "resourceheap H { sampler2D s; } h;"],
  ["combined sampler", "compute", HEAPS, "struct S { sampler2D s; }; resourceheap H { S s; } h;"],
  ["a ray's state", "compute", `${HEAPS} EXT_ray_query`, "resourceheap H { rayQueryEXT q; } h;"],
  ["'set'", "compute", HEAPS, "layout(set = 0) resourceheap H { uint x; } h;"],
  ["other heap", "compute", HEAPS, "resourceheap H { sampler s; } h;"],
  ["opaque", "compute", HEAPS, "layout(buffer_type) buffer B { texture2D t; };"],
  ["not 0", "compute", HEAPS, "resourceheap H { layout(descriptor_size = 0) texture2D t; } h;"],
  ["at least 0", "compute", HINTS, "void main() { bool c; [[min_iterations(-1)]] while (c) {} }"],
  ["integer", "compute", HINTS, "void main() { bool c; [[peel_count(1.0)]] while (c) {} }"],
  ["from 1 to 5", "compute", `${MATRICES} NV_cooperative_matrix2`, "void main() { tensorLayoutNV<6> t; }"],
  ["'id'", "compute", "EXT_spirv_intrinsics", 'spirv_instruction(set = "a") void f();'],
  ["already taken", "compute", "", "layout(constant_id = 1) const int a = 1, b = 2;"],
  ["only one push_constant", "compute", "NV_push_constant_bank", "layout(push_constant, bank = 1) uniform A { uint a; }; layout(push_constant, bank = 1) uniform B { uint b; };"],
  ["no overload", "compute", "", `${SPEC} void f(float x[K + 1]) {} void main() { float x[K + 1]; f(x); }`],
  ["int64_t", "compute", WIDE, "buffer B { float f[4]; }; void main() { int n = f.length64(); }"],
  ["no body", "compute", "", "void a(); void unused() { a(); }"],
  ["only one hitAttributeEXT", "closest-hit", "EXT_ray_tracing", "hitAttributeEXT vec2 a; hitAttributeEXT vec2 b;"],
];

test.each(REFUSED)("is refused at its line: %s", (message, ...rest) => {
  expect(build(...rest).diagnostics.find(({ severity }) => severity === "error")).toMatchObject({
    message: expect.stringContaining(message),
    start: { line: expect.any(Number) },
  });
});

// prettier-ignore
const ACCEPTED: Case[] = [
  ["fragment", "AMD_shader_explicit_vertex_parameter", "__explicitInterpAMD in vec4 e; out vec2 o; void main() { o = interpolateAtVertexAMD(e.zw, 1u); }"],
  ["mesh", "EXT_mesh_shader", "layout(points, max_vertices = 4, max_primitives = 4) out; void main() { int n = gl_MeshVerticesEXT.length() + gl_MeshPrimitivesEXT.length() + gl_PrimitivePointIndicesEXT.length(); }"],
  ["compute", "ARM_tensors EXT_nonuniform_qualifier", "uniform tensorARM<uint, 1> t[]; void main() { uint n = tensorSizeARM(t[gl_WorkGroupID.x], 0); }"],
  ["compute", "ARM_tensors", `${SPEC} uniform tensorARM<uint, 1> t; void main() { uint n = tensorSizeARM(t, K - 2); }`],
  ["compute", "ARM_tensors", "volatile uniform tensorARM<uint, 1> t; void main() { uint n; tensorReadARM(t, uint[](1), n); }"],
  ["compute", HEAPS, "layout(buffer_type) readonly buffer V { uint x; }; struct M { V v; }; resourceheap H { M m; } h; void main() { uint n = h.m.v.x; }"],
  ["compute", "EXT_spirv_intrinsics", "spirv_instruction(id = 125 + 1) int f(int a); void main() { int n = f(1); }"],
  ["compute", "EXT_buffer_reference", "layout(buffer_reference) buffer R { int v; }; buffer B { R r; }; void f(readonly R p) { int n = p.v; } void main() { writeonly R q = r; q.v = 1; f(r); }"],
  ["compute", "KHR_memory_scope_semantics", "void main() { memoryBarrier(gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease | gl_SemanticsMakeAvailable); }"],
  ["compute", HEAPS, "samplerheap H { sampler s; } h; resourceheap R { texture2D t; } r; void main() { vec4 v = textureLod(sampler2D(r.t, h.s), vec2(0), 0); }"],
  ["compute", `${HEAPS} EXT_buffer_reference`, "resourceheap H { layout(buffer_reference) buffer { int a; } r; } h; void main() { h.r.a = 1; }"],
  ["compute", TYPES, "layout(binding = 1l) buffer B { float f[2s]; }; void main() { f[1] = 1; }"],
  ["compute", "", `${SPEC} const int M = K * 2; void main() { float a[M]; a[3] = 1; }`],
  ["compute", "EXT_long_vector", "void main() { vector<float, 5> f; vector<int, 5> i; bool c; f = c ? f : i; }"],
  ["compute", "EXT_long_vector", "const vector<int, 5> C = abs(vector<int, 5>(2)) * 2; const float L = length(vector<float, 5>(1)); void main() { float x = L + C[1]; }"],
  ["compute", "EXT_spec_constant_composites", "layout(constant_id = 0) const float F = 2; const mat2 M = mat2(F); void main() { mat2 m = M; }"],
  ["compute", WIDE, "void main() { float a[3ul]; a[0] = 1; }"],
  ["compute", "EXT_control_flow_attributes2", "void main() { bool c; [[flatten]] if (c) {} }"],
  ["compute", "EXT_maximal_reconvergence EXT_subgroup_uniform_control_flow", "void main() [[maximally_reconverges]] [[subgroup_uniform_control_flow]] {}"],
  ["compute", "KHR_compute_shader_derivatives NV_compute_shader_derivatives", "layout(local_size_x = 2, local_size_y = 2, derivative_group_quadsNV) in;"],
  ["compute", `${WIDE} ${MATRICES}`, "buffer B { int64_t at; float f[]; }; void main() { coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> m; coopMatStore(m, f, at, 8, 0); }"],
];

test.each(ACCEPTED)("gives a valid module: %s, %s, %s", (...rest) => {
  const { diagnostics, spirv } = build(...rest);
  expect(diagnostics).toEqual([]);
  expectValid(spirv, "vulkan1.3");
});

test("descriptor_heap as a default is ignored with a warning", () => {
  const source = "layout(descriptor_heap) buffer; buffer B { int x; }; void main() { x = 1; }";
  const { diagnostics, spirv } = build("compute", "EXT_descriptor_heap", source);
  expect(diagnostics).toMatchObject([{ severity: "warning" }]);
  expect(spirv).toEqual(build("compute", "EXT_descriptor_heap", source.slice(31)).spirv);
});

// prettier-ignore
const REFUSED_BY_BOTH: [message: string, ...Case][] = [
  ["'a'", "compute", HEAPS, "resourceheap H { uint a; int a; } h;"],
  ["cooperative", "compute", `${HEAPS} ${MATRICES}`, "resourceheap H { coopmat<float, 3, 8, 8, 0> m; } h;"],
  ["inner dimension", "compute", HEAPS, "resourceheap H { int a[][]; } h;"],
  ["atomic counter", "compute", HEAPS, "resourceheap H { atomic_uint a; } h;"],
  ["atomic counter", "compute", "", "struct S { atomic_uint a; };"],
  ["atomic counter", "compute", "", "void f(atomic_uint a) {}"],
  ["on a function", "compute", "EXT_spirv_intrinsics", "spirv_instruction(id = 1) int x;"],
  ["on a function", "compute", "EXT_spirv_intrinsics", "void f(spirv_instruction(id = 1) int x) {}"],
  ["on a function", "compute", "EXT_spirv_intrinsics", "struct S { spirv_instruction(id = 1) int x; };"],
  ["twice", "compute", "EXT_spirv_intrinsics", "spirv_instruction(id = 1) spirv_instruction(id = 2) int f();"],
  ["with 'spirv_instruction'", "compute", "EXT_spirv_intrinsics", "int f(spirv_literal int a);"],
];

test.each(REFUSED_BY_BOTH)("is refused by glslang too: %s, %s, %s, %s", (message, ...rest) => {
  expect(build(...rest).diagnostics[0]).toMatchObject({
    severity: "error",
    message: expect.stringContaining(message),
  });
});

test.each([
  ["spirv_instruction(id = 1,\nid = 2) int f();", 4],
  ["spirv_instruction(id = 1)\nint f()\n{ return 1; }", 4],
  ["spirv_instruction(id = 1) int f(spirv_literal int a); int g; void main() { f(g\n); }", 4],
])("the error in %j is on line %d", (source, line) => {
  const [error] = build("compute", "EXT_spirv_intrinsics", source).diagnostics;
  expect(error.anchor.line).toBe(line);
});

test("a parameter by reference is given the variable, and no copy", () => {
  const source = "void f(spirv_by_reference int a) { a = 1; } void main() { int i; f(i); }";
  const { spirv } = build("compute", "EXT_spirv_intrinsics", source);
  expect(disassemble(spirv)).toMatch(/OpFunctionCall %void %\w+ %i$/m);
});

test("GL_ARB_gpu_shader_int64 has its functions in GLSL 400", () => {
  const source = `#version 400
    #extension GL_ARB_gpu_shader_int64 : enable
    void main() { uvec2 v = unpackUint2x32(doubleBitsToUint64(1.0lf)); }`;
  expect(compile(source, { stage: "vertex", target: "none" }).diagnostics).toEqual([]);
});

test("a keyword is an attribute like any other that is unknown", () => {
  const { ok, diagnostics } = build("compute", HINTS, "void main() { bool c; [[uint]] if (c) {} }");
  expect([ok, diagnostics.map(({ severity }) => severity)]).toEqual([true, ["warning"]]);
});

test.each([
  ["int a[] = {\n1,\n2.0\n};", 3],
  ["int a[] = int[](\n1,\n2.0\n);", 3],
  ["struct S { int a, b; } s = S(\n1,\n2.0\n);", 3],
  ["ivec2 v = {\n1,\n2.0\n};", 2],
])("the wrong part of %j is marked, and has glslang's line %d", (source, line) => {
  expect(build("compute", "", source).diagnostics).toMatchObject([
    { start: { line: 4 }, anchor: { line } },
  ]);
});
