/** HLSL that is not legal for Vulkan as the emitter writes it. */
import { fixtures } from "@x/fixtures";
import { disassemble } from "@x/spirv";
import { optimize } from "../src/index.js";
import { describe, expect, test } from "vitest";
import { LEVELS, hasValidator, expectValid, optimized } from "./support.js";

const { emitted } = fixtures(import.meta.url);

const PRELUDE = `
  Texture2D a, b, list[4], grid[2][3]; SamplerState s, s2; RWTexture2D<uint> image, image2;
  cbuffer Settings { int n; };
  struct Material { Texture2D map; SamplerState sampling; float limit; };
  static Texture2D current;
  float4 shade(Material m, float2 uv) {
    for (int i = 0; i < n; i++) if (uv.y > m.limit + i) return m.map.Sample(m.sampling, uv);
    return 0;
  }
  float4 shadeCurrent(float2 uv) { return current.Sample(s, uv); }
  float4 shifted(Texture2D t, float2 uv, int2 offset) { return t.Sample(s, uv, offset); }
  float4 element(Texture2D all[4], int i) { return all[i].Load(0); }
  Texture2D pick(int i) { if (i > 2) return list[i]; return list[1]; }
  void count(RWTexture2D<uint> to) { InterlockedAdd(to[uint2(0, 0)], 1); }
  float centred(float x) { return EvaluateAttributeAtCentroid(x); }
  float3 centred(float3 x) { return EvaluateAttributeAtCentroid(x); }
  int stepOrDiscard(float x) { if (x > 3) discard; return 1; }`;

/** Each has a pattern, and how often the legal module must have it. */
const CASES = [
  [
    "a structure",
    "Material m = { a, s, 1 }; r += shade(m, uv); m.map = b; r += shade(m, uv);",
    /OpLoad %\w+ %[ab]\n/g,
    2,
  ],
  [
    "a static",
    "current = a; r += shadeCurrent(uv); current = b; r += shadeCurrent(uv);",
    /OpLoad %\w+ %[ab]\n/g,
    2,
  ],
  ["an array parameter", "r += element(list, n);", /OpAccessChain %\w+ %list /g, 1],
  ["a choice of elements", "r += pick(n).Sample(s, uv);", /OpImageSample/g, 1],
  [
    "a choice of textures",
    "Texture2D t = a; if (n > 0) t = b; r += t.Sample(s, uv);",
    /OpImageSample/g,
    2,
  ],
  [
    "an assignment in a branch",
    "Texture2D t; if (n > 0) t = a; if (n > 1) r += t.Sample(s, uv);",
    /OpImageSample/g,
    1,
  ],
  [
    "an image for atomics",
    "count(image); count(image2);",
    /OpImageTexelPointer %\w+ %image2? /g,
    2,
  ],
  [
    "offsets from loops",
    "for (int x = 0; x < 2; x++) for (int y = x; y < 2; y++) r += shifted(a, uv, int2(x, y));",
    /ConstOffset/g,
    3,
  ],
  ["an interpolated parameter", "r += centred(uv.y);", /InterpolateAtCentroid/g, 1],
  [
    "interpolated components",
    "r.xyz += centred(float3(uv.yx, 1));",
    /OpAccessChain %_ptr_Input_float %uv /g,
    2,
  ],
  [
    "a discard in a loop's step",
    "for (int i = 0; i < n; i += stepOrDiscard(r.x)) r += uv.x;",
    /OpKill/g,
    1,
  ],
  [
    "an array of arrays",
    "r += grid[1][2].Sample(s, uv) + grid[n][1].Sample(s, uv);",
    /%grid %u?int_5\n/g,
    1,
  ],
  [
    "a non-uniform index",
    "r += pick(NonUniformResourceIndex(int(uv.x))).Sample(s, uv);",
    /OpCapability SampledImageArrayNonUniformIndexing/g,
    1,
  ],
] as const;

const moduleOf = (body, options = {}) =>
  emitted(
    `${PRELUDE} float4 main(float2 uv : UV) : SV_Target { float4 r = 0; ${body} return r; }`,
    {
      stage: "fragment",
      language: "hlsl",
      target: "vulkan1.1",
      autoMapBindings: true,
      autoMapLocations: true,
      ...options,
    },
  );

describe.each(CASES)("%s", (_, body, pattern, count) => {
  test("is resolved", () => {
    expect(disassemble(optimized(moduleOf(body), "legalize")).match(pattern)).toHaveLength(count);
  });

  test.skipIf(!hasValidator)("is valid, with debug information too", () => {
    for (const module of [moduleOf(body), moduleOf(body, { nonSemantic: "source" })]) {
      for (const level of LEVELS) expectValid(optimized(module, level));
    }
  });
});

test("the sampled image is non-uniform if its index is", () => {
  const text = disassemble(optimized(moduleOf(CASES.at(-1)[1]), "legalize"));
  expect(text).toContain(`OpDecorate ${/(%\d+) = OpSampledImage/.exec(text)[1]} NonUniform`);
});

test("a debugger still finds inlined calls and promoted variables", () => {
  const text = disassemble(optimized(moduleOf(CASES[0][1], { nonSemantic: "info" }), "legalize"));
  for (const kind of ["DebugInlinedAt", "DebugValue", "DebugLine"]) expect(text).toContain(kind);
});

test("a computed value cannot be interpolated", () => {
  expect(optimize(moduleOf("r += centred(uv.x * n);")).error).toMatch(/only a shader's input/);
});

test("an index that folds to a negative number is replaced", () => {
  const source = `#version 450
    layout(binding = 0) buffer B { int n; float a[4]; };
    float before(int i) { return n > i ? a[i - 1] : 0.0; }
    void main() { a[3] = before(0); }`;
  const module = optimized(emitted(source, { stage: "compute" }), "performance");
  expect(disassemble(module)).toMatch(/OpAccessChain .* %int_2147483647\n/);
  expectValid(module);
});
