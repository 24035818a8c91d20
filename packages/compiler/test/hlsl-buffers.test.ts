/** The layouts of buffers and interfaces that HLSL can spell, but Vulkan may not take. */
import { hasValidator, spirvVal } from "@x/fixtures/spirv-val";
import { describe, expect, test } from "vitest";
import { disassemble } from "@x/spirv";
import { compile } from "../src/index.js";

const returning = (value, parameters = "") =>
  `float main(${parameters}) : SV_Target { return ${value}; }`;
const COUNTED = "RWStructuredBuffer<int> g;";

function build(source, hlslVersion?, options = {}) {
  const common = { language: "hlsl", stage: "fragment", target: "vulkan1.2" } as const;
  const result = compile(source, { ...common, autoMapBindings: true, hlslVersion, ...options });
  return { ...result, codes: result.diagnostics.map(({ code }) => code) };
}

describe.each([undefined, "2021"])("in version %s", (version) => {
  test.each([
    [
      "overlapping-members",
      `cbuffer C { float4 a : packoffset(c0); float b : packoffset(c0.y); } ${returning("a.x + b")}`,
    ],
    [
      "overlapping-members",
      `float4 a[4] : register(c0); float b : register(c2); ${returning("a[0].x + b")}`,
    ],
    [
      "overlapping-members",
      `struct S { float4 a; [[vk::offset(4)]] float b; }; StructuredBuffer<S> s; ${returning("s[0].b")}`,
    ],
    ["unsized-member", `float a[]; float b; ${returning("a[i] + b", "int i : I")}`],
    [
      "empty-elements",
      "struct E {}; StructuredBuffer<E> b; void main(out uint n : SV_Target) { uint s; b.GetDimensions(n, s); }",
    ],
    [
      "shared-location",
      "void main(out float4 a : SV_Target1, out float b : SV_Target1) { a = b = 0; }",
    ],
    [
      "shared-location",
      returning("b", "[[vk::location(0)]] float4 a[2] : A, [[vk::location(1)]] float b : B"),
    ],
    [
      "value-out-of-range",
      "void main([[vk::location(0), vk::index(2)]] out float a : A) { a = 0; }",
    ],
  ])("%s is reported", (code, source) => {
    expect(build(source, version)).toMatchObject({ ok: false, codes: [code] });
  });

  test.skipIf(!hasValidator).each([
    [
      "an array of empty structures",
      `struct E {}; cbuffer C { E e[2]; float t; } ${returning("t")}`,
    ],
    ["an unused buffer of them", `struct E {}; StructuredBuffer<E> b; ${returning("1")}`],
    [
      "an offset in a nested structure",
      `struct S { float a; [[vk::offset(64)]] float b; }; cbuffer C { S s[2]; float z; } ${returning("s[1].b + z")}`,
    ],
    [
      "a method before the buffer whose counter it uses",
      `struct S { int f(S o) { return g() + o.b.IncrementCounter(); } int g() { return b.IncrementCounter(); } RWStructuredBuffer<int> b; };
       ${COUNTED} float main() : SV_Target { S s; s.b = g; return s.f(s); }`,
    ],
    [
      "a member after a matrix of booleans",
      `cbuffer C { bool2x3 m; float z; } ${returning("m[1][2] + z")}`,
    ],
    [
      "a member in the last register of a nested matrix",
      `struct S { row_major float2x3 m; }; cbuffer C { S s; float z; } ${returning("s.m[1][2] + z")}`,
      { bufferLayout: "dx" },
    ],
    [
      "a copy of an array of 16-bit numbers",
      "struct S { half a[2]; }; RWStructuredBuffer<S> b; void main() { b[0].a = b[1].a; }",
      { enable16BitTypes: true },
    ],
    [
      "a temporary of a buffer's own structure",
      `struct S { row_major float2x2 m[2]; }; struct T { S s[2]; }; StructuredBuffer<T> b; ${returning("(i ? b[0] : b[1]).s[i].m[i][0][0]", "int i : I")}`,
      { optimize: "none" },
    ],
    [
      "a level of 64 bits",
      `Texture2D<float> t; ${returning("t.mips[(uint64_t)i][uint2(0, 0)]", "int i : I")}`,
    ],
    [
      "a semantic of the whole stage in a vertex",
      `struct V { float4 p : SV_Position; uint v : SV_ViewID; };
       [maxvertexcount(1)] void main(point V i[1], inout PointStream<V> s) { s.Append(i[0]); }`,
      { stage: "geometry" },
    ],
    [
      "a bound texture as an inout argument",
      "RWTexture2D<int> t; void f(inout RWTexture2D<int> x) { x[uint2(0, 0)] = 1; } void main() { f(t); }",
    ],
    [
      "a list of storage images",
      "RWTexture2D<int> a, b; void main() { RWTexture2D<int> l[2] = { a, b }; l[1][uint2(0, 0)] = 1; }",
    ],
    [
      "a list of constant buffers",
      "struct S { float2 v; }; ConstantBuffer<S> a, b; float main(int i : I) : SV_Target { S l[2] = { a, b }; return l[i].v.x; }",
    ],
    [
      "an atomic function on a static image",
      "RWTexture2D<int> t; static RWTexture2D<int> s; void main(int i : I) { s = t; if (i) InterlockedAdd(s[uint2(0, 0)], 1); }",
    ],
    [
      "a choice among textures, one of them never assigned",
      `Buffer<float> a, b[2]; float main(int i : I) : SV_Target {
         Buffer<float> none, l[2] = { a, a }; l[i] = i > 1 ? b[0] : none; return l[0][0] + (i ? l[0] : a)[1]; }`,
    ],
    [
      "a structure stored without its type",
      "struct S { float a; int b; }; RWByteAddressBuffer b; void main() { b.Store(0, (S)1); }",
    ],
    [
      "a ray flag for opacity micromaps",
      `RaytracingAccelerationStructure t;
       void main() { RayQuery<RAY_FLAG_FORCE_OMM_2_STATE> q; q.TraceRayInline(t, 0, 1, (RayDesc)0); }`,
    ],
  ])("%s gives a valid module", (_, source, options?) => {
    const { ok, spirv } = build(source, version, options);
    // Direct3D puts a member in the padding of the one before, which only scalar layout allows.
    expect([ok, spirvVal(spirv, "vulkan1.2", "--scalar-block-layout")]).toEqual([true, ""]);
  });

  test.each([
    `Texture3D t; SamplerComparisonState s; ${returning("t.SampleCmpLevelZero(s, 0, 0)")}`,
    `[[vk::image_format("r16ui")]] RWTexture2D<uint> t; void main() { InterlockedAdd(t[uint2(0, 0)], 1); }`,
  ])("%s is refused", (source) => {
    expect(build(source, version).codes).toHaveLength(1);
    expect(build(source, version).ok).toBe(false);
  });

  test("a constant buffer comes from the heap", () => {
    const { spirv } = build(
      `struct S { float a; }; float main() : SV_Target { ConstantBuffer<S> c = ResourceDescriptorHeap[1]; return c.a; }`,
      version,
    );
    expect(disassemble(spirv)).toMatch(/%ResourceDescriptorHeap\w* = OpVariable \S+ Uniform\n/);
  });

  test("the code of a copy does not grow with the length of its array", () => {
    const size = (length) =>
      build(
        `RWByteAddressBuffer b; struct S { uint a[${length}]; }; void main() { b.Store<S>(0, b.Load<S>(4)); }`,
        version,
      ).spirv.length;
    expect(size(1000)).toBeGreaterThan(0);
    expect(size(65536)).toBe(size(1000));
  });
});

test("overlapping members that are never read are left out, and the others keep their offsets", () => {
  const { spirv, codes } = build(
    `cbuffer C { float4 a[2] : packoffset(c0); float b : packoffset(c1); float c; } ${returning("b + c")}`,
  );
  expect(codes).toEqual(["unread-overlap"]);
  expect(disassemble(spirv).match(/\d Offset \d+/g)).toEqual(["0 Offset 16", "1 Offset 20"]);
});

test("a structure's array without a size takes one from its constant indices", () => {
  const { spirv } = build(
    `struct S { float a[]; }; StructuredBuffer<S> s; ${returning("s[1].a[2]")}`,
  );
  expect(disassemble(spirv)).toMatch(/OpTypeArray %float %uint_3/);
});

test("'_Pragma' acts as a '#pragma'", () => {
  const source = (pragma) =>
    `#define ROWS _Pragma("pack_matrix(row_major)") _Pragma("dxc diagnostic ignored \\"-Wall\\"")
     ${pragma} float2x2 m; ${returning("m[0][1]")}`;
  expect(disassemble(build(source("")).spirv)).toMatch(/RowMajor/);
  expect(disassemble(build(source("ROWS")).spirv)).toMatch(/ColMajor/);
});

test("an offset must suit its scalars", () => {
  const source = `struct S { [[vk::offset(2)]] float b; }; StructuredBuffer<S> s; ${returning("s[0].b")}`;
  expect(build(source, "2021").codes).toEqual(["misaligned-member"]);
});

test("a pointer that precedes its structure has the alignment of its scalars", () => {
  const source = `struct S; typedef vk::BufferPointer<S> P; struct S { float a; }; ${returning("P(16ull).Get().a")}`;
  expect(disassemble(build(source, "2021").spirv)).toMatch(/Aligned 4/);
});
