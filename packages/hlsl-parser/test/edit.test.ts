import { expect, test } from "vitest";
import { analyze } from "../src/check.js";
import { insert, removeUnused, rename } from "../src/edit.js";
import { parse, print, walk } from "../src/index.js";

const MATERIAL = `#include "Core.hlsl"
CBUFFER_START(Material)
float4 tint;
CBUFFER_END
TEXTURE2D(map); SAMPLER(linearMap);
struct V {
  float4 at : SV_Position;
  FOG_COORDS(1)
  INSTANCE_ID
};
float4 look(TEXTURE_PARAM(t, s), float2 uv) { return tint; }
`;

test("an engine's macros are kept as text, and names in them are seen", () => {
  const { tree, diagnostics } = parse(MATERIAL, { directives: "keep" });
  expect([diagnostics, tree.unparsed.length, print(tree)]).toEqual([[], 7, MATERIAL]);
  expect(rename(MATERIAL, "tint", "color").source).toBe(MATERIAL.replaceAll("tint", "color"));
});

test.each([
  ["float @ : register(x);\nfloat f(float x) { return x + ::@; }"],
  ["namespace @::b { int k; }\nnamespace n = @::b;\nint f() { return @::b::k + n::k; }"],
  ["namespace a::b { int k; }\nnamespace @ = a::b;\nint f() { return @::k; }"],
  ['void @() {}\n[patchconstantfunc("@")] void hull() {}'],
  ["struct @ { int x; };\n@ f(@ v) { v.x++; return (@)0; }"],
])("rename changes each @ in %j", (marked) => {
  expect(rename(marked.replaceAll("@", "x"), "x", "wide").source).toBe(
    marked.replaceAll("@", "wide"),
  );
});

test("removeUnused keeps every entry point, and what the host sees", () => {
  const marked = `float4 unread;
-static const int K = 1;
struct V { float4 at : SV_Position; };
namespace n {
float used(float x) { return x; }
-float used(float2 x) { return K; }
}
-template <typename T> T idle(T x) { return x; }
V vertex() { return (V)n::used(1.0); }
[numthreads(1, 1, 1)] void compute() {}
`;
  expect(removeUnused(marked.replace(/^-/gm, "")).source).toBe(marked.replace(/^-.*\n/gm, ""));
});

test("insert keeps directives", () => {
  expect(
    insert("float f() {\n  return 1;\n}", "#if A\nclip(1); // why\n#endif", { endOf: "f" }).source,
  ).toBe("float f() {\n#if A\n  clip(1); // why\n#endif\n  return 1;\n}");
});

test("declared names have types in a tree that keeps its directives", () => {
  const source =
    "#define N 2\ncbuffer C { float3 a[N]; }\nstruct S { int b; };\nvoid main(uint c : C) { float2 d; }";
  const { tree } = parse(source, { directives: "keep" });
  const { typeOf } = analyze(tree);
  const types = [];
  const note = (node) => types.push(typeOf(node)?.name);
  walk(tree, { declarator: note, parameter: note });
  expect(types).toEqual(["float3[2]", "int", "uint", "float2"]);
});

test.each([
  "struct S { float4 @ : X; float f() { return @.x; } };\nStructuredBuffer<S> all;\nfloat g() { return all[0].@.x; }",
  "struct S { int @; }; struct D : S {}; struct O { int x; };\nint g(D d, O o) { return d.@ + o.x; }",
  "struct S { int @(); };\nint S::@() { return 1; }\nint g(S s, int2 v) { return s.@() + v.x; }",
])("rename of a member changes each @ in %j", (marked) => {
  expect(rename(marked.replaceAll("@", "x"), "S.x", "wide").source).toBe(
    marked.replaceAll("@", "wide"),
  );
});

test.each([
  ["a header's", "", true],
  ["a nested", "struct V { float4 p : P; }; struct T { V v; };", true],
  ["a derived", "struct V { float4 p : P; }; struct T : V { float k; };", true],
  ["a renamed", "struct V { float4 p : P; }; typedef V T;", true],
  ["a macro's", "struct V { float4 p : P; };\n#define T V\n", true],
  ["a partly unread", "struct T {\n  float k;\n  FOG_COORDS(1)\n};", true],
  ["a plain", "struct V { float4 p; }; struct T { V v; };", false],
  ["a plain renamed", "typedef float3 T;", false],
])("a function that gives %s type may be an entry point", (_, types, stays) => {
  const { source } = removeUnused(
    `${types}\nT vs() { return (T)0; }\nfloat ps() : C { return 1; }`,
  );
  expect(source.includes("vs()")).toBe(stays);
});

test.each([
  [
    "namespace N { float f(float x) { return 1; } }\nfloat f(int x) { return 2; }\nusing namespace N;",
    "f(1.0f)",
  ],
  ["namespace N { struct S { float x; }; float f(S s) { return s.x; } }", "f((N::S)0)"],
  [
    "template <typename T> T f(T x) { return x; }\nfloat f(float x) { return 2; }",
    "f<float>(1.0f)",
  ],
  [
    "template <typename T> float f(T x) { return g(x); }\nfloat g(float x) { return x; }",
    "f(1.0f)",
  ],
  ["float f() { float g(); return g(); }\nfloat g() { return 1; }", "f()"],
  ["#define TARGET : SV_Target\nfloat other() TARGET { return 1; }", "1"],
  ["#pragma surface surf Lambert vertex:move\nvoid surf() {}\nvoid move() {}", "1"],
])("nothing is removed from %j, beside %s", (code, call) => {
  const source = `${code}\nfloat main() : SV_Target { return ${call}; }`;
  expect(removeUnused(source)).toMatchObject({ ok: true, source });
});

test("rename follows a pragma, and refuses a call that may mean another namespace", () => {
  const kernel = "#pragma kernel @\n[numthreads(1, 1, 1)] void @() {}";
  expect(rename(kernel.replaceAll("@", "f"), "f", "g").source).toBe(kernel.replaceAll("@", "g"));
  const source =
    "namespace N { void f(float2 x) {} }\nvoid f(float x) {}\nusing namespace N;\nvoid main() { f(float2(1, 2)); }";
  expect(rename(source, "f", "g").diagnostics[0].code).toBe("edit-unsure-use");
});
