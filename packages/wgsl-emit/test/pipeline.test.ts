import { fixtures } from "@x/fixtures";
import { expect, test } from "vitest";
import { emitting } from "./support.js";

const { codeOf, moduleOf, refusalOf, resultOf } = emitting(fixtures(import.meta.url).program);

test("the descriptors cover both stages, which agree on a buffer's access", () => {
  const data = "layout(set = 1, binding = 2) buffer D { vec4 v; };";
  const { pipeline } = resultOf({
    vertex: `${data} layout(location = 3) in uvec2 id; layout(location = 0) in vec3 p; void main() { gl_Position = v + vec4(p, id.x); }`,
    fragment: `${data} out vec4 c; void main() { c = v; }`,
  });
  expect(pipeline).toEqual({
    device: { requiredFeatures: [], requiredLimits: {} },
    bindGroupLayouts: [
      { entries: [] },
      {
        entries: [
          { binding: 2, visibility: 3, buffer: { type: "read-only-storage", minBindingSize: 16 } },
        ],
      },
    ],
    vertexBuffer: {
      arrayStride: 20,
      stepMode: "vertex",
      attributes: [
        { shaderLocation: 0, offset: 0, format: "float32x3" },
        { shaderLocation: 3, offset: 12, format: "uint32x2" },
      ],
    },
    primitive: { frontFace: "ccw" },
  });
});

test("varyings are packed when they do not fit, alike at both ends", () => {
  const { modules } = resultOf({
    vertex: "layout(location = 0) out vec2 v[18]; void main() { v[17] = vec2(1); }",
    fragment: "layout(location = 0) in vec2 v[18]; out vec2 c; void main() { c = v[17]; }",
  });
  expect(modules[0].outputs).toEqual(modules[1].inputs);
  expect(modules[1].inputs).toHaveLength(9);
  expect(modules[0].code).toContain("vec4f(v[16].x, v[16].y, v[17].x, v[17].y)");
  expect(modules[1].code).toMatch(/v\[17\] = input\.\w+\.zw;/);
});

test.each([
  [
    "vertex",
    "invariant gl_Position; void main() { gl_Position = vec4(1); }",
    "@builtin(position) @invariant",
    [],
  ],
  [
    "vertex",
    "void main() { gl_ClipDistance[1] = 1.0; }",
    "@builtin(clip_distances) clip_distances: array<f32, 2>",
    ["clip-distances"],
  ],
  [
    "fragment",
    "out int c; void main() { c = gl_PrimitiveID; }",
    "gl_PrimitiveID = i32(input.primitive_index);",
    ["primitive-index"],
  ],
  [
    "fragment",
    "layout(location = 0, index = 1) out vec4 b; void main() { b = vec4(1); }",
    "@location(0) @blend_src(1) b: vec4f",
    ["dual-source-blending"],
  ],
  [
    "fragment",
    "void main() { gl_SampleMask[0] = gl_SampleMaskIn[0]; }",
    "gl_SampleMaskIn[0] = i32(input.sample_mask);",
    [],
  ],
  [
    "fragment",
    "layout(location = 1, component = 2) noperspective centroid in float a; out float c; void main() { c = dFdx(a); }",
    "@location(1) @interpolate(linear, centroid) a: vec3f",
    [],
  ],
  [
    "fragment",
    "in B { flat int k; mat2 m; } b; out float c; void main() { c = b.m[b.k].x; }",
    "b.m[1] = input.b_m_1;",
    [],
  ],
])("%s: %s", (stage, source, expected, features) => {
  expect(moduleOf(stage, source)).toMatchObject({
    code: expect.stringContaining(expected),
    features,
  });
});

test("HLSL's built-ins and booleans are converted", () => {
  const source =
    "float main(bool on : A, float2 at : SV_Position) : SV_Target { return on ? at.x : 0; }";
  expect(codeOf("fragment", source, { hlslVersion: "2021" })).toMatch(
    /@interpolate\(flat\) \w+: u32/,
  );
});

test.each([
  [
    "geometry",
    "layout(points) in; layout(points, max_vertices = 1) out; void main() {}",
    "geometry stage",
  ],
  [
    "vertex",
    "buffer B { int n; }; void main() { n = 1; }",
    "way for a vertex shader to use 'B', which the pipeline writes to",
  ],
  [
    "fragment",
    "out int c; void main() { c = gl_Layer; }",
    "built-in input Layer in a fragment shader",
  ],
])("refuses %s: %s", (stage, source, what) => {
  expect(refusalOf(stage, source)).toBe(`WebGPU has no ${what}`);
});

test("a point's size is dropped with a warning", () => {
  const codes = (size) =>
    resultOf({ vertex: `void main() { gl_PointSize = ${size}; }` }).diagnostics.map(
      ({ code }) => code,
    );
  expect([codes("1.0"), codes("2.0")]).toEqual([[], ["ignored-point-size"]]);
});

test("what needs more than a default limit needs a device that has it", () => {
  const shaders = { compute: "layout(local_size_x = 32, local_size_y = 32) in; void main() {}" };
  const deviceLimits = { maxComputeInvocationsPerWorkgroup: 1024 };
  expect(resultOf(shaders)).toMatchObject({
    modules: [],
    diagnostics: [{ code: "webgpu-device-limit" }],
  });
  expect(resultOf(shaders, {}, { deviceLimits }).pipeline.device.requiredLimits).toEqual(
    deviceLimits,
  );
});

test.each([
  ["float2 b : COLOR0, float a : TEXCOORD", ["COLOR", "TEXCOORD0"]],
  ["float2 a : FOG", "unfed-input"],
  ["float3 a : TEXCOORD0", "unfed-input"],
  ["int2 a : TEXCOORD0", "unfed-input"],
])("HLSL's varyings meet by semantic: %s", (inputs, expected) => {
  const { modules, diagnostics } = resultOf(
    {
      vertex:
        "float4 main(out float2 a : TEXCOORD0, out float2 b : COLOR) : SV_Position { a = b = 1; return 1; }",
      fragment: `float4 main(${inputs}) : SV_Target { return a.x; }`,
    },
    { hlslVersion: "2021", hlslFunctionality1: true },
  );
  expect(
    modules[0]?.outputs.map(({ name }) => name.split(".").at(-1)) ?? diagnostics[0].code,
  ).toEqual(expected);
});

test("HLSL's stages share a resource by its name, not by its register", () => {
  const shared = "cbuffer S : register(b1) { float4 s; };";
  const { modules } = resultOf(
    {
      vertex: `${shared} cbuffer A : register(b0) { float4 a; }; float4 main() : SV_Position { return a + s; }`,
      fragment: `${shared} cbuffer B : register(b0) { float4 b; }; float4 main() : SV_Target { return b + s; }`,
    },
    { hlslVersion: "2021", autoMapBindings: false },
  );
  const lists = modules.map(({ bindings }) => bindings.map(({ name, binding }) => name + binding));
  expect(lists).toEqual([
    ["A0", "S1"],
    ["S1", "B2"],
  ]);
});
