// What single modules hold under options and extensions that are seldom met together.
import { expectValid } from "@x/fixtures/spirv-val";
import { parse, preprocess } from "@x/glsl-parser";
import { check } from "@x/glsl-parser/check";
import { disassemble } from "@x/spirv";
import { describe, expect, test } from "vitest";
import { compile } from "../src/index.js";

function textOf(extensions: string[], source: string, options = {}): string {
  const lines = extensions.map((name) => `#extension GL_${name} : enable\n`).join("");
  const settings = { stage: "fragment", target: "vulkan1.1", ...options } as const;
  const mapped = { autoMapBindings: true, autoMapLocations: true };
  const { diagnostics, spirv } = compile(`#version 460\n${lines}${source}`, {
    ...mapped,
    ...settings,
  });
  expect(diagnostics).toEqual([]);
  if (settings.target === "vulkan1.1") expectValid(spirv, "vulkan1.1");
  return disassemble(spirv);
}

test("a descriptor heap is not in the interface before SPIR-V 1.4", () => {
  const source = "layout(descriptor_heap) buffer B { int x; } b[]; void main() { b[1].x = 2; }";
  expect(textOf(["EXT_descriptor_heap"], source)).toMatch(/OpEntryPoint .*"main"\n/);
});

test("with sampled textures, no sampler is declared or passed", () => {
  const source = `uniform sampler s; uniform texture2D t; out vec4 o;
    vec4 f(texture2D, sampler);
    void main() { o = f(t, s); }
    vec4 f(texture2D a, sampler b) { return texture(sampler2D(a, b), o.xy); }`;
  const text = textOf([], source, { autoSampledTextures: true });
  expect(text).not.toContain("OpTypeSampler\n");
  expect(text).toContain('"f(s21;p1;"');
});

test("in OpenGL, samplers with a binding take the first locations", () => {
  const source = "uniform sampler2D a; layout(binding = 3) uniform sampler2D b; void main() {}";
  const text = textOf([], source, { target: "opengl" });
  expect(text).toContain("OpDecorate %b Location 0");
  expect(text).toContain("OpDecorate %a Location 1");
});

describe("NonUniform", () => {
  const build = (source: string) => textOf(["EXT_nonuniform_qualifier"], source);

  test("is on the pointer of a swizzle", () => {
    expect(build("nonuniformEXT in vec4 w; out vec2 o; void main() { o = w.zw; }")).toContain(
      "OpDecorate %w NonUniform",
    );
  });

  test("is on the pointer that an argument is written back through", () => {
    const text = build(`buffer B { vec4 v; } b[]; flat in int i; void f(out vec4 a) { a = vec4(1); }
      void main() { f(b[nonuniformEXT(i)].v); }`);
    const [, pointer] = /OpFunctionCall[^]*?OpStore (%\w+)/.exec(text)!;
    expect(text).toContain(`OpDecorate ${pointer} NonUniform`);
  });
});

describe("debug information", () => {
  const described = (extensions: string[], body: string) =>
    textOf(extensions, `void main() { ${body} }`, { stage: "compute", nonSemantic: "source" });

  test.each([
    [
      ["KHR_memory_scope_semantics", "KHR_cooperative_matrix"],
      "coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> m;",
      "DebugTypeCooperativeMatrixKHR",
      101,
    ],
    [["NV_cooperative_vector"], "coopvecNV<float, 8> v;", "DebugTypeVectorIdEXT", 101],
    [["EXT_long_vector"], "vector<float, 7> v;", "DebugTypeVectorIdEXT", 101],
    [["EXT_long_vector"], "vector<float, 3> v;", "DebugTypeVector ", 100],
    [["EXT_ray_query"], "rayQueryEXT query;", "DebugDeclare", 100],
    [[], "float f; f = vec2(f, 1).y;", "DebugTypeVector ", 100],
    [[], "float f; while (f > 0) f--;", "DebugLexicalBlock", 100],
  ])("%j: %s", (extensions, body, instruction, version) => {
    const text = described(extensions, body);
    expect(text).toContain(instruction);
    expect(text).toContain(`OpExtInstImport "NonSemantic.Shader.DebugInfo.${version}"`);
  });

  test("tells a bfloat16_t from a half", () => {
    const text = described(["EXT_bfloat16"], "bfloat16_t b = bfloat16_t(1.0);");
    expect(text).toMatch(/DebugTypeBasic %\w+ %uint_16 %uint_3 %uint_0 %uint_0$/m);
    expect(text).toContain("DebugInfo.101");
  });

  test("gives a specializable size by its default, and an opaque type by its keyword", () => {
    const source = `layout(constant_id = 0) const int K = 7;
      void main() { float a[K]; a[0] = 1; rayQueryEXT q; }`;
    const text = textOf(["EXT_ray_query"], source, { stage: "compute", nonSemantic: "source" });
    expect(text).toMatch(/DebugTypeArray %\w+ %uint_7$/m);
    expect(text).toContain('"@rayQueryEXT"');
  });

  test("records each process once", () => {
    const source = "void main() { coopvecNV<float, 8> a; coopvecNV<int, 8> b; }";
    const text = textOf(["NV_cooperative_vector"], source, { stage: "compute", debug: "lines" });
    expect(text.match(/OpModuleProcessed "use-vulkan-memory-model"/g)).toHaveLength(1);
  });
});

describe("line information", () => {
  const options = { stage: "compute", debug: "lines" };

  test("has the included files in the order of their names", () => {
    const include = (file) => ({ file, text: "" });
    const source = '#include "z.h"\n#include "B.h"\n#include "a.h"\nvoid main() {}';
    const text = textOf(["GOOGLE_include_directive"], source, { ...options, include });
    expect(text.match(/\w\.h(?="$)/gm)).toEqual(["B.h", "a.h", "z.h"]);
  });

  test("has the preamble as processes, and not as a file", () => {
    const preamble = "#define A\n#define B\n";
    const text = textOf([], "void main() {}", { ...options, preamble });
    expect(text.match(/preamble-text[^"]*/g)).toEqual([
      "preamble-text#define A",
      "preamble-text#define B",
    ]);
    expect(text.match(/OpString/g)).toHaveLength(1);
  });

  test("has a text in UTF-8, whatever the file holds", () => {
    const bytes = Buffer.from("#version 450\n// \xb7\nvoid main() {}", "latin1");
    expect(Buffer.from(compile(bytes, options).spirv.buffer).includes("// \ufffd\n")).toBe(true);
  });
});

test("a tensor of structures of bytes needs no arithmetic on bytes", () => {
  const extensions = [
    "KHR_memory_scope_semantics",
    "KHR_cooperative_matrix",
    "NV_cooperative_matrix2",
    "EXT_shader_8bit_storage",
  ];
  const source = (element) => `struct S { uint8_t q[4]; }; buffer B { ${element} data[]; };
    void main() {
      coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> m;
      coopMatLoadTensorNV(m, data, 0, createTensorLayoutNV(2));
    }`;
  const options = { stage: "compute", target: "vulkan1.3" };
  expect(textOf(extensions, source("S"), options)).not.toContain("OpCapability Int8");
  expect(textOf(extensions, source("uint8_t"), options)).toContain("OpCapability Int8");
});

test.each(["s++", "--s", "c++"])("%s makes its result available", (step) => {
  const source = `#pragma use_vulkan_memory_model
    shared uint s; coherent buffer B { uint c; }; void main() { ${step}; }`;
  expect(textOf(["KHR_memory_scope_semantics"], source, { stage: "compute" })).toMatch(
    /OpStore .* MakePointerAvailable/,
  );
});

test("a reference is not cast to its own type", () => {
  const source = `layout(buffer_reference) buffer R { int v; };
    layout(push_constant) uniform P { R r; }; void main() { R(r).v = 1; }`;
  expect(textOf(["EXT_buffer_reference"], source)).not.toContain("OpBitcast");
});

test("a constant becomes a stored 16-bit number of the other kind", () => {
  const source = `buffer B { float16_t h; int16_t s; };
    void main() { h = float16_t(3); s = int16_t(5.0); }`;
  const text = textOf(["EXT_shader_16bit_storage"], source);
  expect(text).toContain("OpFConvert %half %float_3");
  expect(text).toContain("OpSConvert %short %int_5");
});

test("an entry point's name alone renames main", () => {
  expect(textOf([], "void main() {}", { entryPoint: "shade" })).toMatch(/OpEntryPoint .* "shade"/);
});

test.each([
  ["#define JOIN(a, b) a##b\nint JOIN(x, y);", "int xy;"],
  ["#define N 1\\\n2\nint a = N;", "int a = 12;"],
  ["int a; // a comment\\\nint b;", "int b;"],
  ["#version 450\n#define JOIN(a, b) a##b\nint JOIN(, y);", "int y;"],
  ["#version 450\n#define F(x) x\n#if !F\nint a;\n#endif", "int a;"],
  ["#define S(x) #x\nS(a b)", '"a b"'],
  ["#if (-2147483647 - 1) / -1 < 0\nint a;\n#endif", "int a;"],
])("preprocessing alone takes %j", (source, expected) => {
  const { text, diagnostics } = preprocess(source, { stage: "vertex" });
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(text).toContain(expected);
});

test.each([
  ["#define A(x, y) x\nint a = A(1\n);", 2],
  ["#ifdef\n#endif", 1],
  ["#extension GL_x : maybe", 1],
  ["int $;", 1],
])("preprocessing alone refuses %j at line %i", (source, line) => {
  const [first] = preprocess(source, { stage: "vertex" }).diagnostics;
  expect(first).toMatchObject({ severity: "error", anchor: { line } });
});

test("an extension brings its qualifiers to a version without profiles", () => {
  const source = `#version 140
    #extension GL_ARB_enhanced_layouts : enable
    layout(std140) uniform B { layout(offset = 16) vec4 v; };`;
  expect(check(parse(source, { stage: "vertex" }).tree).diagnostics).toEqual([]);
});
