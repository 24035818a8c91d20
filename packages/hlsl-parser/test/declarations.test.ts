import { memberOffsets } from "@x/intermediate";
import { describe, expect, it } from "vitest";
import { DXC, errorsOf, globalOf, type Options, resultOf, unitOf } from "./checked.js";

describe("initializer lists", () => {
  const struct = "struct S { float2 a; int b; };";

  it("are filled with zeros in glslang's dialect", () => {
    expect(resultOf(`${struct} static const S result = { 3 };`)).toEqual([3, 0, 0]);
    expect(resultOf("static const float4 result = { 1, 2 };")).toEqual([1, 2, 0, 0]);
  });

  it.each([{}, DXC])("may be flat: %j", (options) => {
    expect(
      resultOf(`${struct} static const S result[2] = { 1, 2, 3.5, 4, 5, 6 };`, options),
    ).toEqual([1, 2, 3, 4, 5, 6]);
  });

  it("must fill their object in DXC's dialect, whatever their braces", () => {
    expect(
      resultOf(`${struct} static const S result[] = { {1}, {2, 3, 4}, float2(5, 6) };`, DXC),
    ).toEqual([1, 2, 3, 4, 5, 6]);
    expect(errorsOf(`${struct} static S s = { 3 };`, DXC)).toEqual(["initializer-count"]);
  });

  it("size a uniform array", () => {
    const { type } = globalOf(unitOf("float a[] = { 1, 2, 3 };"), "anon@0");
    expect(type).toMatchObject({ members: [{ type: { size: 3 } }] });
  });
});

it("finds names in namespaces, enumerations and classes", () => {
  const source = `namespace A { static const int x = 2; namespace B { static const int y = x * 3; typedef int T; } }
    using namespace A;
    enum E { p = 5, q };
    enum class F : uint { q = 9 };
    struct S { static const int z = q; };
    static const B::T result[] = { B::y, E::q, (int)F::q, S::z, ::A::x };`;
  expect(resultOf(source, DXC)).toEqual([6, 6, 9, 6, 2]);
});

it("refuses offsets that overlap in DXC's dialect", () => {
  const source = "cbuffer C { float4 a : packoffset(c0); float b : packoffset(c0.w); }";
  expect(errorsOf(source, DXC)).toEqual(["overlapping-members"]);
});

it("keeps `const static` a variable, as glslang does, and a constant where one is needed", () => {
  const unit = unitOf(
    "const static int n = 2; static const int m = n * 2; static float a[m]; void f(int i) { switch (i) { case n: break; } }",
  );
  expect(globalOf(unit, "n").qualifier.storage).toBe("global");
  expect(globalOf(unit, "a").type).toMatchObject({ size: 4 });
});

it("makes a const global without a value a uniform", () => {
  expect(globalOf(unitOf("const float x;"), "anon@0").type).toMatchObject({
    members: [{ name: "x" }],
  });
});

it("gives a nested array of resources one dimension", () => {
  const unit = unitOf("Texture2D t[2][3]; void f() { t[1][2]; }");
  expect(globalOf(unit, "t").type).toMatchObject({ size: 6, element: { kind: "image" } });
  expect(unit.items).toMatchObject([{ body: { statements: [{ index: { values: [5] } }] } }]);
  expect(errorsOf("Texture2D t[2][3]; void f() { t[1]; }")).toEqual([]);
});

it("does right where glslang does not", () => {
  const unit =
    unitOf(`struct S { float x; }; [[vk::push_constant]] S constants; cbuffer ConstantBuffer { dword d; }
    namespace N { static float v; float f() { return v; } }`);
  expect(globalOf(unit, "constants").qualifier.layout.pushConstant).toBe(true);
  expect(globalOf(unit, "anon@0").type).toMatchObject({
    name: "ConstantBuffer",
    members: [{ type: { scalar: "uint" } }],
  });
});

it("ignores root signatures, state subobjects and effects", () => {
  const source = `GlobalRootSignature signature = { "UAV(u0)" };
    technique T { pass P { PixelShader = compile ps_2_0 main(); } }
    [RootSignature("CBV(b0)")] void main() {}`;
  expect(unitOf(source, DXC).globals).toEqual([]);
});

it("packs adjacent bit-fields of one size", () => {
  const source = "struct S { uint a : 4; uint b : 28; uint c : 1; float d; }; static S s;";
  expect(globalOf(unitOf(source, DXC), "s").type).toMatchObject({
    members: [{ name: "a" }, { name: "c" }, { name: "d" }],
  });
});

describe("uniforms", () => {
  it("are constants if const in glslang's dialect, and not in DXC's", () => {
    expect(resultOf("const int result = 4;")).toEqual([4]);
    expect(globalOf(unitOf("const int x = 4;", DXC), "anon@0").type).toMatchObject({
      name: "$Globals",
    });
  });

  it("keep resources and statics out of a cbuffer", () => {
    const unit = unitOf("cbuffer C { static float s; Texture2D t; float x; }");
    expect(unit.globals.map(({ name }) => name)).toEqual(["anon@0", "s", "t"]);
    expect(unit.globals[0].type).toMatchObject({ members: [{ name: "x" }] });
  });

  it("split a structure of resources, whose data goes into $Global", () => {
    const unit = unitOf("struct M { Texture2D t; float k; SamplerState s; }; M m : register(t4);");
    expect(globalOf(unit, "m.t").qualifier.layout.binding).toBe(4);
    expect(globalOf(unit, "m.s").qualifier.layout.binding).toBe(5);
    expect(globalOf(unit, "anon@0").type).toMatchObject({ members: [{ name: "m.k" }] });
  });

  it("get DXC's bindings: explicit ones, then the rest in order, then counters", () => {
    const source = `RWStructuredBuffer<uint> a; Texture2D b : register(t0); AppendStructuredBuffer<uint> c;
      [[vk::binding(2)]] SamplerState d : register(s7); Texture2D e : register(space1);
      void main() { a.IncrementCounter(); }`;
    const bindings = unitOf(source, DXC).globals.map(
      ({ name, qualifier: { layout } }) => `${name} ${layout.set}.${layout.binding}`,
    );
    expect(bindings).toEqual([
      "a 0.1",
      "a@count 0.5",
      "b 0.0",
      "c 0.3",
      "c@count 0.4",
      "d 0.2",
      "e 1.0",
    ]);
  });

  it.each<[Options["bufferLayout"], number[]]>([
    [undefined, [0, 4, 16, 48, 64, 96]],
    ["gl", [0, 16, 32, 64, 80, 112]],
    ["dx", [0, 4, 16, 36, 48, 72]],
    ["scalar", [0, 4, 16, 24, 28, 44]],
  ])("are laid out as %s", (bufferLayout, expected) => {
    const source = "cbuffer C { float a; float3 b; float c[2]; float d; float2x2 e; float f; }";
    const [{ type, qualifier }] = unitOf(source, { ...DXC, bufferLayout }).globals;
    const offsets =
      type.kind === "block" ? memberOffsets(type, qualifier.layout.packing ?? "std140", true) : [];
    expect(offsets).toEqual(expected);
  });
});

it.each([
  ["float x; int x;", "redefinition"],
  ["flaot x;", "unknown-type"],
  ["void x;", "incomplete-type"],
  ["struct S { S s; };", "incomplete-type"],
  ["float a[0];", "value-out-of-range"],
  ["float n; float a[n];", "integer-required"],
  ["vector<float, 5> v;", "value-out-of-range"],
  ["Texture2D<float4x4> t;", "bad-element-type"],
  ["StructuredBuffer<Texture2D> b;", "bad-element-type"],
  ["StructuredBuffer b;", "bad-type-arguments"],
  ["float16_t h;", "needs-16-bit-types"],
  ["FeedbackTexture2D<int> t;", "unsupported-feature"],
  ["Texture2D t : register(t0, spaceship);", "bad-register"],
  ["out float x;", "misplaced"],
  ["static const float a[2147483647] = {};", "limit-exceeded"],
  ["static float a[];", "incomplete-type"],
  ["struct S { string s; };", "incomplete-type"],
  ["groupshared Texture2D t;", "bad-element-type"],
  ["int f() { }", "never-returns"],
  ["int f(); float f();", "return-type-mismatch"],
  ["void f() {} void f() {}", "redefinition"],
  ["void f(int a = 1, int b);", "missing-default"],
  ["void f() { return 1; }", "void-return-value"],
  ["void f() { break; }", "misplaced"],
  ["void f(int i) { switch (i) { case 1: case 1: break; } }", "duplicate-label"],
  ['_Static_assert(1 > 2, "no");', "assertion-failed"],
  ["static float a[100000][100000];", "limit-exceeded"],
  ["struct E {}; static const E a[2147483647] = {};", "limit-exceeded"],
])("refuses %s", (source, code) => {
  expect(errorsOf(source)).toEqual([code]);
});

it("keeps a loop's variable in scope after it in HLSL 2018 only", () => {
  const source = "int f() { for (int i = 0; i < 2; i++) {} return i; }";
  expect(errorsOf(source, { hlslVersion: "2018" })).toEqual([]);
  expect(errorsOf(source, DXC)).toHaveLength(1);
});

it.each(["typo", "{ typo }", "abs(typo)", "typo ? 1 : 2"])(
  "a constant that is set to %s gives one error, and can be used",
  (value) => {
    const source = `static const uint a = ${value}; static const uint result = a + 1;`;
    expect(errorsOf(source, DXC)).toHaveLength(1);
  },
);

it.each([
  ["define(8); vk::ext_type<3> a; a = a;", []],
  ["define(8); define(8);", []],
  ["define(8); define(16);", ["redefinition"]],
  ["vk::ext_type<3> a, b; a = b;", ["undefined-type", "undefined-type"]],
  ["vk::ext_type<3> a; hold(a);", ["undefined-type"]],
  ["int bits = 8; define(bits);", ["integer-required"]],
  ["vk::ext_type<int> a;", ["bad-type-arguments"]],
])("defines a numbered type by a call: %s", (body, errors) => {
  const source = `[[vk::ext_type_def(3, 22)]] void define([[vk::ext_literal]] int bits);
    [[vk::ext_type_def(3, 29)]] void hold([[vk::ext_reference]] vk::ext_type<3> element);
    void main() { ${body} }`;
  expect(errorsOf(source, DXC)).toEqual(errors);
});
