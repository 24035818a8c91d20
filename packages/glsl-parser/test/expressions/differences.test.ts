/** The rows of docs/differences.md about expressions and statements. */
import { expect, test } from "vitest";
import { checkBody, errorCodes, lowered, type Setting } from "./shader.js";

test.each<[string, Setting]>([
  ["const float x = (1.0, 2.0);", { version: "100" }],
  ["float a[int(determinant(mat2(2)))];", { version: "330" }],
  ["const uint x = packUnorm2x16(vec2(1));", { version: "300 es" }],
  ["uvec2(t);", { extensions: ["ARB_bindless_texture"], globals: "uniform sampler2D t;" }],
])("%s is valid", (body, setting) => {
  expect(errorCodes(body, setting)).toEqual([]);
});

test.each<[string, Setting, string]>([
  ["+true;", {}, "unary-operand"],
  ["vec2 v; vec2 x = { v, v };", {}, "part-mismatch"],
  ["void f();", { version: "120" }, "local-prototype"],
  ["", { version: "120", globals: "float f() { return 1; }" }, "extension-needed"],
  ["", { version: "110", globals: "void f(out float a[2]) {}" }, "unavailable-feature"],
  [
    "",
    { version: "100", globals: "lowp int f(); highp int f() { return 1; }" },
    "prototype-mismatch",
  ],
  ["switch (1u) { case 1: break; }", { version: "330" }, "switch-type"],
  ["vec2(w);", { globals: "writeonly buffer B { float w; };" }, "not-readable"],
])("%s with %j is refused as %s", (body, setting, code) => {
  expect(errorCodes(body, setting)).toEqual([code]);
});

test.each(["sin(w);", "w += 1.0;", "R r; r.x = 1.0;"])("%s gets a warning", (body) => {
  const { errors, warnings } = checkBody(body, {
    target: "vulkan1.1",
    autoMapBindings: true,
    extensions: ["EXT_buffer_reference"],
    globals:
      "writeonly buffer B { float w; }; layout(buffer_reference) readonly buffer R { float x; };",
  });
  expect(errors).toEqual([]);
  expect(warnings.map((warning) => warning.code)).toContain("ignored-memory-qualifier");
});

test("a stored 16-bit float is made from an integer by way of a float", () => {
  const setting = { extensions: ["EXT_shader_16bit_storage"], globals: "int i;" };
  expect(lowered("float16_t(i);", setting)).toBe("float16_t(float(i))");
});
