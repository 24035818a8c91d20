import { expect, test } from "vitest";
import { compile } from "../src/index.js";

const accepts = (version, stage, call) =>
  compile(`#version ${version}\nvoid main() { float x = 1.0; x = ${call}; }`, {
    stage,
    target: "none",
  }).ok;

test("a built-in function that one compile used is not lent to another", () => {
  expect([accepts(450, "fragment", "dFdx(x)"), accepts(450, "vertex", "dFdx(x)")]).toEqual([
    true,
    false,
  ]);
  expect([accepts(450, "vertex", "fma(x, x, x)"), accepts(330, "vertex", "fma(x, x, x)")]).toEqual([
    true,
    false,
  ]);
});

test.each([
  ["a type", "GL_ARB_gpu_shader_fp64", "double d;"],
  ["a qualifier", "GL_ARB_gpu_shader5", "precise float f;"],
  [
    "a layout qualifier",
    "GL_ARB_shading_language_420pack",
    "layout(binding = 1) uniform sampler2D s;",
  ],
  ["a function", "GL_ARB_gpu_shader5", "float f(float x) { return fma(x, x, x); }"],
])("%s that an extension gave one compile is not lent to the next", (_, extension, text) => {
  const options = { stage: "vertex", target: "none" };
  const verdicts = [`#extension ${extension} : enable`, ""].map(
    (line) => compile(`#version 330\n${line}\n${text}\nvoid main() {}`, options).ok,
  );
  expect(verdicts).toEqual([true, false]);
});

test("an option of one compile is not lent to the next", () => {
  const source =
    "#version 450\nlayout(set = 100, binding = 0) uniform sampler2D s;\nvoid main() {}";
  const verdicts = [true, false].map(
    (relaxSetBindingLimits) => compile(source, { stage: "vertex", relaxSetBindingLimits }).ok,
  );
  expect(verdicts).toEqual([true, false]);
});
