import { fixtures } from "@x/fixtures";
import { expect, test } from "vitest";
import { lowerMatrices } from "../src/passes/matrices.js";
import { bodies, lowered } from "./support.js";

const { linked } = fixtures(import.meta.url);

/** The code, with `tmp` for each operand. */
function codeOf(source) {
  const [code] = bodies(
    lowered(linked(source, { stage: "compute", declarations: true }), lowerMatrices),
  );
  return code.replace(/var [^;]*; /g, "");
}

test.each([
  ["m = m * m + m;", "m = ((m matrixTimesMatrix m) + m)"],
  ["m = m / m;", "m = [(tmp[0] / tmp[0]), (tmp[1] / tmp[1])]"],
  ["m += f;", "[m[0] += tmp, m[1] += tmp]"],
  ["m = matrixCompMult(m, m);", "m = [(tmp[0] * tmp[0]), (tmp[1] * tmp[1])]"],
  ["m = mat2(f);", "m = [[tmp, 0], [0, tmp]]"],
  ["big = mat3(m);", "big = [[tmp[0][0], tmp[0][1], 0], [tmp[1][0], tmp[1][1], 0], [0, 0, 1]]"],
  ["v = vec2(m);", "v = [tmp[0][0], tmp[0][1]]"],
  [
    "m = outerProduct(v, v);",
    "m = [[(tmp[0] * tmp[0]), (tmp[1] * tmp[0])], [(tmp[0] * tmp[1]), (tmp[1] * tmp[1])]]",
  ],
  ["m = inverse(transpose(m));", "m = inverse(transpose(m))"],
])("GLSL's %s", (body, expected) => {
  expect(codeOf(`#version 450\nmat2 m; mat3 big; vec2 v; float f; void main() { ${body} }`)).toBe(
    expected,
  );
});
