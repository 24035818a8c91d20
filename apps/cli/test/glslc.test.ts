import { expect, test } from "vitest";
import { BAD, GOOD, sandbox } from "./sandbox.js";

const UNKNOWN_EXTENSION = (behavior) =>
  `#version 450\n#extension GL_X_unknown : ${behavior}\nvoid main() {}\n`;

test.each([
  [["d/a.frag"], ["a.spv"]],
  [
    ["-c", "d/a.frag", "-fshader-stage=fragment", "d/b.glsl"],
    ["a.frag.spv", "b.spv"],
  ],
  [["-S", "d/a.frag"], ["a.frag.spvasm"]],
  [
    ["-MD", "-c", "d/a.frag", "-o", "x.spv"],
    ["x.spv", "x.spv.d"],
  ],
])("%j writes %j", async (args, outputs) => {
  const { glslc, list } = sandbox({ "d/a.frag": GOOD, "d/b.glsl": GOOD });
  expect(await glslc(...args)).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(list().filter((name) => !name.startsWith("d"))).toEqual(outputs);
});

test("errors have glslc's frame and status", async () => {
  const { status, stderr } = await sandbox({ "a.frag": BAD }).glslc("a.frag");
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^a\.frag:3: error: .+\n1 error generated\.\n$/),
  ]);
});

test("build scripts can probe for an extension", async () => {
  const { stderr } = await sandbox({ "a.comp": UNKNOWN_EXTENSION("require") }).glslc(
    "-o",
    "-",
    "a.comp",
  );
  expect(stderr).toContain("extension not supported: GL_X_unknown");
});

test("-Werror refuses a shader with a warning, and writes nothing", async () => {
  const { glslc, list } = sandbox({ "a.frag": UNKNOWN_EXTENSION("warn") });
  expect([(await glslc("-Werror", "a.frag")).status, list()]).toEqual([1, ["a.frag"]]);
  expect((await glslc("a.frag")).stderr).toMatch(/^a\.frag:2: warning: /);
});

test("#pragma shader_stage gives the stage, where it is not skipped", async () => {
  const pragmas =
    "#ifdef V\n#pragma shader_stage(vertex)\n#else\n#pragma shader_stage(compute)\n#endif";
  const { glslc } = sandbox({ "a.glsl": `#version 450\n${pragmas}\nvoid main() {}` });
  expect((await glslc("-DV", "-S", "-o", "-", "a.glsl")).stdout).toContain("OpEntryPoint Vertex");
  expect((await glslc("-S", "-o", "-", "a.glsl")).stdout).toContain("OpEntryPoint GLCompute");
});

test("includes need no extension, and go into the rule", async () => {
  const { glslc, text } = sandbox({
    "a.frag": '#version 450\n#include "a.h"\n#include <b.h>\nvoid main() {}',
    "a.h": "",
    "lib/b.h": "",
  });
  await glslc("-MD", "-MF", "rule", "-MT", "all", "-Ilib", "a.frag");
  expect(text("rule")).toBe("all: a.frag a.h lib/b.h\n");
});

test("-x hlsl with -mfmt=c prints an initializer", async () => {
  const { glslc } = sandbox({ "a.frag": "float4 main() : SV_Target { return 1; }" });
  const { stdout } = await glslc(
    "-x",
    "hlsl",
    "--target-env=vulkan1.1",
    "-O",
    "-mfmt=c",
    "-o",
    "-",
    "a.frag",
  );
  expect(stdout).toMatch(/^\{0x07230203,0x00010300,[\dxa-f,\n]+\}\n$/);
});
