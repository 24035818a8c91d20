import { disassemble } from "@x/spirv";
import { expect, test } from "vitest";
import { emitter } from "./support.js";

const { words } = emitter(import.meta.url);

/** For each match of `pattern`, whether the id that it captures is decorated NonUniform. */
function decorated(body: string, pattern: RegExp): boolean[] {
  const source = `#version 450
    #extension GL_EXT_nonuniform_qualifier : require
    struct S { int n; bool on; };
    layout(binding = 0) buffer B { S s; } buffers[];
    int i;
    void main() { ${body} }`;
  const text = disassemble(words(source, { stage: "compute", target: "vulkan1.2" }));
  return [...text.matchAll(pattern)].map(([, id]) => text.includes(`OpDecorate ${id} NonUniform`));
}

test("a structure that is stored member by member keeps its pointers non-uniform", () => {
  const body = "buffers[nonuniformEXT(i)].s = S(1, true);";
  expect(decorated(body, /OpStore (%\w+)/g)).toEqual([true, true]);
});

test.each([
  ["buffers[nonuniformEXT(i)].s.n += 1;", true],
  ["i += nonuniformEXT(i);", true],
  ["nonuniformEXT int k = i; k += 1;", true],
  ["i += 1;", false],
])("the sum in `%s` is non-uniform: %s", (body, expected) => {
  expect(decorated(body, /(%\w+) = OpIAdd/g)).toEqual([expected]);
});
