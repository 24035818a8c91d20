import { expect, test } from "vitest";
import { emitter } from "./support.js";

const { words } = emitter(import.meta.url);

const OP_I_ADD = 128;

function additionsIn(element: string): number {
  const source = `#version 450
    #extension GL_KHR_cooperative_matrix : enable
    shared float data[64];
    void main() { uint i = 0; coopmat<float, 3, 8, 8, 2> m; coopMatLoad(m, data, ${element}, 8, 0); }`;
  const spirv = words(source, { stage: "compute", target: "vulkan1.3" });
  let count = 0;
  for (let at = 5; at < spirv.length; at += spirv[at] >>> 16) {
    if ((spirv[at] & 0xffff) === OP_I_ADD) count++;
  }
  return count;
}

test("the element of a matrix load is computed twice, as glslang does, unless it has effects", () => {
  expect(additionsIn("i + 1")).toBe(2);
  expect(additionsIn("i++")).toBe(1);
});
