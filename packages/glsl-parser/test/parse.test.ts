import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { literalValue, parse, print, walk } from "../src/index.js";
import { EVERY_CONSTRUCT } from "./syntax-sample.js";

const errors = (source, options) =>
  parse(source, options)
    .diagnostics.filter(({ severity }) => severity === "error")
    .map(({ code, anchor }) => (anchor ? `${anchor.line} ${code}` : code));
const expression = (text) => parse(`${text};`).tree.items[0].expression;

function grouping(node) {
  if (node.kind === "identifier") return node.name;
  const operands = Object.values(node).filter((value) => value?.kind);
  return `(${node.operator ?? node.kind} ${operands.map(grouping).join(" ")})`;
}

test.each([
  ["a - b - c * d", "(- (- a b) (* c d))"],
  ["a = b += c", "(= a (+= b c))"],
  ["a || b ^^ c && d | e ^ f & g", "(|| a (^^ b (&& c (| d (^ e (& f g))))))"],
  ["a == b < c << d", "(== a (< b (<< c d)))"],
  ["a ? b : c ? d : e = f", "(conditional a b (conditional c d (= e f)))"],
  ["-a.b[c]++ * d, e", "(sequence (* (- (++ (index (member a b) c))) d) e)"],
])("%s groups as %s", (text, expected) => {
  expect(grouping(expression(text))).toBe(expected);
});

test.each([
  ["017", "int", 15],
  ["0xFFFFFFFF", "int", -1],
  ["0xFu", "uint", 15],
  ["40000s", "int16", -25536],
  ["0xFFFFFFFFFFFFFFFFul", "uint64", 2n ** 64n - 1n],
  [".5e1", "float", 5],
  ["1.5LF", "double", 1.5],
  ["2.fe2m1", "floate2m1", 2],
  ["true", "bool", true],
])("%s is the %s %s", (text, type, value) => {
  const node = expression(text);
  expect([node.type, literalValue(node)]).toEqual([type, value]);
});

test("the tree survives JSON, and each node lies within its parent", () => {
  const { tree, diagnostics } = parse(EVERY_CONSTRUCT);
  expect(diagnostics).toEqual([]);
  expect(JSON.parse(JSON.stringify(tree))).toEqual(tree);
  expect(tree.comments.map(({ text }) => text)).toEqual(["// A comment."]);
  walk(tree, {
    enter({ start, end }, ancestors) {
      const parent = ancestors.at(-1) ?? tree;
      expect(parent.start <= start && start < end && end <= parent.end).toBe(true);
    },
  });
});

describe("versions", () => {
  test.each([
    ["#version 450", {}, "450 core"],
    ["#version 150 compatibility", {}, "150 compatibility"],
    ["/* a */\n # version 120", {}, "120 none"],
    ["", { stage: "vertex" }, "100 es"],
    ["", { defaultVersion: 110 }, "110 none"],
    ["#version 100", { version: "310es" }, "310 es"],
    ["#version 330\n#extension GL_ARB_compute_shader : enable", { stage: "compute" }, "330 core"],
  ])("%j with %j is %s", (source, options, expected) => {
    const { tree, diagnostics } = parse(source, options);
    expect([`${tree.version} ${tree.profile}`, diagnostics]).toEqual([expected, []]);
  });

  test.each([
    ["#version 451", {}, "unknown-version"],
    ["#version 300", {}, "wrong-profile"],
    ["#version 140 core", {}, "wrong-profile"],
    ["#version 330", { stage: "compute" }, "version-too-low"],
    ["#version 130", { target: "vulkan1.0" }, "version-too-low"],
    ["#version 450 compatibility", { target: "opengl" }, "compatibility-for-spirv"],
    ["int a;\n#version 450", {}, "2 misplaced-version"],
    ["#version 450 kernel", {}, "1 malformed-directive"],
    ["#version 450\n#extension all", {}, "2 malformed-directive"],
    ["#version 450\n#define F(a)\nF()", {}, "3 preprocessor-feature"],
    ["#version 450", { preamble: "\n@" }, "2 unexpected-character"],
    ["#version 450\n#define GL_MINE", {}, "2 reserved-macro-name"],
    ["#version 100\n#if MISSING\n#endif", {}, "2 preprocessor-feature"],
    ["#version 110\nint \\\na;", {}, "2 preprocessor-feature"],
    ['#version 450\n#include "a"', {}, "2 preprocessor-feature"],
    ["#version 450\nint a = 0x100000000;", {}, "2 literal-too-large"],
    [`#version 300 es\nint ${"a".repeat(1025)};`, {}, "2 token-too-long"],
  ])("%j with %j is one error", (source, options, expected) => {
    expect(errors(source, options)).toEqual([expected]);
  });

  test("a comment before an ESSL 300 #version is a warning", () => {
    expect(parse("// a\n#version 300 es").diagnostics).toMatchObject([{ severity: "warning" }]);
  });

  test("without line continuations, a backslash does not continue a comment", () => {
    const count = (version) => parse(`#version ${version}\n// a \\\nint b;`).tree.items.length;
    expect([count("100"), count("300 es")]).toEqual([1, 0]);
  });
});

test.each([
  ["330", "sample", []],
  ["400", "sample", ["2 keyword-as-name"]],
  ["300 es", "sample", ["2 reserved-word"]],
  ["330\n#extension GL_ARB_gpu_shader5 : enable", "sample", ["3 keyword-as-name"]],
  ["450", "float16_t", []],
  ["450", "sampler", []],
  ["450", "tileImageEXT", []],
  ["450", "goto", ["2 reserved-word"]],
  ["140", "packed", []],
  ["130", "row_major", ["2 reserved-word"]],
  ["130", "image2DShadow", ["2 reserved-word"]],
  ["450", "a".repeat(2000), []],
])("at %j, a variable named %s gives %j", (version, name, expected) => {
  expect(errors(`#version ${version}\nfloat ${name} = 1.0;`)).toEqual(expected);
});

test.each([
  "uniform sampler2D sampler; vec4 f(vec2 sample) { return texture2D(sampler, sample); }",
  "layout(set = 0) uniform texture2D t; sample in vec2 uv; buffer B { f16vec2 vector[2]; };",
  "varying float buffer; float filter = buffer;",
  "vector[0] = 1.0; if (vector < patch) discard;",
  "#include <common>\nvec3 c = PI * x;",
])("the snippet %j parses", (source) => {
  expect(errors(source)).toEqual([]);
});

describe("recovery", () => {
  test.each([
    "x = ;",
    "x = f(1, ;",
    "x = (1 + 2;",
    "x = a b;",
    "x = a.;",
    "float = 1.0;",
    "float a[ = 1.0;",
    "vec2 v = { 1.0, , };",
    "if (a b) { x = 1; }",
    "if x { y = 1; }",
    "for (int i = 0; i < ; i++) { x = 1; }",
    "for (int i = ; i < 2; i++) x = 1;",
    "while () {}",
    "else x = 1;",
    "retrun 1;",
    "struct S { float; int a; };",
    "  void g() {}",
    "x = 1 \u2212 2;",
  ])("%j gives one message, and hides no later one", (statement) => {
    const lines = errors(`#version 450\nvoid main() {\n${statement}\nint ok;\ny = * 2;\n}`);
    expect(lines.map((line) => parseInt(line))).toEqual([3, 5]);
  });

  test("a missing semicolon is shown where it belongs, and anchored at the next token", () => {
    const { tree, diagnostics } = parse("#version 450\nint a = 1\n\nint b;");
    expect(diagnostics).toMatchObject([
      { code: "missing-semicolon", start: { line: 2, column: 10 }, anchor: { line: 4 } },
    ]);
    expect(tree.items.map(({ declarators }) => declarators[0].name.name)).toEqual(["a", "b"]);
  });

  test("a missing brace ends at the next function", () => {
    const source = "#version 450\nvoid f() {\n  if (a) {\n}\nvoid main() {}";
    expect(errors(source)).toEqual(["5 syntax"]);
    expect(parse(source).tree.items).toHaveLength(2);
  });

  test("a keyword of a later version is named in a note", () => {
    const [{ notes }] = parse("#version 120\nlayout(std140) uniform B { int a; };").diagnostics;
    expect(notes[0].message).toContain("'#version 140' or later");
  });

  test("any cut or splice of a shader gives a tree that prints back", () => {
    const offset = fc.nat(EVERY_CONSTRUCT.length);
    const mode = fc.constantFrom("keep", "expand");
    fc.assert(
      fc.property(offset, offset, mode, (from, to, directives) => {
        const source = EVERY_CONSTRUCT.slice(0, from) + EVERY_CONSTRUCT.slice(to);
        return print(parse(source, { directives }).tree) === source;
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe("long is not deep", () => {
  test.each([
    ["(", "x", ")"],
    ["{", "", "}"],
    ["- ", "x", ""],
    ["x = ", "1", ""],
    ["if (a) ", "x", ""],
    ["", "x", ".a"],
    ["struct { ", "", "}"],
    ["", "float a", "[1]"],
  ])("%j %j %j has a limit", (open, core, close) => {
    const source = `void main() { ${open.repeat(20_000)}${core}${close.repeat(20_000)}; }`;
    expect(errors(source)).toEqual(["1 limit-exceeded"]);
  });

  test("a long sum and a long chain of else-if have none", () => {
    const source = `x = a${" + a".repeat(10_000)}; ${"if (a) b; else ".repeat(2000)};`;
    const { tree, diagnostics } = parse(source);
    expect(diagnostics).toEqual([]);
    walk(tree, { identifier: (node) => void (node.name = node.name.toUpperCase()) });
    expect(print(tree)).toBe(source.replace(/\b[abx]\b/g, (name) => name.toUpperCase()));
  });
});
