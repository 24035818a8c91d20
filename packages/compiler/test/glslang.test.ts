import { expect, test } from "vitest";
import glslang, { GlslCompileError } from "../src/glslang.js";
import { compile } from "../src/index.js";

const SOURCE = "#version 450\nvoid main() { gl_Position = vec4(1); }";

test("the module can be awaited or used at once", async () => {
  const { spirv } = compile(SOURCE, { stage: "vertex" });
  expect((await glslang()).compileGLSL(SOURCE, "vertex", false)).toEqual(spirv);
  const result = glslang().compileGLSLZeroCopy(SOURCE, "vertex", false);
  expect(result.data).toEqual(spirv);
  result.free();
});

test("takes a SPIR-V version, and keeps the source for debugging", () => {
  const spirv = glslang().compileGLSL(SOURCE, "vertex", true, "1.5");
  expect(spirv[1]).toBe(0x10500);
  expect(new TextDecoder().decode(spirv)).toContain("gl_Position = vec4(1);");
});

test("an error carries the diagnostics", () => {
  const broken = () => glslang().compileGLSL("#version 450\nvoid main() { x; }", "fragment", false);
  expect(broken).toThrow(GlslCompileError);
  expect(broken).toThrow(/^GLSL compilation failed\nfragment:2:15: .*'x'/);
  expect(broken).toThrow(
    expect.objectContaining({ diagnostics: [expect.objectContaining({ severity: "error" })] }),
  );
});

test("refuses a stage or a version that the original lacks", () => {
  expect(() => glslang().compileGLSL(SOURCE, "geometry", false)).toThrow("stage");
  expect(() => glslang().compileGLSL(SOURCE, "vertex", false, "1.6")).toThrow("version");
});
