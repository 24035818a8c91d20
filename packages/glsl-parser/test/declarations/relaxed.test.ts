import { expect, test } from "vitest";
import { errorCodes, membersOf, unitOf, VULKAN, type Setting } from "./shader.js";

const RELAXED: Setting = { ...VULKAN, stage: "fragment", relaxed: true, autoMapBindings: true };
const LIGHTS = "struct Light { float power; sampler2D maps[2]; }; uniform Light light;";

test("loose uniforms gather in one block, as the options name and place it", () => {
  const defaultUniformBlock = { name: "Globals", set: 2, binding: 3 };
  const { globals } = unitOf("uniform float a; uniform sampler2D s; uniform vec2 b;", {
    ...RELAXED,
    defaultUniformBlock,
  });
  expect(globals.map(({ name }) => name)).toEqual(["anon@0", "s"]);
  expect(globals[0]).toMatchObject({
    type: { name: "Globals" },
    qualifier: { layout: { set: 2, binding: 3 } },
  });
  expect(membersOf(globals[0]).map(({ name }) => name)).toEqual(["a", "b"]);
});

test("blockStorage moves a block to push constants", () => {
  const blockStorage = { gl_DefaultUniformBlock: "push_constant" } as const;
  const [block] = unitOf("uniform float a;", { ...RELAXED, blockStorage }).globals;
  expect(block.qualifier.layout).toMatchObject({ pushConstant: true, packing: "std430" });
});

test("atomic counters gather in a buffer for each binding", () => {
  const source =
    "layout(binding = 0) uniform atomic_uint a, b; layout(binding = 1) uniform atomic_uint c;";
  const { globals } = unitOf(source, RELAXED);
  expect(globals.map((block) => [block.qualifier.storage, membersOf(block).length])).toEqual([
    ["buffer", 2],
    ["buffer", 1],
  ]);
});

test("samplers leave their structure, as uniforms and as parameters", () => {
  const source = `${LIGHTS} vec4 f(Light l) { return texture(l.maps[1], vec2(l.power)); } void main() { f(light); }`;
  const { globals, items } = unitOf(source, RELAXED);
  expect(globals.map(({ name }) => name)).toEqual(["light.maps[0]", "light.maps[1]", "anon@0"]);
  expect(items[0]).toMatchObject({
    signature: { parameters: [{ name: "l" }, { name: "l.maps[0]" }, { name: "l.maps[1]" }] },
  });
});

test("a sampler in a structure needs a constant index", () => {
  const source = `${LIGHTS} vec4 f(int i) { return texture(light.maps[i], vec2(0)); }`;
  expect(errorCodes(source, RELAXED)).toEqual(["opaque-member-access"]);
});
