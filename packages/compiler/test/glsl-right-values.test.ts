/** GLSL for which glslang's module computes a wrong value. */
import { expectValid } from "@x/fixtures/spirv-val";
import { expect, test } from "vitest";
import { canRunCompute, runCompute } from "../../../tools/run-compute/index.mjs";
import { compile } from "../src/index.js";

const PRELUDE = `#version 460
  layout(binding = 0) buffer B { int r[]; };
  int i = 0;
  int next() { return ++i; }
  int join(int a, int b) { return a * 10 + b; }
  void give(out int x) { i++; x = 7; }`;

test.skipIf(!canRunCompute).each([
  ["an argument is read before the next one runs", "", "r[0] = join(i, next());", [1]],
  ["so is a part of a variable", "", "ivec2 v = ivec2(1); r[0] = join(v.x, v.x = 2);", [12]],
  [
    "a converted out argument keeps its place",
    "",
    "float a[2] = float[](0, 0); give(a[i]); r[0] = int(a[0]); r[1] = int(a[1]);",
    [7, 0],
  ],
  ["its index runs once", "", "float a[3]; give(a[next()]); r[0] = i; r[1] = int(a[1]);", [2, 7]],
  [
    "a folded NaN keeps its bits",
    "",
    "r[0] = floatBitsToInt(intBitsToFloat(0x7fc01234));",
    [0x7fc01234],
  ],
  [
    "a size that is computed from a specialization constant places the next member",
    "layout(constant_id = 0) const int N = 1; layout(binding = 0) buffer C { int a[N + 1]; int last; };",
    "last = 5;",
    [0, 0, 5],
  ],
])("%s", (_, globals, body, expected) => {
  const { spirv } = compile(`${PRELUDE} ${globals} void main() { ${body} }`, {
    stage: "compute",
    target: "vulkan1.1",
  });
  expectValid(spirv, "vulkan1.1");
  const [results] = runCompute(spirv, [{ binding: 0, words: new Uint32Array(expected.length) }]);
  expect(Array.from(results)).toEqual(expected);
});
