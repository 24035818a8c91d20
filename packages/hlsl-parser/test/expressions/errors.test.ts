import { describe, expect, it } from "vitest";
import { DXC, errorsOf } from "../checked.js";

const PRELUDE = `
  struct S { float a; float get() { return a; } static float make() { return 1; } };
  cbuffer Constants { float fixed; };
  Texture2D texture; SamplerState linearSampler; SamplerComparisonState comparison;
  RWTexture2D<float4> image; StructuredBuffer<uint> input; RWByteAddressBuffer bytes;
  void takes(out float x) { x = 1; }
  void bump(inout int x) { InterlockedAdd(x, 1); }
  void either(int a, float b) {} void either(float a, int b) {}`;

const errorsIn = (statement, options = {}) =>
  errorsOf(
    `${PRELUDE} void main(float f : F, float2 uv : U, int i : I) { S s; float2x2 m; ${statement}; }`,
    options,
  );

describe.each([
  ["glslang", {}],
  ["DXC", DXC],
])("in %s's dialect", (_name, options) => {
  it.each([
    ["missing + 1", "unknown-identifier"],
    ["f = takes", "not-a-value"],
    ["this", "no-object"],
    ["S::get()", "no-object"],
    ["struct Outer { float x; struct Inner { float read() { return x; } }; }", "no-object"],
    [
      "struct Outer { float x() { return 1; } struct Inner { float y() { return x(); } }; }",
      "no-object",
    ],
    ["f = 0x10000000000000000", "literal-too-large"],
    ["float3 wide = uv", "no-conversion"],
    ["uv = m", "no-conversion"],
    ["f = (float)texture", "no-cast"],
    ["f = (float4)uv", "no-cast"],
    ["if (uv) {}", "condition-not-scalar"],
    ["~f", "bad-operand"],
    ["f & 1", "bad-operands"],
    ["s + 1", "bad-operands"],
    ["i ? s : 1", "bad-operands"],
    ["fixed = 1", "not-writable"],
    ["input[0] = 1", "not-writable"],
    ["texture[uv] = 1", "not-writable"],
    ["uv.xx = 1", "not-writable"],
    ["m._11_11 = 1", "not-writable"],
    ["takes(f + 1)", "not-writable"],
    ["f = float3(1, 2).x", "wrong-component-count"],
    ["s.b", "no-such-member"],
    ["texture.Smaple(linearSampler, uv)", "no-such-member"],
    ["uv.z", "bad-swizzle"],
    ["uv.xg", "bad-swizzle"],
    ["m._31", "bad-swizzle"],
    ["f[0]", "not-indexable"],
    ["uv[uv]", "bad-index"],
    ["uv[2]", "index-out-of-range"],
    ["bytes.Load(s)", "bad-index"],
    ["f()", "not-callable"],
    ["lerpp(f, f, f)", "unknown-function"],
    ["lerp(f, f)", "no-matching-overload"],
    ["determinant(f)", "no-matching-overload"],
    ["texture.Sample(uv)", "no-matching-overload"],
    ["either(i, i)", "ambiguous-call"],
    ["sizeof(texture)", "no-size"],
    ["texture.SampleCmp(linearSampler, uv, f)", "needs-comparison-sampler"],
    ["image.mips[0][uv]", "no-mip-levels"],
    ["int local; InterlockedAdd(local, 1)", "bad-atomic-target"],
    ["bytes.Load<Texture2D>(0)", "needs-type-argument"],
    ["vk::ReadClock(i)", "intrinsic-needs-constant"],
    ["int local; bump(local)", "private-atomic-argument"],
    ["ResourceDescriptorHeap[0]", "untyped-heap-element"],
    ["InterlockedAdd(input[0], 1)", "not-writable"],
    ["uint status; input.Load(0, status)", "unsupported-expression"],
    ["noise(f)", "unsupported-expression"],
    ["texture.GatherCmpGreen(comparison, uv, f)", "unsupported-expression"],
    ["GroupMemoryBarrierWithGroupSync()", "intrinsic-in-wrong-stage"],
    ["WorldRayOrigin()", "intrinsic-in-wrong-stage"],
  ])("%s is reported once, as %s", (statement, code) => {
    expect(errorsIn(statement, options)).toEqual([code]);
  });

  it.each([
    "max(missing, 1).x[0] + 1",
    "image[missing].x += 1",
    "m._11_22 = missing",
    "(S)missing",
    "texture.Sample(linearSampler, missing).r",
  ])("%s reports only the unknown name", (statement) => {
    expect(errorsIn(statement, options)).toEqual(["unknown-identifier"]);
  });
});

describe("conditions of several components", () => {
  it.each(["uv = uv ? 1 : 2", "uv = uv && uv"])("%s ends with HLSL 2021", (statement) => {
    expect(errorsIn(statement, { hlslVersion: "2018" })).toEqual([]);
    expect(errorsIn(statement, DXC)).toEqual(["short-circuit-not-scalar"]);
  });
});

describe("derivatives", () => {
  const slope = "float slope(float x) { return ddx(x); }";

  it("may be in a function that the stage does not reach", () => {
    expect(errorsOf(`${slope} void main() {}`, { stage: "vertex" })).toEqual([]);
    expect(errorsOf(`${slope} void main() { slope(1); }`, { stage: "vertex" })).toEqual([
      "intrinsic-in-wrong-stage",
    ]);
  });

  it("need whole quads of threads", () => {
    const shader = (size) => `${slope} [numthreads(${size}, 1, 1)] void main() { slope(1); }`;
    expect(errorsOf(shader(4), { stage: "compute" })).toEqual([]);
    expect(errorsOf(shader(3), { stage: "compute" })).toEqual(["group-without-derivatives"]);
  });
});
