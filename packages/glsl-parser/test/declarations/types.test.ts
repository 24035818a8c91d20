import { spellType } from "@x/intermediate";
import { expect, test } from "vitest";
import { errorCodes, expected, globalOf, notesOf, VULKAN, type Rule } from "./shader.js";

const COOPMAT = { ...VULKAN, stage: "compute" as const, extensions: ["KHR_cooperative_matrix"] };
const RAY_QUERY = { ...VULKAN, version: "460", extensions: ["EXT_ray_query"] };
const STORAGE_16 = { ...VULKAN, extensions: ["EXT_shader_16bit_storage"] };

test.each<Rule>([
  ["void v;", "void-object"],
  ["float a[0];", "invalid-array-size"],
  ["int n; float a[n];", "invalid-array-size"],
  ["float a[2][];", "missing-array-size"],
  ["float a[2][3];", "unavailable-feature", { version: "300 es" }],
  ["float a[2][3];", null, { version: "330", extensions: ["ARB_arrays_of_arrays"] }],
  ["float a[];", "missing-array-size", { version: "300 es" }],
  ["void f() { float[2] a; }", null, { version: "100" }],
  ["struct S { float a; int a; };", "duplicate-member"],
  ["struct S { const float a; };", "misplaced-qualifier"],
  ["struct S { struct T { int a; } t; };", "nested-struct-definition"],
  ["struct S { struct T { int a; } t; };", null, { version: "110" }],
  ["struct S { int a; }; void f() { struct S { float b; }; S s; s.b = 1.0; }", null],
  ["struct S { int a; }; float S;", "redefinition"],
  ["float f; void f() {}", null, { version: "110" }],
  ["Light l;", "unknown-type"],
  ["float tan;", "built-in-function-name", { version: "300 es" }],
  ["float average; void f() { float tan; }", null, { version: "310 es" }],
  ["float gl_Mine;", "reserved-prefix"],
  ["float a__b;", "reserved-underscores", { version: "100" }],
  ["sampler2D s;", "misplaced-opaque-type"],
  ["layout(location = 0) out rayQueryEXT q;", "misplaced-opaque-type", RAY_QUERY],
  ["rayQueryEXT q;", null, RAY_QUERY],
  ["uniform sampler2D s; sampler2D f() { return s; }", "misplaced-type"],
  ["void f(out sampler2D s) {}", "misplaced-type"],
  ["void f(out sampler2D s) {}", null, { extensions: ["ARB_bindless_texture"] }],
  ["coopmat<float, 3, 8, 8> m;", "wrong-type-parameters", COOPMAT],
  ["coopmat<bool, 3, 8, 8, 0> m;", "invalid-type-parameter", COOPMAT],
  ["layout(binding = 0) buffer B { float16_t h; };", null, STORAGE_16],
  ["float16_t h;", "extension-needed", STORAGE_16],
  ["const float c;", "missing-initializer"],
  ["uniform float u; const float c = u;", "non-constant-initializer"],
  ["uniform float u; void f() { const float c = u; }", null],
  ["uniform float u; float g = u;", "extension-needed", { version: "300 es" }],
  ["in float i = 1.0;", "forbidden-initializer"],
  ["int i = 1.5;", "initializer-mismatch"],
  ["shared float s[4] = {};", null, { stage: "compute", extensions: ["EXT_null_initializer"] }],
  ["float a[]; void f() { a[5] = 1.0; } float a[3];", "invalid-redeclaration"],
  ["float a[]; void f() { a[2] = 1.0; } float a[] = float[](1.0, 2.0);", "invalid-redeclaration"],
  ["float a[]; void f(int i) { a[i] = 1.0; }", "unsized-array-indexing"],
  ["buffer B { float a[]; }; void f(int i) { a[i] = 1.0; }", null],
  [
    "layout(constant_id = 0) const int a = 1; layout(constant_id = 1) const int b = a + 1;",
    "non-constant-initializer",
    VULKAN,
  ],
])("%s gives %s", (source, code, setting) => {
  expect(errorCodes(source, setting)).toEqual(expected(code));
});

test.each([
  ["float[2] v[3];", "float[3][2]"],
  ["float v[][] = { { 1, 2 }, { 3, 4 }, { 5, 6 } };", "float[3][2]"],
  ["float[] w = float[](1, 2), v = float[](1, 2, 3);", "float[3]"],
  ["float v[]; float v[4];", "float[4]"],
  ["uniform usampler2DMSArray v;", "usampler2DMSArray"],
  ["dmat3x2 v;", "dmat3x2"],
])("%s declares a %s", (source, type) => {
  expect(spellType(globalOf("v", source).type)).toBe(type);
});

test("a constant keeps its converted value", () => {
  expect(globalOf("c", "const vec2 c = ivec2(1, 2) * 2;").values).toEqual([2, 4]);
});

test("an unknown type suggests a known one", () => {
  expect(notesOf("struct Light { int a; }; Ligth l;")).toEqual(["did you mean 'Light'?"]);
});

test("structures that double at each level reach a limit, and report it once", () => {
  const levels = Array.from({ length: 30 }, (_, i) => `struct S${i + 1} { S${i} a, b; };`);
  const source = `struct S0 { float a; };\n${levels.join("\n")}\nuniform U { S30 u; };`;
  expect(errorCodes(source)).toEqual(["limit-exceeded"]);
});

test("a constant with a null initializer is zero throughout, up to a limit", () => {
  const setting = { extensions: ["EXT_null_initializer"] };
  expect(globalOf("c", "struct S { bool b; vec2 v; }; const S c[2] = {};", setting).values).toEqual(
    [false, 0, 0, false, 0, 0],
  );
  expect(errorCodes("const float c[100000000] = {};", setting)).toEqual(["limit-exceeded"]);
});
