import { disassemble } from "@x/spirv";
import { expect, test } from "vitest";
import { emitter } from "./support.js";

const { words } = emitter(import.meta.url);

test.each([
  ["uint8_t", true],
  ["uint16_t", true],
  ["int8_t", false],
])("an index of type %s is widened: %s", (type, isWidened) => {
  const source = `#version 450
    #extension GL_EXT_shader_explicit_arithmetic_types : require
    layout(binding = 0) buffer B { ${type} index; float table[256]; };
    void main() { table[0] = table[index]; }`;
  const spirv = words(source, { stage: "compute", target: "vulkan1.2" });
  expect(disassemble(spirv).includes("OpUConvert %uint")).toBe(isWidened);
});
