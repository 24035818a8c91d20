/** What `-O` adds to legalizing, and the limits on it. */
import { fixtures } from "@x/fixtures";
import { disassemble } from "@x/spirv";
import { describe, expect, test } from "vitest";
import { optimize } from "../src/index.js";
import { fragment } from "./assemble.js";
import { expectValid, hasValidator, optimized } from "./support.js";

const { emitted } = fixtures(import.meta.url);

const moduleOf = (body, globals = "", options = {}) =>
  emitted(
    `#version 450
    #extension GL_EXT_control_flow_attributes : require
    layout(binding = 0) uniform In { vec4 v; vec3 w; float x, y; int i, j; mat3 m; };
    layout(binding = 1) buffer Out { vec4 o; vec3 p; float f; int n; };
    ${globals}
    void main() { ${body} }`,
    { stage: "compute", ...options },
  );

const count = (spirv, opcode) => disassemble(spirv).split(`Op${opcode} `).length - 1;

function expectCounts(body, counts, globals = "") {
  const spirv = optimized(moduleOf(body, globals), "performance");
  const found = Object.keys(counts).map((opcode) => [opcode, count(spirv, opcode)]);
  expect(Object.fromEntries(found)).toEqual(counts);
}

describe("unroll hints", () => {
  const loop = (hint, bound, body = "f = sin(f);") =>
    `${hint} for (int k = 0; k < ${bound}; k++) { ${body} }`;

  test.each([
    [loop("[[unroll]]", 3), { LoopMerge: 0, ExtInst: 3 }],
    [`int z = 0; ${loop("", "z")}`, { LoopMerge: 0, ExtInst: 0 }],
    [loop("", "i", "float unused = f;"), { LoopMerge: 0 }],
    [loop("", 3), { LoopMerge: 1, ExtInst: 1 }],
    [loop("[[unroll]]", "i"), { LoopMerge: 1, ExtInst: 1 }],
    [loop("[[unroll]]", 2000), { LoopMerge: 1, ExtInst: 1 }],
    [loop("[[unroll]]", 4, "if (k == 1) continue; f = sin(f);"), { Switch: 0, ExtInst: 3 }],
    [loop("[[unroll]]", 3, "if (f > x) break; f = sin(f);"), { SLessThan: 0, ExtInst: 3 }],
    [
      loop("[[unroll]]", 4, "[[unroll]] for (int l = 0; l < k; l++) f = sin(f);"),
      { LoopMerge: 0, ExtInst: 6 },
    ],
  ])("%s", (body, counts) => expectCounts(body, counts));

  test("legalizing leaves the hint to the driver", () => {
    expect(count(optimized(moduleOf(loop("[[unroll]]", 3)), "legalize"), "LoopMerge")).toBe(1);
  });

  test("an outer loop stays where its copies would not fit", () => {
    const body = loop("[[unroll]]", 1000, "[[unroll]] for (int l = 0; l < 200; l++) f = sin(f);");
    expectCounts(body, { LoopMerge: 1, ExtInst: 200 });
  });
});

test.each([
  ["vec4 t = v; t.w = sin(x); f = (t * t).y;", { ExtInst: 0, CompositeInsert: 0 }],
  ["vec4 t = v; t.w = sin(x); f = dot(t, t);", { ExtInst: 1 }],
  ["vec2 t = vec2(x, sin(y)); for (int k = 0; k < i; k++) t += t; f = t.x;", { ExtInst: 0 }],
  ["n = (ivec2(8) / ivec2(i, abs(j))).x;", { ExtInst: 1 }],
])("dead components: %s", (body, counts) => expectCounts(body, counts));

test.each([
  ["o = vec4(w, 1.0);", { CompositeExtract: 0 }],
  ["o = vec4(v.xyz, x);", { CompositeExtract: 0, CompositeInsert: 1 }],
  ["mat3 t = m * m; p = vec3(t[1].x, t[1].y, t[1].z);", { CompositeExtract: 1 }],
  ["p = vec3((m * m)[1].zy, (m * m)[1].x);", { CompositeExtract: 1, VectorShuffle: 1 }],
])("no vector is rebuilt from its scalars: %s", (body, counts) => expectCounts(body, counts));

test.each([
  ["f = sin(x * y) + cos(y * x);", { FMul: 1 }],
  ["f = sin(x - y) + cos(y - x);", { FSub: 2 }],
  ["n = int(i < j) + int(j > i);", { SLessThan: 1, SGreaterThan: 0 }],
  ["n = int(i < j) + int(j < i);", { SLessThan: 2 }],
  ["n = i & i;", { BitwiseAnd: 0 }],
  ["n = i + 1 + 2 + 3;", { IAdd: 1 }],
  ["f = x + 1.0 + 2.0;", { FAdd: 2 }],
])("operands in any order: %s", (body, counts) => expectCounts(body, counts));

test.each([
  ["float a[4]; a[i] = x; f = a[i];", { Store: 1 }],
  ["float a[4]; a[i] = x; a[j] = y; f = a[i];", { Store: 3 }],
  ["float a[4]; a[i] = x; a[i] = y; f = a[j];", { Store: 2 }],
  ["float a[4]; a[i] = x; f = a[j]; a[i] = y; p.x = a[j];", { Store: 4 }],
  ["s = x; f = y;", { Store: 1 }],
  ["s = x; barrier(); f = s;", { Store: 2 }],
])("memory: %s", (body, counts) => expectCounts(body, counts, "shared float s;"));

describe("inlining", () => {
  test("a function that is simplified before it is copied keeps its chain of call sites", () => {
    const globals = `float g(float a) { return sin(a); }
      float h(float a) { return g(a) + 1.0; }`;
    const spirv = optimized(
      moduleOf("f = h(x) + h(y);", globals, { nonSemantic: "source" }),
      "performance",
    );
    // Each of the two calls of `h` has a site, and under it one for its call of `g`.
    const text = disassemble(spirv);
    const sites = [...text.matchAll(/(%\w+) = .* DebugInlinedAt %\w+ %\w+( %\w+)?/g)];
    const used = sites.filter(([, id]) => new RegExp(`DebugScope %\\w+ ${id}\\b`).test(text));
    expect(used.filter(([, , outer]) => outer)).toHaveLength(2);
    if (hasValidator) expectValid(spirv);
  });

  /** Each function calls the one before it inside a selection. */
  function nestedCalls(depth, type) {
    const define = (n) => `%f${n} = Function %void 0 %takes; %p${n} = FunctionParameter ${type}
      %a${n} = Label; SelectionMerge %c${n} 0; BranchConditional %open %b${n} %c${n}; %b${n} = Label
      ${n > 0 ? `%r${n} = FunctionCall %void %f${n - 1} %p${n}` : "Store %out %1"}
      Branch %c${n}; %c${n} = Label; Return; FunctionEnd`;
    return fragment(`%r = FunctionCall %void %f${depth - 1} %argument`, {
      globals: `%sampler = TypeSampler; %takes = TypeFunction %void ${type}
        %argument = Undef ${type}; %open = SpecConstantTrue %bool`,
      functions: Array.from({ length: depth }, (_, n) => define(n)).join("\n"),
    });
  }

  test("a call stays where constructs would nest too deep", () => {
    expect(count(optimize(nestedCalls(1100, "%int")).spirv, "FunctionCall")).toBe(4);
  });

  test("and that is an error if it passes a resource", () => {
    expect(optimize(nestedCalls(1000, "%sampler")).error).toBeUndefined();
    expect(optimize(nestedCalls(1100, "%sampler")).error).toMatch(/over 1023 deep/);
  });
});

test.each([
  [
    "for (int k = 0;; k++) if (k > i) k += 2; else continue;",
    { LoopMerge: 1, Phi: 0, SelectionMerge: 0 },
  ],
  ["if (i > 0) for (;;) {} n = 1;", { LoopMerge: 1, SelectionMerge: 1 }],
  ["for (;;) { if (i > 0) for (int k = 0;; k++) {} }", { LoopMerge: 2, IAdd: 0 }],
  ["for (int k = 0;; k++) n = k;", { LoopMerge: 1, Store: 1 }],
])("a loop that never ends stays, without its dead code: %s", (body, counts) =>
  expectCounts(body, counts),
);

describe("the interface that the code does not use", () => {
  const variablesOf = (stage, text, options) => {
    const { spirv } = optimize(emitted(`#version 450\n${text}`, { stage }), options);
    if (hasValidator) expectValid(spirv);
    return count(spirv, "Variable");
  };
  const idle = "void main() {}";

  test.each([
    ["fragment", `layout(location = 1) out vec4 c; ${idle}`, 0],
    ["fragment", `layout(location = 0) out vec3 c; ${idle}`, 0],
    ["fragment", "void main() { float d; gl_FragDepth = d; }", 0],
    ["fragment", `layout(location = 0) out vec4 c; ${idle}`, 1],
    ["fragment", `layout(location = 0, component = 3) out float a; ${idle}`, 1],
    ["fragment", `layout(location = 0, index = 1) out float c; ${idle}`, 1],
    ["fragment", `layout(location = 0) in B { vec2 u; sample vec2 v; } b; ${idle}`, 1],
    ["vertex", `layout(location = 1) out float v; ${idle}`, 1],
  ])("%s: %s", (stage, text, kept) => expect(variablesOf(stage, text)).toBe(kept));

  test.each([{ level: "legalize" }, { preserveInterface: true }])("stays with %o", (options) => {
    expect(variablesOf("fragment", `layout(location = 1) out vec4 c; ${idle}`, options)).toBe(1);
  });
});

test.each([
  ["uint a = 0xfffffff0u; n = int(a / 3u);", "1431655760"],
  ["uint a = 0x80000000u; n = int(a >> 31) + (a > 1u ? 40 : 0);", "41"],
  ["int a = -8; switch (a) { case -8: n = 51; break; default: n = 2; }", "51"],
  ["double a = 0.1lf; n = int((a + a) * 1e9lf);", "200000000"],
])("words with their highest bit set are folded rightly: %s", (body, value) => {
  expect(disassemble(optimized(moduleOf(body), "performance"))).toMatch(
    new RegExp(`OpStore %\\w+ %int_${value}\\n`),
  );
});
