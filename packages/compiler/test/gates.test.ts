/** What stands between a checked shader and its module, in both languages. */
import { expectValid } from "@x/fixtures/spirv-val";
import { disassemble, reflect } from "@x/spirv";
import { expect, test } from "vitest";
import { compile } from "../src/index.js";

const MAPPED = { target: "vulkan1.2", autoMapBindings: true, autoMapLocations: true } as const;

function glsl(extensions, text, options = {}) {
  const lines = extensions.map((name) => `#extension GL_${name} : enable\n`).join("");
  return compile(`#version 460\n${lines}${text}`, { stage: "compute", ...MAPPED, ...options });
}

const hlsl = (text, options = {}) =>
  compile(text, { language: "hlsl", stage: "fragment", ...MAPPED, ...options });

test.each([
  ["layout(scalar) buffer B { float a; vec3 b[2]; };", "scalarBlockLayout"],
  ["layout(std430) uniform B { float a[2]; };", "uniformBufferStandardLayout"],
])("%s needs %s", (block, feature) => {
  const { ok, spirv, diagnostics } = glsl(["EXT_scalar_block_layout"], `${block} void main() {}`, {
    warningsAsErrors: true,
  });
  expect(ok).toBe(true);
  expect(diagnostics).toMatchObject([
    { code: "needs-device-feature", message: expect.stringContaining(feature), start: { line: 3 } },
  ]);
  expect(reflect(spirv).layoutFeatures).toMatchObject([{ block: "B", feature }]);
});

test("a scalar block that has the standard layout needs nothing", () => {
  const { spirv, diagnostics } = glsl(
    ["EXT_scalar_block_layout"],
    "layout(scalar) buffer B { vec4 a; }; void main() {}",
  );
  expect([diagnostics, reflect(spirv).layoutFeatures]).toEqual([[], []]);
});

test("what legalization cannot mend is an error at its line", () => {
  const { diagnostics } = hlsl(`Texture2D t; SamplerState s; int2 offset;
    float main() : SV_Target {
      return t.Sample(s, 0, offset).x;
    }`);
  expect(diagnostics).toMatchObject([{ severity: "error", start: { line: 3 } }]);
});

test("an opcode that the grammar lacks does not stop legalization", () => {
  const { spirv } = hlsl(`[[vk::ext_instruction(60000)]] float mine(float x);
    Texture2D t; SamplerState s;
    float read(Texture2D p) { return p.Sample(s, 0).x; }
    float main() : SV_Target { return mine(read(t)); }`);
  expect(spirv.includes((4 << 16) | 60000)).toBe(true);
  expect(disassemble(spirv)).not.toContain("OpFunctionCall");
});

test("the optimizer drops the capabilities of the code that it removes", () => {
  const source = "buffer B { float f; }; void main() { double unused = f; f = 1; }";
  const has = (optimize) => disassemble(glsl([], source, { optimize }).spirv).includes("Float64");
  expect([has("none"), has("performance")]).toEqual([true, false]);
});

const PLACEHOLDERS = `layout(local_size_x_id = 1) in;
  layout(constant_id = 0) const uint N = 1;
  const uint HALF = N / 2;`;

test.each(["N - 1", "int(N) - 2", "int(HALF) - 1"])(
  "the size %s must be positive by default",
  (size) => {
    expect(glsl([], `${PLACEHOLDERS} shared int a[${size}]; void main() {}`).ok).toBe(false);
  },
);

test.each(["N / 4", "N >> 1", "HALF", "HALF * 3", "gl_WorkGroupSize.x / 32"])(
  "the size %s may round to 0 before it is specialized",
  (size) => {
    const source = `${PLACEHOLDERS} shared int a[${size}]; buffer B { int i; };
      void main() { int b[${size}]; b[i] = 1; a[i] = b[0]; i = a[0]; }`;
    for (const optimize of ["none", "performance"]) {
      const { spirv } = glsl([], source, { optimize });
      expectValid(spirv, "vulkan1.2");
      const lengths = [...disassemble(spirv).matchAll(/OpTypeArray %int (%\w+)/g)];
      expect(lengths.length).toBeGreaterThan(0);
      for (const [, id] of lengths) expect(disassemble(spirv)).toContain(`${id} = OpSpecConstant`);
    }
  },
);

test("members that HLSL's offsets make overlap are refused", () => {
  const source = "buffer B { float a; vec3 b; layout(offset = 8) float c; }; void main() {}";
  expect(glsl([], source, { hlslOffsets: true }).ok).toBe(false);
});

const MICROMAPS = "const bool gl_EnableOpacityMicromapEXT = true;";
const HEAPS = ["EXT_descriptor_heap", "EXT_structured_descriptor_heap"];

test.each([
  [["EXT_ray_query"], MICROMAPS],
  [["EXT_ray_query"], "layout(constant_id = 1) gl_EnableOpacityMicromapEXT;"],
  [["QCOM_tile_shading"], "layout(non_coherent_attachment_readQCOM) in;"],
  [HEAPS, "samplerheap G { texture2D a; } g;"],
  [["EXT_long_vector"], "vector<vec2, 2> a;"],
  [
    ["EXT_long_vector", "ARB_gpu_shader_int64"],
    "layout(constant_id = 0) const int64_t K = 5; vector<float, K> a;",
  ],
])("with %j, %s is refused", (extensions, globals) => {
  expect(glsl(extensions, `${globals} void main() {}`).ok).toBe(false);
});

test.each([
  [HEAPS, "layout(descriptor_heap) buffer B { vec4 a; } h[];", "h[i].a.xy = h[2].a.zw;"],
  [HEAPS, "resourceheap H { uint a; vec4 b[]; } h;", "vec4 v = h.b[i];"],
  [["EXT_abort"], "", 'abortEXT("%d", int[](i, 2));'],
  [
    ["EXT_long_vector"],
    "layout(constant_id = 0) const uint K = 5;",
    "vector<float, K + 1> a; a = a * a;",
  ],
  [["KHR_cooperative_matrix"], "", "coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> m;"],
])("with %j, %s %s is valid", (extensions, globals, body) => {
  const source = `${globals} void main() { int i; ${body} }`;
  const { spirv } = glsl(["EXT_nonuniform_qualifier", ...extensions], source, {
    target: "vulkan1.3",
  });
  expectValid(spirv, "vulkan1.3", "--scalar-block-layout");
});

test("the optimizer keeps a capability that a constant operand needs", () => {
  const source = `buffer B { float a[]; }; void main() {
    coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> m = coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA>(1);
    coopMatStore(m, a, 0, 2, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM);
  }`;
  const { spirv } = glsl(["KHR_cooperative_matrix", "KHR_memory_scope_semantics"], source, {
    optimize: "size",
  });
  expect(disassemble(spirv)).toContain("CooperativeMatrixLayoutsARM");
  expect(glsl(["KHR_cooperative_matrix"], source.replace("0, 2,", "0, 8,")).ok).toBe(false);
  expectValid(spirv, "vulkan1.2");
});

test("a subpass input takes no memory qualifier", () => {
  const build = (word) =>
    glsl([], `layout(input_attachment_index = 0) ${word} uniform subpassInput s; void main() {}`, {
      stage: "fragment",
    });
  expect([build("").ok, build("readonly").ok]).toEqual([true, false]);
});

test("WebGL's variables start at zero", () => {
  const source = "#version 300 es\nvoid main() { float unset; gl_Position = vec4(unset); }";
  const { spirv } = compile(source, { stage: "vertex", webgl: true });
  expect(disassemble(spirv)).toMatch(/OpStore %unset|%unset = OpVariable \S+ Function %/);
});

test("only a ray tracing shader can use a shader record", () => {
  const { diagnostics } = hlsl(`struct R { float x; };
    [[vk::shader_record_ext]] ConstantBuffer<R> record;
    float main() : SV_Target { return record.x; }`);
  expect(diagnostics).toMatchObject([{ code: "not-on-target", start: { line: 2 } }]);
});
