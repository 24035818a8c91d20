import { disassemble, reflect } from "@x/spirv";
import { expect, test } from "vitest";
import { compile } from "../src/index.js";

const SHADER = `#version 460
layout(local_size_x = 8, local_size_y_id = 7) in;
layout(constant_id = 1) const float GAIN = 1.5;
layout(constant_id = 2) const int BIAS = -3;
layout(constant_id = 3) const bool FAST = true;
struct Item { vec3 position; float weights[2]; };
layout(set = 1, binding = 2, std140) uniform Frame { float time; layout(row_major) mat2x3 warp; Item first; } frame;
layout(binding = 0, std430) readonly buffer Items { uint count; Item items[]; };
layout(binding = 1) uniform sampler2DArrayShadow shadows[4];
layout(binding = 3, rgba16f) writeonly uniform image2D result;
layout(binding = 4) uniform textureBuffer table;
layout(push_constant) uniform Push { layout(offset = 16) vec2 scale; } push;
void main() {
  float x = frame.time + items[count].weights[0] + textureLod(shadows[1], vec4(0), 0.0) + texelFetch(table, 0).x;
  imageStore(result, ivec2(gl_GlobalInvocationID.xy), vec4(x * GAIN, push.scale, FAST ? BIAS : 0));
}`.replace("\n", "\n#extension GL_EXT_texture_shadow_lod : require\n");

function build(source, options) {
  const { spirv, diagnostics } = compile(source, options);
  expect(diagnostics.filter(({ code }) => code !== "needs-device-feature")).toEqual([]);
  return { reflection: reflect(spirv)!, text: disassemble(spirv) };
}

test.each(["vulkan1.0", "vulkan1.3"])("describes every resource for %s", (target) => {
  const { reflection } = build(SHADER, { stage: "compute", target });
  expect(reflection.resources).toMatchObject([
    {
      name: "Items",
      set: 0,
      binding: 0,
      descriptorType: "storage-buffer",
      count: 1,
      size: 16,
      access: "read",
    },
    {
      name: "shadows",
      binding: 1,
      descriptorType: "combined-image-sampler",
      count: 4,
      type: { arrayed: true, depth: true },
    },
    {
      name: "result",
      binding: 3,
      descriptorType: "storage-image",
      access: "write",
      type: { format: "Rgba16f" },
    },
    { name: "table", binding: 4, descriptorType: "uniform-texel-buffer" },
    { name: "frame", set: 1, binding: 2, descriptorType: "uniform-buffer", size: 112 },
  ]);
  expect(reflection.resources[4].type).toMatchObject({
    members: [
      { name: "time", offset: 0, size: 4 },
      {
        name: "warp",
        offset: 16,
        size: 48,
        matrixStride: 16,
        rowMajor: true,
        type: { columns: 2, rows: 3 },
      },
      {
        name: "first",
        offset: 64,
        type: { members: [{ offset: 0 }, { offset: 16, type: { length: 2, stride: 16 } }] },
      },
    ],
  });
  expect(reflection).toMatchObject({
    entryPoint: "main",
    executionModel: "GLCompute",
    pushConstants: [{ name: "push", size: 24 }],
    specializationConstants: [
      { id: 1, default: 1.5 },
      { id: 2, default: -3 },
      { id: 3, default: true },
      { id: 7, default: 1 },
    ],
    inputs: [{ builtIn: "GlobalInvocationId" }],
    workgroupSize: [8, 1, 1],
    workgroupSizeIds: [null, 7, null],
  });
});

test("agrees with the decorations in the disassembly", () => {
  const { reflection, text } = build(SHADER, { stage: "compute" });
  const decorated = (name) =>
    Array.from(text.matchAll(new RegExp(`OpDecorate %\\w+ ${name} (\\d+)`, "g")), (match) =>
      Number(match[1]),
    );
  const ascending = (numbers) => numbers.toSorted((a, b) => a - b);
  expect(ascending(reflection.resources.map(({ binding }) => binding))).toEqual(
    ascending(decorated("Binding")),
  );
  expect(ascending(reflection.resources.map(({ set }) => set))).toEqual(
    ascending(decorated("DescriptorSet")),
  );
  expect(reflection.specializationConstants.map(({ id }) => id)).toEqual(
    ascending(decorated("SpecId")),
  );
});

test("describes HLSL's packing, and leaves out what legalization removed", () => {
  const source = `cbuffer C : register(b2, space1) { float a; float3 b; }; Texture2D unused : register(t0);
    float4 main(float2 uv : TEXCOORD0) : SV_Target1 { return float4(b, a + uv.x); }`;
  const { reflection } = build(source, { stage: "fragment", language: "hlsl" });
  expect(reflection).toMatchObject({
    resources: [
      { name: "C", set: 1, binding: 2, type: { members: [{ offset: 0 }, { offset: 4 }] } },
    ],
    inputs: [{ location: 0, type: { kind: "vector", size: 2 } }],
    outputs: [{ location: 1 }],
  });
});

test("gives null for words that are not a module", () => {
  expect(reflect(Uint32Array.of(1, 2, 3, 4, 5))).toBeNull();
});
