import { expect, test } from "vitest";
import { preprocess } from "../src/index.js";

const lastLine = (source, options) =>
  preprocess(source, options).text.trim().split("\n").at(-1).trim();

test("the text keeps lines and the directives that a compiler needs", () => {
  const source = `#version 310 es
#define HALF(v) ((v) / 2.0)
#extension GL_OES_shader_io_blocks:enable
#pragma debug ( on )
void main ( ) {
  if(x) y [ 0 ] = HALF( z . w ) ; // gone
}`;
  expect(preprocess(source).text).toBe(`#version 310 es

#extension GL_OES_shader_io_blocks : enable
#pragma debug(on)
void main() {
  if (x) y[0] = ( (z.w) / 2.0);
}
`);
});

test.each([
  ["100", {}, "GL_ES __VERSION__ GL_core_profile", "1 100 GL_core_profile"],
  ["450", { stage: "fragment" }, "GL_ES GL_core_profile GL_FRAGMENT_SHADER", "GL_ES 1 1"],
  ["450", { target: "vulkan1.2" }, "VULKAN GL_SPIRV GL_EXT_ray_query", "100 GL_SPIRV 1"],
  ["450", { target: "opengl" }, "VULKAN GL_SPIRV", "VULKAN 100"],
  ["150", {}, "#line 10\n__LINE__", "11"],
  ["330", {}, "#line 10 3\n__LINE__ __FILE__", "10 3"],
  ["450", { file: "a.vert" }, "__FILE__", "0"],
  [
    "450",
    {},
    '#extension GL_GOOGLE_cpp_style_line_directive : enable\n#line 1 "b"\n__FILE__',
    '"b"',
  ],
  ["450", {}, "#define C(a, b) a ## b\nC(1, 2)", "12"],
  ["450", {}, "#if 1u || 1 / 0\nyes\n#endif", "yes"],
])("at %s with %j, %j gives %s", (version, options, text, expected) => {
  const source = `#version ${version}\n${text}`;
  expect(preprocess(source, options).diagnostics).toEqual([]);
  expect(lastLine(source, options)).toBe(expected);
});

test("relaxed errors make a warning of what drivers accept", () => {
  const { diagnostics } = preprocess("#version 100\n#if MISSING\n#endif x", {
    relaxedErrors: true,
  });
  expect(diagnostics.map(({ severity }) => severity)).toEqual(["warning", "warning"]);
});
