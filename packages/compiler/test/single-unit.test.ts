import { expect, test } from "vitest";
import { compile, compileProgram } from "../src/glsl.js";

test("compile links one unit as compileProgram does", () => {
  const source = `#version 450
    out float o; uniform U { float u; }; float a[];
    float unused() { return u; }
    void main() { a[2] = u; o = a[2]; }`;
  const options = { autoMapLocations: true, autoMapBindings: true };
  const { modules } = compileProgram([{ source, stage: "fragment" }], options);
  expect(modules).toHaveLength(1);
  expect(compile(source, { ...options, stage: "fragment" }).spirv).toEqual(modules[0].spirv);
});

test("compile reports the errors of linking", () => {
  const { diagnostics } = compile("#version 450\nvoid f();\nvoid main() { f(); }", {
    stage: "vertex",
  });
  expect(diagnostics.map(({ code }) => code)).toEqual(["missing-body"]);
});

test("a sample mask with a variable index is as if declared with one word", () => {
  const shader = (declaration: string) =>
    compile(`#version 450\n${declaration}\nvoid main() { gl_SampleMask[gl_SampleID] = 1; }`, {
      stage: "fragment",
    });
  expect(shader("").ok).toBe(true);
  expect(shader("").spirv).toEqual(shader("out int gl_SampleMask[1];").spirv);
});
