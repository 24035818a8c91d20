import { fixtures } from "@x/fixtures";
import { expect, test } from "vitest";
import { emitting } from "./support.js";

const { moduleOf, refusalOf } = emitting(fixtures(import.meta.url).program);

const shader = (declaration, body) =>
  `${declaration} t; vec4 p, c; ivec2 at; int i; void main() { ${body} }`;
const using = (type, call) => shader(`uniform ${type}`, `c = vec4(${call});`);

test.each([
  ["sampler2D", "texture(t, p.xy, p.z)", "textureSampleBias(t, t_sampler, p.xy, p.z)", []],
  [
    "sampler2D",
    "textureProjLodOffset(t, p, 1.0, ivec2(1, 2))",
    "textureSampleLevel(t, t_sampler, p.xy / p.w, 1.0f, vec2i(1i, 2i))",
    [],
  ],
  [
    "sampler2DArray",
    "textureGrad(t, p.xyz, p.xy, p.zw)",
    "p.xyz.xy, i32(round(p.xyz.z)), p.xy, p.zw)",
    [],
  ],
  [
    "sampler2D",
    "textureGatherOffset(t, p.xy, at, 2)",
    "textureGather(2, t, t_sampler, p.xy + vec2f(at) / vec2f(textureDimensions(t, 0)))",
    [],
  ],
  [
    "sampler2D",
    "textureGatherOffsets(t, p.xy, ivec2[](ivec2(1), ivec2(2), ivec2(3), ivec2(4)))",
    "p.xy, vec2i(4i)).w)",
    [],
  ],
  ["sampler2DRect", "texture(t, p.xy)", "p.xy / vec2f(textureDimensions(t))", []],
  [
    "samplerCubeArrayShadow",
    "texture(t, p, 0.5)",
    "textureSampleCompare(t, t_sampler, p.xyz, i32(round(p.w)), 0.5f)",
    [],
  ],
  [
    "sampler2DShadow",
    "textureGrad(t, p.xyz, p.xy, p.zw)",
    "textureSampleCompareLevel(",
    ["single-level"],
  ],
  ["sampler1D", "texture(t, p.x)", "textureSample(t, t_sampler, p.x)", []],
  [
    "sampler1DArray",
    "textureLod(t, p.xy, 0.0) + textureSize(t, 0).y",
    "vec2f(p.xy.x, 0.5), i32(round(p.xy.y)), 0.0f)",
    ["1d-texture"],
  ],
  [
    "usampler2D",
    "textureOffset(t, p.xy, ivec2(1))",
    "textureLoad(t, wrapTexel(",
    ["nearest-sampling"],
  ],
  [
    "isamplerCube",
    "textureLod(t, p.xyz, 1.0)",
    "cubeFace(p.xyz)",
    ["cube-faces", "nearest-sampling"],
  ],
  ["samplerBuffer", "texelFetch(t, i)", "var<storage, read> t: array<vec4f>;", ["texel-buffer"]],
  ["sampler2DMS", "texelFetch(t, at, i) * textureSamples(t)", "texture_multisampled_2d<f32>", []],
])("%s: %s", (type, call, expected, emulates) => {
  const { code, bindings } = moduleOf("fragment", using(type, call));
  expect(code).toContain(expected);
  expect(bindings[0].emulates).toEqual(emulates);
});

test("a texture that is only fetched from has no sampler, and may have any format", () => {
  expect(moduleOf("fragment", using("sampler2D", "texelFetch(t, at, i)")).bindings).toMatchObject([
    { layout: { texture: { sampleType: "unfilterable-float", viewDimension: "2d" } } },
  ]);
});

test.each([
  [
    "layout(rgba8) uniform image2D",
    "imageStore(t, at, c);",
    "texture_storage_2d<rgba8unorm, write>",
    [],
  ],
  [
    "layout(rgba8) uniform imageCube",
    "imageStore(t, at.xyx, imageLoad(t, at.xyy));",
    "texture_storage_2d_array<rgba8unorm, read_write>",
    ["texture-formats-tier2"],
  ],
  [
    "layout(r8) uniform image3D",
    "at = imageSize(t).xy;",
    "texture_storage_3d<r8unorm, read>",
    ["texture-formats-tier1"],
  ],
  [
    "layout(rg32f) uniform imageBuffer",
    "imageStore(t, i, c);",
    "if u32(i) < arrayLength(&t) {",
    [],
  ],
  [
    "layout(r32i) uniform iimageBuffer",
    "imageAtomicMax(t, i, 1);",
    "_ = atomicMax(&t[tmp], 1i);",
    [],
  ],
  [
    "layout(input_attachment_index = 0) uniform subpassInput",
    "c = subpassLoad(t);",
    "textureLoad(t, vec2i(pixel.xy), 0)",
    [],
  ],
])("%s: %s", (declaration, body, expected, features) => {
  expect(moduleOf("fragment", shader(declaration, body))).toMatchObject({
    code: expect.stringContaining(expected),
    features,
  });
});

test.each([
  [using("sampler2D", "textureQueryLod(t, p.xy).x"), "way to ask which level a lookup would use"],
  [using("sampler2DMSArray", "textureSize(t).x"), "sampler2DMSArray type"],
  [
    shader("layout(r32i) uniform iimage2D", "imageAtomicAdd(t, at, 1);"),
    "atomic operations on textures",
  ],
])("refuses %s", (source, what) => {
  expect(refusalOf("fragment", source)).toBe(`WebGPU has no ${what}`);
});

test("registers of one number get distinct bindings", () => {
  const source = `RWStructuredBuffer<float4> o : register(u0); StructuredBuffer<float4> i : register(t0);
    SamplerState s : register(s0); cbuffer C : register(b0) { float2 uv; }; Texture2D t : register(t1);
    [numthreads(1, 1, 1)] void main() { o[0] = i[0] + t.SampleLevel(s, uv, 0); }`;
  const { bindings } = moduleOf("compute", source, { hlslVersion: "2021" });
  expect(bindings.map(({ binding }) => binding)).toEqual([0, 1, 2, 3, 4]);
  expect(bindings.slice(0, 2).map(({ name }) => name)).toEqual(["o", "t"]);
});
