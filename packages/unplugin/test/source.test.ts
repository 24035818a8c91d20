// `?source`, for WebGL.
import { expect, test } from "vitest";
import { importer } from "./bundlers.js";

const { load, failure } = importer("vite");
const SQUARE = { "square.glsl": "float square(float x) { return x * x; }" };
const sourceOf = async (name, text, compile?) =>
  (await load(`./${name}?source`, { ...SQUARE, [name]: text }, { compile })).source;
const fragment = (head, body = "") => `${head}\nvoid main() {${body}}`;

test.each([
  ["a.frag", fragment("#ifdef GL_FRAGMENT_PRECISION_HIGH\nprecision highp float;\n#endif")],
  ["a.frag", fragment("precision lowp float; uniform float t; float beat = t * 2.0;")],
  ["a.vert", "void main() { gl_Position = projectionMatrix * vec4(position, 1.0); }"],
  ["vertex.glsl", "void main() { gl_Position = vec4(0); }"],
  ["chunk.glsl", "float f(float x) { return x; }"],
  ["a.fs", fragment("#include <common>", "gl_FragColor = vec4(PI);")],
  ["a.wgsl", "@compute fn main() {}"],
])("%s keeps its text: %j", async (name, text) => {
  expect(await sourceOf(name, text)).toBe(text);
});

test("the rules are a browser's", async () => {
  const files = { "a.frag": fragment("", "while (true) {}") };
  expect(await failure("./a.frag?source", files)).toMatch(/a\.frag:2:/);
});

test("a repeated include goes only where it must", async () => {
  const twice = fragment('precision lowp float;\n#include "square.glsl"\n#include ./square;');
  expect((await sourceOf("a.frag", twice)).match(/square/g)).toHaveLength(1);
  const either = fragment("#ifdef A\n#include square\n#else\n#include square\n#endif");
  expect((await sourceOf("a.vert", either)).match(/square/g)).toHaveLength(2);
});

test("an include that a macro names is followed", async () => {
  const text = fragment('#define LIB "square.glsl"\n#include LIB', "square(1.0);");
  expect(await sourceOf("a.vert", text)).toContain("x * x");
});

test("the build's macros ship, after the version, and a host's declarations do not", async () => {
  const text = fragment("#version 300 es", "int n = TAPS;");
  expect(await sourceOf("a.vert", text, { defines: { TAPS: 9 } })).toMatch(
    /^#version 300 es\n#define TAPS 9\nvoid/,
  );
  const material = "void main() { gl_Position = projectionMatrix[0]; }";
  const preamble = "uniform mat4 projectionMatrix;";
  expect(await sourceOf("a.vert", material, { preamble })).toBe(material);
});

test("an environment's text reaches the module, and not the source", async () => {
  const text = "void mainImage(out vec4 c, vec2 p) { c = vec4(iTime); }";
  const toy = await load("./toy.glsl?wgsl", { "toy.glsl": text }, { environment: "shadertoy" });
  expect([toy.source, toy.layout.blocks[0].uniforms[1].name]).toEqual([text, "iTime"]);
});
