import { describe, expect, it } from "vitest";
import { check, type HlslCheckOptions } from "../src/check.js";
import { parse, type ParseOptions } from "../src/index.js";

function diagnosticsOf(
  source: string,
  options: ParseOptions & HlslCheckOptions = { hlslVersion: "2021" },
) {
  const parsed = parse(source, { stage: "fragment", ...options });
  return [...parsed.diagnostics, ...check(parsed.tree, options).diagnostics];
}

const codesOf = (source, options?) =>
  diagnosticsOf(source, options).map(({ severity, code }) => `${severity} ${code}`);

describe.each([{}, { hlslVersion: "2021" }])("with %o", (options) => {
  it.each([
    ["missing-return", "int f(int k) { if (k) return 1; }"],
    ["missing-return", "int f(int k) { while (true) { if (k) break; return 1; } }"],
    ["missing-return", "int f(int k) { switch (k) { case 0: return 1; } }"],
    ["missing-return", "int f(int k) { switch (k) { case 0: break; default: return 1; } }"],
    ["unwritten-output", "void f(out float a, out float b) { a = 1; }"],
    ["read-before-write", "float f() { float x; return x; }"],
    ["read-before-write", "void f() { float3 v; v.x += 1; }"],
    ["read-before-write", "void f() { int i; i = i + 1; }"],
    ["read-before-write", "void f(out int i) { i++; }"],
    ["unknown-system-value", "float4 main(float4 p : SV_Postion) : SV_Target { return p; }"],
  ])("warns of %s in %s", (code, source) => {
    expect(codesOf(source, options)).toEqual([`warning ${code}`]);
  });

  it.each([
    "int f(int k) { if (k) return 1; else if (k > 1) return 2; else return 3; }",
    "int f(int k) { for (;;) { switch (k) { case 1: break; default: return 1; } } }",
    "int f() { do { return 1; } while (false); }",
    "int f(int k) { if (k) return 1; discard; }",
    "enum E { a, b }; int f(E e) { switch (e) { case a: return 1; case b: return 2; } }",
    "Texture2D t; void f(out uint w, out uint h) { t.GetDimensions(w, h); }",
    "struct S { int a; void set() { a = 1; } }; void f(out S s) { s.set(); }",
    "void g(inout half2 v) { v = 1; } void f() { float2 v; g(v); }",
    "float f() { float last, sum = 0; for (int i = 0; i < 2; i++) { if (i) sum += last; last = i; } return sum; }",
    "float f() { float2x2 m; m._11_22 = 1; float s, c, n; sincos(1, s, c); (void)n; return m._11 + s + sizeof(n); }",
    "struct Empty {}; static const Empty e; void f(out Empty x) {}",
  ])("says nothing of %s", (source) => {
    expect(codesOf(source, options)).toEqual([]);
  });
});

it("warns of a const global with a value in both dialects", () => {
  expect(codesOf("const float x = 1;", {})).toEqual(["warning constant-or-uniform"]);
  expect(codesOf("const float x = 1;")).toEqual(["warning ignored-initializer"]);
});

const CUT = (name) => `float2 ${name}(float3 v) { return v; }`;

it.each([
  [`#pragma dxc diagnostic ignored "-Wconversion"\n${CUT("f")}`, []],
  [
    `${CUT("f")}\n#pragma clang diagnostic error "-Wtruncated-value"\n${CUT("g")}`,
    ["warning", "error"],
  ],
  [
    `#pragma warning(push)\n#pragma warning(disable: 3571 3206)\n${CUT("f")}\n#pragma warning(pop)\n${CUT("g")}`,
    ["warning"],
  ],
  [
    `#pragma dxc diagnostic push\n#pragma dxc diagnostic ignored "-Wconversion"
    template <typename T> float2 f(T v) { return v; }\n#pragma dxc diagnostic pop\nvoid g(float3 v) { f(v); }`,
    [],
  ],
])("follows the pragmas of %s", (source, severities) => {
  expect(diagnosticsOf(source).map(({ severity }) => severity)).toEqual(severities);
});

it("names the instance that an error is in, and what asked for it", () => {
  const [{ message, notes }] = diagnosticsOf(`template <typename T> T inner(T v) { return v.w; }
    template <typename T> T outer(T v) { return inner(v); }
    void main() { outer(half2(1, 2)); }`);
  expect(message).toContain("(in 'inner<half2>')");
  expect(notes.map(({ place }) => place?.start.line)).toEqual([2, 3]);
  expect(
    diagnosticsOf("template <typename T> struct S { T a[0]; }; S<int> s;")[0].message,
  ).toContain("S<int>");
});

it("lists the forms of a method that takes no such arguments", () => {
  const [{ notes }] = diagnosticsOf("Texture2D t; void f() { t.SampleLevel(0.5, 1); }");
  expect(notes[0].message).toContain("SampleLevel(SamplerState, float2, float)");
});

it("lets DXC's dialect redefine a macro, and ask for a header", () => {
  const source = `#define A 1\n#define A 2\n#if __has_include(<a/b.h>) && !__has_include("c.h")\n_Static_assert(A == 1, "");\n#endif`;
  const include = (name) => (name === "a/b.h" ? { file: name, text: "" } : undefined);
  expect(codesOf(source, { hlslVersion: "2021", include })).toEqual([
    "warning macro-redefined",
    "error assertion-failed",
  ]);
});

it("reads directives as Clang does in DXC's dialect", () => {
  const source = `#if 0xFFFFFFFF > 0 && 1 << 40\n_Static_assert(__COUNTER__ + __COUNTER__ == 1, "");\n#else\n#error\n#endif done`;
  expect(codesOf(source)).toEqual(["warning extra-directive-tokens"]);
});

const pixel = (parameters, globals = "") =>
  `${globals} float4 main(${parameters}) : SV_Target { return 0; }`;

it.each([
  pixel("float a"),
  pixel("float a : A0, float b : a"),
  pixel("centroid int a : A"),
  pixel("uint a : SV_VertexID"),
  pixel("float a : SV_InnerCoverage"),
  pixel(`[[vk::builtin("HelperInvocation")]] int a : A`),
  pixel("[[vk::location(1)]] float a : A, float b : B"),
  pixel("", "[[vk::binding(0)]] float4 loose;"),
  pixel("", "[[vk::constant_id(0)]] static const int c = 1;"),
  pixel("", `[[vk::image_format("r32ui")]] RWTexture2D<float> t;`),
  pixel("", "[[vk::counter_binding(1)]] StructuredBuffer<int> b;"),
])("refuses only when strict: %s", (source) => {
  expect(codesOf(source)).toEqual([]);
  expect(codesOf(source, { hlslVersion: "2021", strict: true })).toEqual(["error refused-by-dxc"]);
});
