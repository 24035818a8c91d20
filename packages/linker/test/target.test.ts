import { expect, test } from "vitest";
import { checkTarget, mayNeedLayoutFeature } from "../src/index.js";
import { linker } from "./support.js";

const { stages } = linker(import.meta.url);

/** The extension is on line 2, and the text on line 3. */
function stage(suffix, extension, text, options = {}) {
  const head = extension ? `#extension GL_${extension} : enable` : "";
  const main = text.includes("main") ? "" : " void main() {}";
  const all = { target: "vulkan1.2", autoMapBindings: true, autoMapLocations: true, ...options };
  return stages({ [`a.${suffix}`]: `${head}\n${text}${main}` }, all)[0];
}

const OFFSET = `uniform sampler2D s; void main() { ivec2 o; textureLodOffset(s, vec2(0), 0, o); }`;

test.each([
  ["frag", "", "uniform sampler2DRect s;", "rectangle"],
  ["frag", "", "void f(sampler2DRect s) {}", "rectangle"],
  ["frag", "", "struct S { sampler2D t; }; uniform S s;", "structures that hold samplers"],
  ["frag", "AMD_gpu_shader_half_float_fetch", "uniform f16sampler2D s;", "16-bit floats"],
  ["vert", "EXT_long_vector", "out vector<float, 5> v;", "over four components"],
  ["frag", "EXT_texture_offset_non_const", OFFSET, "variable offsets"],
  [
    "tesc",
    "ARB_shader_viewport_layer_array",
    "layout(vertices = 1) out; void main() { gl_Layer = 1; }",
    "Layer",
  ],
])("Vulkan's %s shaders refuse %s %s", (suffix, extension, text, message) => {
  expect(checkTarget(stage(suffix, extension, text, { keepUncalled: true }))).toMatchObject([
    { code: "not-on-target", message: expect.stringContaining(message), start: { line: 3 } },
  ]);
});

test("OpenGL has rectangle textures", () => {
  expect(checkTarget(stage("frag", "", "uniform sampler2DRect s;", { target: "opengl" }))).toEqual(
    [],
  );
});

test("Vulkan 1.4 takes a variable offset on some devices", () => {
  const unit = stage("frag", "EXT_texture_offset_non_const", OFFSET, { target: "vulkan1.4" });
  expect(checkTarget(unit)).toMatchObject([{ severity: "warning", code: "needs-device-feature" }]);
});

test.each([
  ["uniform U { float a; vec3 b[2]; };", false],
  ["layout(scalar) buffer B { vec4 a; float b[2]; };", false],
  ["layout(scalar) buffer B { float a; vec3 b; };", true],
  ["layout(std430) uniform U { float a[2]; };", true],
])("whether %s may need a feature is %s", (text, expected) => {
  expect(mayNeedLayoutFeature(stage("frag", "EXT_scalar_block_layout", text))).toBe(expected);
});
