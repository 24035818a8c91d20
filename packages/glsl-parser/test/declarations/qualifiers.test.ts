import { expect, test } from "vitest";
import {
  checkGlobals,
  errorCodes,
  expected,
  FRAGMENT,
  globalOf,
  notesOf,
  VULKAN,
  type Rule,
} from "./shader.js";

const ES_FRAGMENT = { ...FRAGMENT, version: "300 es" };

test.each<Rule>([
  ["flat flat out int a;", "repeated-qualifier"],
  ["flat smooth out float a;", "conflicting-qualifiers"],
  ["flat varying float a;", "conflicting-qualifiers", { version: "130" }],
  ["flat varying float a;", null, { version: "330" }],
  ["uniform in float a;", "conflicting-qualifiers"],
  ["out flat int a;", "qualifier-order", { version: "330" }],
  ["out flat int a;", null, { version: "330", extensions: ["ARB_shading_language_420pack"] }],
  ["attribute vec4 a;", "removed-feature"],
  ["attribute vec4 a;", null, { version: "450 compatibility" }],
  ["in vec4 a;", "extension-needed", { version: "120" }],
  ["in vec4 a;", null, { version: "120", extensions: ["ARB_explicit_attrib_location"] }],
  ["void f() { uniform float u; }", "qualifier-needs"],
  ["shared float s;", "wrong-stage"],
  ["flat uniform float u;", "misplaced-qualifier"],
  ["readonly uniform float u;", "misplaced-qualifier"],
  ["invariant in vec4 a;", "misplaced-qualifier"],
  ["out vec4 o; void f() { o = vec4(0); } invariant o;", "invalid-redeclaration"],
  ["invariant nothing;", "qualified-name-undeclared"],
  ["float x; void f() { precise x; }", "invalid-redeclaration"],
  ["in bool b;", "misplaced-type"],
  ["struct S { float a; }; in S s;", "misplaced-type"],
  ["in int i;", "missing-qualifier", FRAGMENT],
  ["in B { int i; };", "missing-qualifier", FRAGMENT],
  ["in sampler2D s;", "missing-qualifier", { ...FRAGMENT, extensions: ["ARB_bindless_texture"] }],
  ["out mat2 m;", "misplaced-type", FRAGMENT],
  ["in float f;", "misplaced-qualifier", { stage: "compute" }],
  ["patch in float f;", "misplaced-qualifier", { stage: "tessellation-control" }],
  ["float a; float b;", "missing-precision", ES_FRAGMENT],
  ["void f() { precision lowp float; float a; } float b;", "missing-precision", ES_FRAGMENT],
  ["uniform sampler3D s;", "missing-precision", ES_FRAGMENT],
  ["precision highp vec2;", "invalid-precision-statement", ES_FRAGMENT],
  ["lowp bool b;", "misplaced-qualifier"],
  ["void f() {\n#pragma optimize(off)\n}", "pragma-inside-function"],
  ["#extension GL_XX_nothing : require", "unsupported-extension"],
  ["#extension all : enable", "all-extensions"],
  ["#extension GL_EXT_ray_tracing : enable", "newer-spirv-needed", { target: "vulkan1.0" }],
])("%s gives %s", (source, code, setting) => {
  expect(errorCodes(source, setting)).toEqual(expected(code));
});

test.each([
  ["int v;", ES_FRAGMENT, "mediump"],
  ["int v;", { version: "300 es" }, "highp"],
  ["uniform sampler2D v;", ES_FRAGMENT, "lowp"],
  ["precision lowp int; uvec2 v;", ES_FRAGMENT, "lowp"],
  ["float v;", VULKAN, "highp"],
  ["mediump float v;", {}, "none"],
])("%s in %j is %s", (source, setting, precision) => {
  expect(globalOf("v", source, setting).precision).toBe(precision);
});

test("a missing feature names the lines that would allow it", () => {
  expect(notesOf("layout(location = 0) uniform float u;", { version: "330" })).toEqual([
    "it is allowed by '#version 430' or later, or by '#extension GL_ARB_explicit_uniform_location : enable'",
  ]);
});

test("an extension set to warn allows its feature with a warning", () => {
  const source =
    "#extension GL_ARB_explicit_uniform_location : warn\nlayout(location = 0) uniform float u;";
  const { diagnostics } = checkGlobals(source, { version: "330" });
  expect(diagnostics.map(({ code }) => code)).toEqual(["extension-used"]);
});

test("an extension brings those that it implies", () => {
  const { unit } = checkGlobals("", { extensions: ["KHR_shader_subgroup_vote"] });
  expect(unit.extensions).toEqual(["GL_KHR_shader_subgroup_basic", "GL_KHR_shader_subgroup_vote"]);
});

test("a precise global that another function uses is a true global", () => {
  const storageOf = (source: string) =>
    globalOf("p", `precise float p; ${source}`).qualifier.storage;
  expect(storageOf("void main() { p = 1.0; }")).toBe("temporary");
  expect(storageOf("void f() { p = 1.0; } void main() { f(); }")).toBe("global");
});
