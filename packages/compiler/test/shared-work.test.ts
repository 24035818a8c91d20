import { SharedWork } from "@x/preprocessor/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compileWith, FULL_TOOLCHAIN } from "../src/internal.js";

/** Pieces of a header. `@` becomes a number of the piece's own. */
const COMMON = [
  "float f@(float x) { return x * 2.0; } // plain",
  "float f@(float x) { return x * float(A); }",
  "float f@(float x) { return SCALE(x); }",
  "float f@(float x) {\n#if A\n  x += 1.0;\n#endif\n  return x; }",
  "float f@(float x) { return x +\n#if B\n  1.0 +\n#endif\n  2.0; }",
  "float f@(float x) { return x + float(__LINE__); }",
  "float f@(float x) { return x + \\\n 1.0; }",
  "float f@(float x) { return SCALE(\n#if B\n x\n#else\n 1.0\n#endif\n); }",
  "float f@(float x) { return float(JOIN(A, 1)) + JOIN(x, ); }",
  "float f@(float x) {\n#if A\n#pragma unknown\n#endif\n  return x; }",
  "#if A\n#undef SCALE\n#define SCALE(v) (v + 3.0)\n#endif\nfloat f@(float x) { return SCALE(x); }",
  "#if A\n#line 700\n#endif\nfloat f@(float x) { return x + float(__LINE__); }",
  '#if B\n#include "extra.h"\n#endif\nfloat f@(float x) { return x; }',
  "#include OTHER\nfloat f@(float x) { return x * KIND; }",
  "#if A > 1 && B\nfloat broken@(\n#endif\nfloat f@(float x) { return x; }",
  "float f@(float x) { { x++; } { x++; }\n#if A\n#pragma unknown\n#endif\n  { x++; } return x; }",
  "float f@(float x) { return x + float(C); }",
  "const float k@ = 1.0;\n#if B\n#define k@ 2.0\n#endif\nfloat f@(float x) { return x + k@; }",
];

const GLSL = [
  "#if B\n#extension GL_EXT_shader_explicit_arithmetic_types : enable\n#endif\nfloat f@(float x) { float int8_t = x; return int8_t; }",
  "float f@(float x) {\n#if B\n#extension GL_EXT_shader_explicit_arithmetic_types : enable\n#endif\n return x; }",
];

const HLSL = [
  "#if B\ntypedef int t@;\n#else\nstatic float t@ = 5;\n#endif\nfloat f@(float x) { return (t@)-x; }",
  "namespace n@ {\n#if B\ntypedef int t;\n#else\nstatic float t = 5;\n#endif\n}\nfloat f@(float x) { return (n@::t)-x; }",
  "#if B\nstatic int c@ = __COUNTER__;\n#endif\nfloat f@(float x) { return x + __COUNTER__; }",
  "float f@(float x) { { x++; }\n#if B\n#pragma pack_matrix(row_major)\n#endif\n return x; }\nfloat2x3 m@;",
  "float f@(float x) { int2 v = float3(x, x, x); return v.y; }",
];

const LANGUAGES = {
  glsl: {
    pieces: [...COMMON, ...GLSL],
    options: { stage: "fragment", debug: "lines" },
    source: (sum) =>
      `#version 450\n#extension GL_GOOGLE_include_directive : enable\n#include "common.h"\nlayout(location = 0) out float o;\nvoid main() { float x = gl_FragCoord.x; o = ${sum}; }`,
  },
  hlsl: {
    pieces: [...COMMON, ...HLSL],
    options: { stage: "fragment", hlslVersion: "2021", optimize: "none" },
    source: (sum) => `#include "common.h"\nfloat main(float x : X) : SV_Target { return ${sum}; }`,
  },
};

const PRELUDE = "#define SCALE(v) (v * 0.5)\n#define JOIN(a, b) a ## b\n";

const permutation = fc.record({
  A: fc.nat(2),
  B: fc.nat(1),
  C: fc.constantFrom("1", "1", "2", "(1 + 1)", "missing"),
  OTHER: fc.constantFrom('"one.h"', '"two.h"'),
});

test.each(Object.keys(LANGUAGES))("a permutation in %s gives what it gives alone", (language) => {
  const { pieces, options, source } = LANGUAGES[language];
  let compiled = 0;
  const chosen = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 });
  const permutations = fc.array(permutation, { minLength: 5, maxLength: 5 });
  // With about a thousand pairs of braces, a batch of tokens ends among the pieces.
  const padding = fc.oneof(fc.constant(0), fc.integer({ min: 990, max: 1020 }));
  const property = fc.property(chosen, permutations, padding, (parts, list, pairs) => {
    const prelude = `${PRELUDE}void pad() { ${"{}".repeat(pairs)} }\n`;
    const files = {
      "common.h": prelude + parts.map((part, i) => `${part.replaceAll("@", i)}\n`).join(""),
      "extra.h": "#pragma once\nfloat extra() { return 1.0; }\n",
      "one.h": "#undef KIND\n#define KIND 1.0\n",
      "two.h": "#undef KIND\n#define KIND 2.0\n",
    };
    const text = source(parts.map((_, i) => `f${i}(x)`).join(" + "));
    const run = (defines, shared) => {
      const asked = [];
      const include = (file) => asked.push(file) && { file, text: files[file] };
      const all = { ...options, language, defines, include, shared };
      return { ...compileWith(FULL_TOOLCHAIN, text, all), asked };
    };
    const shared = new SharedWork();
    for (const defines of list) {
      const alone = run(defines);
      expect(run(defines, shared)).toEqual(alone);
      if (alone.ok) compiled++;
    }
  });
  fc.assert(property, { seed: 22, numRuns: 70 });
  expect(compiled).toBeGreaterThan(200);
});
