import { expect, test } from "vitest";
import { sandbox } from "./sandbox.js";

/** The least that is read of three.js: a chunk, and the table that names it. */
const three = (chunk) =>
  `var common = ${JSON.stringify(chunk)};\nconst ShaderChunk = {\n\tcommon: common\n};\n`;
const MODULE = "node_modules/three/build/three.module.js";
const FILES = {
  [MODULE]: three("const float half_pi = 1.57;"),
  "src/a.frag": "#include <common>\nvoid main() { gl_FragColor = vec4(half_pi * GAIN); }",
  "toys/a.glsl": "void mainImage(out vec4 c, vec2 p) { c = vec4(iTime); }",
};

test("--environment three checks with the installed chunks, and follows an upgrade", async () => {
  const { xshade, write, list } = sandbox(FILES);
  const before = list();
  expect((await xshade("--environment", "three", "src/a.frag")).status).toBe(0);
  expect(list()).toEqual(before);
  write(MODULE, three("const float pi = 3.14;"));
  const { status, stdout } = await xshade("--environment", "three", "src/a.frag");
  expect([status, stdout]).toEqual([2, expect.stringContaining("0:2: 'half_pi'")]);
});

test("a module or a tree needs the macros of run time", async () => {
  const { xshade } = sandbox(FILES);
  const statusOf = async (...flags) =>
    (await xshade("--environment", "three", "src/a.frag", ...flags)).status;
  expect([await statusOf("-V"), await statusOf("-i"), await statusOf("-V", "-DGAIN=2.0")]).toEqual([
    2, 1, 0,
  ]);
});

test("a build takes the environment from the project file", async () => {
  const shaders = [{ files: "toys", environment: "shadertoy", format: "wgsl" }];
  const { xshade, text } = sandbox({
    ...FILES,
    "xshade.json": JSON.stringify({ outDir: "out", shaders }),
  });
  expect((await xshade("build")).status).toBe(0);
  const { layout } = JSON.parse(text("out/toys/a.glsl.wgsl.json"));
  expect(layout.blocks[0].uniforms[1]).toMatchObject({ name: "iTime", offset: 12 });
});
