// Programs of several GLSL shaders, and their reflection.
import { parse } from "@x/glsl-parser";
import { check } from "@x/glsl-parser/check";
import { resolveTarget } from "@x/intermediate";
import { link, listReflection } from "@x/linker";
import { describe, expect, test } from "vitest";

const MAIN = "void main() {}";

function linked(shaders, target = "none") {
  const units = shaders.map(([stage, source]) => {
    const { unit, diagnostics } = check(
      parse(source.startsWith("#") ? source : `#version 450\n${source}`, { stage, target }).tree,
    );
    expect(diagnostics).toEqual([]);
    return unit;
  });
  return link(units, { validateInterfaces: true });
}

const messagesOf = (shaders, target?) =>
  linked(shaders, target).diagnostics.map(({ message }) => message);
const fragments = (...sources: string[]) => sources.map((source) => ["fragment", source]);
const pipeline = (vertex: string, fragment: string) => [
  ["vertex", vertex],
  ["fragment", fragment],
];

describe("two shaders of a stage", () => {
  const UPPER = "layout(origin_upper_left) in vec4 gl_FragCoord; void main() { gl_FragCoord; }";
  const output = (layout: string, variable: string) => `layout(${layout}) out ${variable};`;

  test.each([
    ["none", UPPER, "void f() { gl_FragCoord; }", "origin upper left"],
    [
      "vulkan1.0",
      output("location = 0", "vec4 a") + MAIN,
      output("location = 0, component = 2", "float b"),
      "takes a location",
    ],
    ["none", `uniform B { vec4 z; }; ${MAIN}`, "vec4 z;", "nameless block"],
    ["none", "vec4 f(); void main() { f(); }", "float f() { return 1; }", "declared to return"],
  ])("conflict for the target %s: %s %s", (target, one, other, message) => {
    expect(messagesOf(fragments(one, other), target)).toEqual([expect.stringContaining(message)]);
  });

  test.each([
    ["none", UPPER, "void f() {}"],
    [
      "vulkan1.0",
      "in vec4 gl_FragCoord; void main() { gl_FragCoord; }",
      "void f() { gl_FragCoord; }",
    ],
    [
      "vulkan1.0",
      output("location = 0", "vec2 a") + MAIN,
      output("location = 0, component = 2", "float b"),
    ],
    ["none", `uniform B { vec4 z; } b; ${MAIN}`, "buffer B { vec4 z; } c;"],
    ["vulkan1.0", `mediump float g; ${MAIN}`, "highp float g;"],
  ])("agree for the target %s: %s %s", (target, one, other) => {
    expect(messagesOf(fragments(one, other), target)).toEqual([]);
  });

  test("redeclare a built-in block in the same way", () => {
    const one = "out gl_PerVertex { vec4 gl_Position; }; void main() { gl_Position; }";
    const shaders = [one, "void f() { gl_PointSize = 1; }"].map((source) => ["vertex", source]);
    expect(messagesOf(shaders)).toEqual([expect.stringContaining("only one of them has")]);
  });

  test("share a location that only the second gives", () => {
    const { program } = linked(fragments(`in vec4 v; ${MAIN}`, "layout(location = 3) in vec4 v;"));
    expect(program!.stages[0].globals[0].qualifier.layout.location).toBe(3);
  });
});

describe("two stages", () => {
  test.each([
    ["out float a[]; void main() { a[4] = 1; }", "in float a[]; void main() { a[2]; }"],
    ["out float a[]; void main() { a[2] = 1; }", `in float a[5]; ${MAIN}`],
  ])("size an array each on its own: %s %s", (vertex, fragment) => {
    expect(messagesOf(pipeline(vertex, fragment))).toEqual([]);
  });

  test.each([
    ["out float a[]; void main() { a[6] = 1; }", `in float a[5]; ${MAIN}`, "uses element 6"],
    [`out V { vec4 a; }; ${MAIN}`, "in vec4 a; void main() { a; }", "no output"],
  ])("do not match: %s %s", (vertex, fragment, message) => {
    expect(messagesOf(pipeline(vertex, fragment))).toEqual([expect.stringContaining(message)]);
  });

  test.each([
    [300, "none", "uniform U { P float a; };", 1],
    [310, "none", "uniform U { P float a; };", 0],
    [310, "vulkan1.0", "layout(binding = 0) uniform P sampler2D s;", 0],
  ])("of ESSL %i for the target %s, with two precisions in %s", (version, target, text, count) => {
    const [vertex, fragment] = ["highp", "lowp"].map(
      (precision) => `#version ${version} es\n${text.replace("P", precision)} ${MAIN}`,
    );
    expect(messagesOf(pipeline(vertex, fragment), target)).toHaveLength(count);
  });

  test("have push constants of their own", () => {
    const block = (member: string) => `layout(push_constant) uniform P { ${member}; }; ${MAIN}`;
    expect(messagesOf(pipeline(block("vec4 a"), block("int b")), "vulkan1.0")).toEqual([]);
  });

  test("pass an array for each patch", () => {
    const control = `layout(vertices = 3) out; patch out vec3 p[2]; ${MAIN}`;
    const evaluation = `layout(triangles) in; patch in vec3 p[2]; ${MAIN}`;
    expect(
      messagesOf([
        ["tessellation-control", control],
        ["tessellation-evaluation", evaluation],
      ]),
    ).toEqual([]);
  });
});

test.each([
  ["buffer B { S h[2][3]; } b; void main() { b.h[1][1].a; }", /^B: .* numMembers 12$/m],
  [
    "struct T { S s[2]; }; buffer B { T h; } b; void main() { b.h; }",
    /^B\.h\.s\[1\]\.a: .* topLevelArrayStride 32$/m,
  ],
  ["layout(binding = 0, offset = 8) uniform atomic_uint c; void main() { c; }", /^c: offset -1,/m],
  ["buffer B { int r[]; }; void main() { r[gl_VertexID] = r[0]; }", /^r: .* size 0,/m],
  [
    "#extension GL_EXT_nonuniform_qualifier : enable\nbuffer B { int r; } b[]; void main() { b[gl_VertexID].r; }",
    /^B\[0\]: /m,
  ],
  ["layout(std430, row_major) buffer B { mat2x3 m; }; void main() { m[0]; }", /^B: .* size 24,/m],
  ["buffer B { S g; } b; void main() { S l = b.g; }", /^B\.g\.a: .* stages 1$/m],
])("reflection of %s", (source, line) => {
  const { program } = linked([["vertex", `struct S { vec3 a; float b[2]; };\n${source}`]]);
  expect(listReflection(program!, { allBlockVariables: true })).toMatch(line);
});

test("a loose uniform array without a size holds the indices of every stage", () => {
  const reading = (index) => `uniform float a[]; void main() { float x = a[${index}]; }`;
  const target = { ...resolveTarget("vulkan1.0"), relaxed: true };
  const { program } = linked(pipeline(reading(2), reading(5)), target);
  const sizeIn = ({ globals }) =>
    globals.find(({ qualifier }) => qualifier.layout.defaultBlock).type.members[0].type.size;
  expect(program.stages.map(sizeIn)).toEqual([6, 6]);
});
