import { expect, test } from "vitest";
import { errorCodes, lowered, notesOf } from "./shader.js";

test.each([
  ["void f(double x); void f(float x);", "f(1);", "f:f1;(1)"],
  ["float max(float a, float b);", "float x; max(x, x);", "max:f1;f1;(x, x)"],
  ["void max(bool a);", "float x; max(x, 1);", "max(x, 1)"],
  ["void f(out int x);", "float y; f(y);", "f:i1;(tempArg); assign(y, float(tempArg))"],
  [
    "int f(out int x);",
    "float y; f(y);",
    "assign(tempReturn, f:i1;(tempArg)); assign(y, float(tempArg)); tempReturn",
  ],
])("after %s, %s becomes %s", (globals, body, tree) => {
  expect(lowered(body, { globals })).toBe(tree);
});

test.each([
  ["", "missing();", "unknown-function"],
  ["float f;", "f();", "not-callable"],
  ["void f(int x);", "f(1.0);", "no-overload"],
  ["void f(int a, float b); void f(float a, int b);", "f(1, 1);", "ambiguous-call"],
  ["void f(out int x);", "f(1);", "not-writable"],
  ["void f(); int f();", "", "prototype-mismatch"],
  ["void f(int x); void f(out int x);", "", "prototype-mismatch"],
  ["void f() {} void f() {}", "", "repeated-body"],
  ["void f(int x) { int x; }", "", "redefinition"],
  ["int f() {}", "", "missing-return"],
  ["int f() { return; }", "", "return-mismatch"],
  ["int f() { return 1.0; }", "", "return-mismatch"],
  ["", "return 1;", "return-value-in-void"],
  [
    "coherent writeonly uniform image2D i; void f(writeonly image2D x);",
    "f(i);",
    "dropped-memory-qualifier",
  ],
])("after %s, %s is refused as %s", (globals, body, code) => {
  expect(errorCodes(body, { globals })).toEqual([code]);
});

test("before 400, a call that converts must fit only one overload", () => {
  const globals = "void f(float a, float b); void f(float a, int b);";
  expect(errorCodes("f(1, 1);", { globals, version: "330" })).toEqual(["ambiguous-call"]);
  expect(errorCodes("f(1, 1);", { globals, version: "400" })).toEqual([]);
});

test("ESSL 100 may overload a built-in function, and ESSL 300 may not", () => {
  const globals = "float sin(int x) { return 0.0; }";
  expect(errorCodes("", { globals, version: "100" })).toEqual([]);
  expect(errorCodes("", { globals, version: "300 es" })).toEqual(["builtin-function-redeclared"]);
});

test("notes list the candidates, the nearest first", () => {
  const globals = "void f(int a); void f(vec2 a, int b); void f(int a, bool b);";
  expect(notesOf("f(1, 2);", { globals })).toEqual([
    "f(int, bool) needs bool as argument 2, not int",
    "f(vec2, int) needs vec2 as argument 1, not int",
    "f(int) takes 1 argument",
  ]);
  expect(notesOf("normalise(1.0);")).toEqual(["did you mean 'normalize'?"]);
});

test.each([
  ["EXT_shader_explicit_arithmetic_types", "void f(int x); void f(int16_t x);", "f:i1;(int(v))"],
  ["NV_gpu_shader5", "void f(int64_t x); void f(float x);", "f:i641;(int64_t(v))"],
])("GL_%s ranks conversions its own way", (extension, globals, tree) => {
  expect(lowered("int8_t v; f(v);", { extensions: [extension], globals })).toBe(tree);
});
