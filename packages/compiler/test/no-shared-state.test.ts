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
