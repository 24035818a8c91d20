import { disassemble } from "@x/spirv";
import { expect, test } from "vitest";
import { compile } from "../src/index.js";

const ARITHMETIC = "GL_EXT_shader_explicit_arithmetic_types";

function build(extension: string, members: string, body: string) {
  const source = `#version 450
    #extension ${extension} : require
    layout(binding = 0) buffer B { ${members} };
    void main() { ${body} }`;
  return compile(source, { stage: "compute", target: "vulkan1.2" });
}

test.each([
  ["GL_EXT_shader_16bit_storage", "float16_t"],
  ["GL_EXT_shader_8bit_storage", "u8vec2"],
])("with %s alone, '?:' chooses between values of %s", (extension, type) => {
  expect(build(extension, `${type} a, b; int i;`, "a = i > 0 ? a : b;").diagnostics).toEqual([]);
});

test.each([
  ["vec4", "OpFConvert %v2float"],
  ["ivec4", "OpConvertFToS %v4int"],
])("%s of a matrix of another kind converts with %s", (type, conversion) => {
  const { spirv } = build(ARITHMETIC, `f16mat2 m; ${type} v;`, `v = ${type}(m);`);
  expect(disassemble(spirv)).toContain(conversion);
});

test.each([
  ["uint8_t", "1", ["part-mismatch"]],
  ["int64_t", "1", ["part-mismatch"]],
  ["int", "1l", ["switch-type"]],
  ["int", "1s", []],
])("a switch on %s with the label %s reports %j", (type, label, codes) => {
  const { diagnostics } = build(ARITHMETIC, `${type} i;`, `switch (i) { case ${label}: break; }`);
  expect(diagnostics.map(({ code }) => code)).toEqual(codes);
});
