import { SharedWork } from "@x/preprocessor/internal";
import { expect, test } from "vitest";
import { checkSource, compileWith, FULL_TOOLCHAIN } from "../src/internal.js";

const MAIN = "layout(location = 0) out vec4 color;\nvoid main() { color = vec4(1.0); }";

/** `A ? first : second`, in passages of their own. */
const either = (first, second = "") => `\n#if A\n${first}\n#else\n${second}\n#endif\n`;

test("a later permutation checks only what it calls, and what reads otherwise", () => {
  const source = `#version 450
    const float HALF = 0.5;
    float spare(float x) { return x * HALF; }
    float inner(float x) { return x; }
    float called(float x) { return inner(x); }
    ${either("const int N = 1;", "const int N = 2;")}
    float sized() { float a[N]; return a[0]; }
    void main() { float spare = called(1.0); }`;
  const shared = new SharedWork();
  const functionsOf = (A) =>
    checkSource(source, { stage: "fragment", defines: { A }, shared }, FULL_TOOLCHAIN)
      .unit.items.filter(({ kind }) => kind === "function")
      .map(({ signature }) => signature.name);
  expect(functionsOf(0)).toEqual(["spare", "inner", "called", "sized", "main"]);
  expect(functionsOf(1)).toEqual(["inner", "called", "sized", "main"]);
  expect(functionsOf(0)).toEqual(["inner", "called", "main"]);
});

/** In each, `f` is never called. It is wrong in one permutation, or it changes the module. */
const CASES = {
  "a constant": `${either("const int M = 1;", "const int M = 3;")}#define X\nconst int N = M;\n#undef X\nint f() { int a[N]; return a[2]; }`,
  "a member": `struct S { int a;${either("", "int b;")}};\nint f(S s) { return s.b; }`,
  "a structure behind a call": `struct S { int a;${either("", "int b;")}};\nS g() { S s; return s; }\n#undef X\nint f() { return g().b; }`,
  "a structure in a header": `${either("struct S { int a; } g() { S s; return s; }", "struct S { int b; } g() { S s; return s; }")}int f(S s) { return s.b; }`,
  "an overload": `${either("void g(int a, uint b) {}")}void g(uint a, int b) {}\n#undef X\nvoid f() { g(1, 1); }`,
  "an earlier twin": `${either("void f() {}")}void f() {}`,
  "a later twin": `void f() {}${either("void f() {}")}`,
  "a later variable": `void f() {}${either("int f;")}`,
  "an extension": `${either("", "#extension GL_KHR_shader_subgroup_vote : enable")}bool f() { return subgroupAll(true); }`,
  "an extension in a body": `void g() {${either("", "#extension GL_KHR_shader_subgroup_vote : enable")}}\n#undef X\nbool f() { return subgroupAll(true); }`,
  "a misspelt call": `void function() {}${either("void g() { functoin(); }")}`,
  "a warning": "void f() { int a__b; }",
  recursion: `void g();\nvoid f() { g(); }\n#undef X\nvoid g() {${either("f();")}}`,
  "a call of itself": "void f() { f(); }",
  "a built-in": "void f() { gl_FragDepth = 1.0; }",
  "a type's mode": `#extension GL_NV_cooperative_vector : enable\nvoid f() { coopvecNV<float, 4> v; }`,
  "an array's size": "float a[];\n#undef X\nfloat f() { return a[7]; }",
  "a uniform array's size":
    "layout(binding = 0) uniform sampler2D t[];\nvec4 f() { return texture(t[3], vec2(0.0)); }",
  "a size behind a reference": `#extension GL_EXT_buffer_reference : enable\nlayout(buffer_reference) buffer R { int a[]; };\nlayout(push_constant) uniform P { R r; };\nint f(int i) { return r.a[i]; }`,
  "a precise value": `float g;\nfloat f() { precise float p = g; return p; }\nfloat h = (g = gl_FragCoord.x * 2.0 + 1.0);`,
};

test.each(Object.entries(CASES))("an uncalled function is checked again for %s", (_, text) => {
  const source = `#version 450\n${text}\n#undef X\n${MAIN}`;
  const shared = new SharedWork();
  for (const A of [0, 0, 1, 1, 0]) {
    const options = { stage: "fragment", target: "vulkan1.3", defines: { A } };
    const alone = compileWith(FULL_TOOLCHAIN, source, options);
    expect(compileWith(FULL_TOOLCHAIN, source, { ...options, shared })).toEqual(alone);
  }
});

test("an uncalled function is checked again under another default precision", () => {
  const source = `#version 310 es${either("", "precision mediump float;")}void f() { float x; }\nvoid main() {}`;
  const shared = new SharedWork();
  const verdicts = [0, 0, 1].map(
    (A) => compileWith(FULL_TOOLCHAIN, source, { stage: "fragment", defines: { A }, shared }).ok,
  );
  expect(verdicts).toEqual([true, true, false]);
});

test("an uncalled function keeps a warning that another permutation had no room for", () => {
  const many = Array.from({ length: 1002 }, (_, i) => `int a__${i};`).join("\n");
  const source = `#version 450${either(many)}void f() { int b__c; }\n#undef X\n${MAIN}`;
  const shared = new SharedWork();
  const counts = [1, 0].map(
    (A) =>
      compileWith(FULL_TOOLCHAIN, source, { stage: "fragment", defines: { A }, shared }).diagnostics
        .length,
  );
  expect(counts).toEqual([1001, 1]);
});
