import { existsSync } from "node:fs";
import { reflect } from "@x/spirv";
import { describe, expect, test } from "vitest";
import { sandbox } from "./sandbox.js";

const LIT = `#include "common.hlsli"
Texture2D map : register(t1);
float4 VSMain() : SV_Position { return GAIN; }
float4 PSMain() : SV_Target {
#if SHADOWS
  return map.Load(0);
#else
  return GAIN;
#endif
}`;
const SKY = "#version 450\nlayout(location = 0) out vec4 c;\nvoid main() { c = vec4(GAIN); }";
const SOURCES = { "src/lit.hlsl": LIT, "src/sky.frag": SKY, "lib/common.hlsli": "" };

const LIT_ENTRY = {
  files: "src/lit.hlsl",
  entryPoints: { VSMain: "vs_6_6", PSMain: "ps_6_6" },
  permutations: { SHADOWS: [0, 1] },
};

function project(config, files = {}) {
  const whole = { outDir: "out", includeFolders: ["lib"], defines: { GAIN: 2 }, ...config };
  const box = sandbox({ ...SOURCES, ...files, "xshade.json": JSON.stringify(whole, null, 1) });
  const index = () => JSON.parse(box.text("out/index.json")).shaders;
  const reflected = (name) => reflect(new Uint32Array(new Uint8Array(box.bytes(name)).buffer))!;
  return { ...box, index, reflected };
}

test("builds entry points and permutations of both languages, with an index", async () => {
  const { xshade, index, text, reflected } = project({
    dxcFlags: ["-fvk-t-shift", "100", "all"],
    shaders: [LIT_ENTRY, { files: "src/*.frag", flags: ["--target-env", "vulkan1.2"] }],
  });
  expect(await xshade("build")).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringMatching(/^5 shaders built/),
  });
  expect(
    index().map(({ stage, entryPoint, defines }) => `${stage} ${entryPoint} ${defines.SHADOWS}`),
  ).toEqual([
    "vertex VSMain 0",
    "vertex VSMain 1",
    "fragment PSMain 0",
    "fragment PSMain 1",
    "fragment main undefined",
  ]);
  const { source, module, reflection } = index()[3];
  expect([source, module]).toEqual(["src/lit.hlsl", "src/lit.hlsl.PSMain.SHADOWS-1.spv"]);
  expect(reflected(`out/${module}`).resources).toMatchObject([{ name: "map", binding: 101 }]);
  expect(JSON.parse(text(`out/${reflection}`)).resources).toMatchObject([{ binding: 101 }]);
  expect(text(`out/${module}.d`)).toBe(
    `out/${module}: src/lit.hlsl lib/common.hlsli xshade.json\n`,
  );
  expect(text("out/src/sky.frag.spv").charCodeAt(5)).toBe(5);
});

test("a mistake that permutations share is shown once, and they leave the index", async () => {
  const { xshade, index, write } = project({ shaders: [LIT_ENTRY] });
  await xshade("build");
  write("src/lit.hlsl", LIT.replace("map.Load(0)", "missing"));
  for (const built of ["2 shaders built, 2 failed", "0 shaders built, 2 failed, 2 up to date"]) {
    const { status, stderr, stdout } = await xshade("build");
    expect([status, stdout]).toEqual([2, expect.stringContaining(built)]);
    expect(stderr).toMatch(
      /^In src\/lit\.hlsl \(VSMain, SHADOWS=1\), and 1 other variant:\nERROR: src\/lit\.hlsl:6: /,
    );
    expect(index()).toHaveLength(2);
  }
});

test.each([
  [
    { shaders: [{ files: "src/sky.frag" }, { files: "src/*.frag" }] },
    "would both be written to 'out/src/sky.frag.spv'",
  ],
  [
    { shaders: [{ files: "src/typo.frag" }] },
    "xshade.json, shaders[0]: cannot read 'src/typo.frag'",
  ],
  [{ shaders: [{ ...LIT_ENTRY, dxcFlags: ["-Fo", "x"] }] }, "names its outputs itself"],
  [
    { shaders: [{ file: "a" }] },
    /xshade\.json:11:12: shaders\[0\]\.file is unknown; did you mean 'files'\?/,
  ],
])("%j is refused", async (config, message) => {
  const { status, stderr } = await project(config).xshade("build");
  expect([status, existsSync("out")]).toEqual([1, false]);
  expect(stderr).toMatch(message);
});

test.each([
  [{ files: "src/*.comp" }, "no shader matches src/*.comp", 4],
  [{ files: ["src/typo.frag", "src/sky.frag"] }, "cannot read 'src/typo.frag'", 5],
  [{ shaderMake: "typo.cfg" }, "cannot read 'typo.cfg'", 4],
])("the entry %j is an error that leaves the others built", async (entry, message, count) => {
  const { xshade, index } = project({ shaders: [entry, LIT_ENTRY] });
  for (const summary of [`${count} shaders built`, `${count} up to date`]) {
    expect(await xshade("build")).toEqual({
      status: 1,
      stderr: expect.stringContaining(`ERROR: xshade.json, shaders[0]: ${message}`),
      stdout: expect.stringContaining(summary),
    });
    expect(index()).toHaveLength(count);
  }
});

test("someone else's index.json stays", async () => {
  const { xshade, text } = project({ shaders: [LIT_ENTRY] }, { "out/index.json": '{ "mine": 1 }' });
  expect([(await xshade("build")).status, text("out/index.json")]).toEqual([1, '{ "mine": 1 }']);
});

test("the plain command and a build of patterns read the project file too, and flags win", async () => {
  const { xshade, bytes } = project({ target: "vulkan1.1" });
  const gain = (name, value) => bytes(name).includes(Buffer.from(Float32Array.of(value).buffer));
  await xshade("-V", "src/sky.frag", "-o", "a.spv");
  await xshade("-V", "src/sky.frag", "-o", "b.spv", "-DGAIN=7", "--target-env", "vulkan1.0");
  await xshade("build", "src/sky.frag", "--out-dir", "c");
  expect([gain("a.spv", 2), bytes("a.spv")[5], gain("b.spv", 7), bytes("b.spv")[5]]).toEqual([
    true,
    3,
    true,
    0,
  ]);
  expect(bytes("c/sky.frag.spv")).toEqual(bytes("a.spv"));
  expect((await xshade("-V", "src/sky.frag", "--no-project")).status).toBe(2);
});

test("a build of patterns takes the project file's flags", async () => {
  const { xshade, bytes } = project({ flags: ["--target-env", "vulkan1.2"] });
  await xshade("build", "src/sky.frag", "--out-dir", "out");
  expect(bytes("out/sky.frag.spv")[5]).toBe(5);
});

describe("ShaderMake's files", () => {
  const CONFIG = `// Passes
    lit.hlsl -T ps -E PSMain -D SHADOWS={0,1}
    #ifdef __spirv__
    lit.hlsl -T vs -E VSMain -s _Flat -o "sub folder" -O0
    #else
    lit.hlsl -T nonsense
    #endif
    #if 0
    gone.hlsl -T cs
    #endif`.replaceAll("\n", "\r\n");

  test("build from the command line", async () => {
    const { xshade, index, reflected } = project({}, { "src/shaders.cfg": CONFIG });
    const flags = "--out-dir out -Ilib -DGAIN=1 --tRegShift 200".split(" ");
    expect(await xshade("build", "src/shaders.cfg", ...flags)).toMatchObject({
      status: 0,
      stderr: "",
    });
    expect(index().map(({ module }) => module)).toEqual([
      "lit_PSMain.SHADOWS-0.spv",
      "lit_PSMain.SHADOWS-1.spv",
      "sub folder/lit_Flat_VSMain.spv",
    ]);
    expect(reflected("out/lit_PSMain.SHADOWS-1.spv").resources[0].binding).toBe(201);
  });

  test("build from a project file", async () => {
    const { xshade, index } = project(
      { shaders: [{ shaderMake: "src/shaders.cfg" }] },
      { "src/shaders.cfg": CONFIG },
    );
    expect([(await xshade("build")).status, index()[0].source]).toEqual([0, "src/lit.hlsl"]);
  });

  test.each([
    ["\nlit.hlsl -E main", "a.cfg:2: a line needs one file, and -T"],
    ["lit.hlsl -T ps --fast", "a.cfg:1: unknown option '--fast'"],
    ["#endif", "a.cfg:1: '#endif' cannot stand here"],
    ["lit.hlsl -T ps -o ../..", "is outside 'out'"],
  ])("%j is refused", async (text, message) => {
    const { status, stderr } = await project({}, { "a.cfg": text }).xshade(
      "build",
      "a.cfg",
      "--out-dir",
      "out",
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  });
});

test("a permutation's messages in JSON do not depend on those built beside it", async () => {
  const files = {
    "a.hlsl": '#if !A\n#include "first.h"\n#endif\n#include "second.h"\nvoid main() {}',
    "first.h": "void first() {}",
    "second.h": "#if A\nstatic int i = missing;\n#endif",
  };
  const { xshade, write } = sandbox(files);
  const logOf = async (values) => {
    write("a.cfg", `a.hlsl -T ps -D A={${values}}`);
    const args = "build a.cfg --out-dir out --force --diagnostics json".split(" ");
    return JSON.parse((await xshade(...args)).stderr);
  };
  const alone = await logOf("1");
  expect(alone).toMatchObject([{ anchor: { name: "./second.h", line: 2 } }]);
  expect(await logOf("0,1")).toEqual(alone);
});
