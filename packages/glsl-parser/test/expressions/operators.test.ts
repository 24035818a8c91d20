import { describe, expect, test } from "vitest";
import { errorCodes, lowered, notesOf } from "./shader.js";

const globals = `
  int i; uint u; float f; bool b; vec2 v2; vec3 v; ivec3 iv; mat3 m; mat2x3 tall;
  struct S { float a[2]; } s; uniform float k; uniform sampler2D t; in vec4 position;
`;

test.each([
  ["i + f;", "add(float(i), f)"],
  ["u * i;", "multiply(u, uint(i))"],
  ["2 * v;", "vectorTimesScalar(2, v)"],
  ["m * iv;", "matrixTimesVector(m, vec3(iv))"],
  ["v * tall;", "vectorTimesMatrix(v, tall)"],
  ["v *= m;", "vectorTimesMatrix(v, m)"],
  ["u << i;", "shiftLeft(u, i)"],
  ["f = 1 / 2 + 0.5;", "assign(f, 0.5)"],
  ["vec3(1, 2, 3).zx;", "3 1"],
  ["f.xx;", "new vec2(f)"],
  ["s.a.length() + tall.length();", "4"],
  ["true ? 1 : 2.5;", "1"],
  ["(1, 2);", "comma(1, 2)"],
])("%s becomes %s", (body, tree) => {
  expect(lowered(body, { globals })).toBe(tree);
});

test.each([
  ["v + v2;", "binary-operands"],
  ["tall * v;", "binary-operands"],
  ["f % f;", "binary-operands"],
  ["v < v;", "binary-operands"],
  ["i && b;", "binary-operands"],
  ["i << iv;", "binary-operands"],
  ["i += f;", "binary-operands"],
  ["f *= v;", "binary-operands"],
  ["-b;", "unary-operand"],
  ["~f;", "unary-operand"],
  ["i = f;", "assignment-mismatch"],
  ["b ? v : v2;", "conditional-mismatch"],
  ["i ? 1 : 2;", "condition-type"],
  ["t == t;", "whole-value"],
  ["k = 1.0;", "not-writable"],
  ["position.x++;", "not-writable"],
  ["v.xx = v2;", "not-writable"],
  ["f + f = f;", "not-writable"],
  ["v[3];", "index-out-of-range"],
  ["s.a[-1];", "index-out-of-range"],
  ["v[f];", "integer-needed"],
  ["f[0];", "not-indexable"],
  ["v2.z;", "bad-swizzle"],
  ["v.xg;", "bad-swizzle"],
  ["s.b;", "unknown-member"],
  ["s.a.length;", "length-call"],
  ["S;", "not-a-value"],
])("%s is refused as %s", (body, code) => {
  expect(errorCodes(body, { globals })).toEqual([code]);
});

test("one mistake gives one message", () => {
  expect(errorCodes("f = sin(-nothing.x[1] + 2) * nothing;", { globals })).toEqual([
    "unknown-name",
  ]);
});

test("notes say what was probably meant", () => {
  expect(notesOf("positon;", { globals })).toEqual(["did you mean 'position'?"]);
  expect(notesOf("iv = v;", { globals })).toEqual(["convert it explicitly: ivec3(...)"]);
});

describe("implicit conversions", () => {
  test.each([
    ["110", [], "float x = 1.0; x + 1;", false],
    ["120", [], "float x = 1.0; x + 1;", true],
    ["330", [], "uint x; x = 1;", false],
    ["330", ["ARB_gpu_shader5"], "uint x; x = 1;", true],
    ["320 es", [], "float x; x = 1;", false],
    ["320 es", ["EXT_shader_implicit_conversions"], "float x; x = 1;", true],
    ["450", ["EXT_shader_explicit_arithmetic_types"], "float16_t x; x = 1s;", true],
    ["450", ["EXT_shader_explicit_arithmetic_types"], "float16_t x; x = 1;", false],
  ])("at %s with %j, %s is allowed: %s", (version, extensions, body, allowed) => {
    expect(errorCodes(body, { version, extensions }).length === 0).toBe(allowed);
  });
});

test("a type that may only be stored is converted, but not computed with", () => {
  const setting = {
    extensions: ["EXT_shader_16bit_storage"],
    globals: "buffer B { float16_t h; };",
  };
  expect(errorCodes("h = float16_t(float(h) * 2.0);", setting)).toEqual([]);
  expect(errorCodes("h = h + h;", setting)).toEqual(["extension-needed"]);
});

test("a buffer's memory qualifiers limit its members", () => {
  const globals = "readonly buffer R { int r[]; }; writeonly buffer W { int w[]; };";
  expect(errorCodes("w[0] = r[0] + w.length();", { globals })).toEqual([]);
  expect(errorCodes("r[0] = 1; w[0]++;", { globals })).toEqual(["not-writable", "not-readable"]);
});

test("a reference steps by the aligned size of its block", () => {
  const setting = {
    target: "vulkan1.1" as const,
    extensions: ["EXT_buffer_reference2"],
    globals: "layout(buffer_reference, buffer_reference_align = 8) buffer R { int a, b, c; };",
  };
  expect(lowered("R r; r + 2;", setting)).toBe("R(add(uint64_t(r), 32))");
});

test("a sum of 20,000 terms is not deep", () => {
  expect(errorCodes(`f = f${" + f".repeat(20_000)};`, { globals })).toEqual([]);
});
