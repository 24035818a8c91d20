import { execFileSync, spawn as spawnAsync } from "node:child_process";
import { cpSync, utimesSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { BAD, binPath, GOOD, INCLUDING, isInstalled, sandbox } from "./sandbox.js";

const TREE = {
  "s/a.frag": GOOD,
  "s/bad.frag": BAD,
  "s/deep/b.vert": INCLUDING,
  "s/deep/lib/a.h": "",
};

test("builds a tree, skips headers, and goes on past a bad shader", async () => {
  const { xshade, list } = sandbox(TREE);
  const { status, stdout, stderr } = await xshade("build", "s/**/*", "--out-dir", "out");
  expect([status, list("out")]).toEqual([2, ["a.frag.spv", "deep", "deep/b.vert.spv"]]);
  expect(stdout).toMatch(/^2 shaders built, 1 failed in /);
  expect(stderr).toMatch(/^ERROR: s\/bad\.frag:3: /);
});

test("reports a file that is neither a shader nor included by one", async () => {
  const { xshade } = sandbox({ ...TREE, "s/bad.frag": GOOD, "s/lost.glsl": "" });
  const { status, stderr } = await xshade("build", "s", "--out-dir", "out");
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/^WARNING: .* it: 's\/lost\.glsl'\n$/),
  ]);
});

test.each([
  [["game (x86)"], ["a.frag.spv", "b.frag.spv"]],
  [["game (x86)/*.frag", "!game (x86)/b.frag"], ["a.frag.spv"]],
  [["[old]/a.frag", "[old]/b.frag", "![old]/a*"], ["b.frag.spv"]],
])("%j builds %j", async (patterns, outputs) => {
  const names = ["game (x86)", "[old]"].flatMap((folder) => [
    `${folder}/a.frag`,
    `${folder}/b.frag`,
  ]);
  const { xshade, list } = sandbox(Object.fromEntries(names.map((name) => [name, GOOD])));
  expect([(await xshade("build", ...patterns, "--out-dir", "out")).status, list("out")]).toEqual([
    0,
    outputs,
  ]);
});

test.each([
  [["s/a.frag", "s/typo.frag", "--out-dir", "out"], "cannot read 's/typo.frag'"],
  [["s/a.frag/x/*", "--out-dir", "out"], "no shader matches"],
  [["s/a.frag", "--out-dir", "s/bad.frag"], "cannot make 's/bad.frag'"],
  [["s/deep/lib/a.h", "--out-dir", "out"], "the stage is unknown"],
  [[], "build needs a pattern"],
  [["-jx"], "-j needs a number, not 'x'"],
  [["--force=1"], "unknown option '--force=1'"],
])("%j has status 1", async (args, message) => {
  const { status, stderr } = await sandbox(TREE).xshade("build", ...args);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});

test("threads give the same modules and the same log", () => {
  const many = Object.fromEntries(
    Array.from({ length: 200 }, (_, i) => [
      `s/${i}.frag`,
      i % 50 ? GOOD.replace("1", `${i}`) : BAD,
    ]),
  );
  const { spawn, bytes, list } = sandbox(many);
  const [alone, threaded] = ["1", "3"].map((jobs) =>
    spawn(["build", "s/*", "--out-dir", jobs, "-j", jobs]).stderr.toString(),
  );
  expect(threaded).toBe(alone);
  expect(list("3").map((name) => bytes(`3/${name}`))).toEqual(
    list("1").map((name) => bytes(`1/${name}`)),
  );
  expect(list("3")).toHaveLength(196);
});

test("--watch rebuilds just the shaders that include a changed file", async () => {
  const { write, folder } = sandbox({ ...TREE, "s/bad.frag": GOOD });
  const child = spawnAsync(
    process.execPath,
    [binPath("xshade"), "build", "s/**/*", "--out-dir", "s/out", "--watch"],
    { cwd: folder },
  );
  onTestFinished(() => void child.kill());
  let log = "";
  child.stdout.on("data", (chunk) => (log += chunk));
  await vi.waitFor(() => expect(log).toContain("3 shaders built"), 30_000);
  write("s/deep/lib/a.h", "float changed;");
  await vi.waitFor(() => expect(log).toContain("1 shader built"), 30_000);
});

test.skipIf(!isInstalled("cmake") || !isInstalled("ninja"))(
  "CMake and Ninja rebuild what includes a touched file",
  () => {
    const { folder } = sandbox();
    cpSync(new URL("../../../examples", import.meta.url), folder, { recursive: true });
    const cmake = (...args) => execFileSync("cmake", args, { encoding: "utf8" });
    const rebuilt = () =>
      Array.from(cmake("--build", "out").matchAll(/Generating (\S+)/g), (match) => match[1]).sort();
    cmake("-S", ".", "-B", "out", "-G", "Ninja", `-DXSHADE=${binPath("xshade")}`);
    expect(rebuilt()).toEqual(["histogram.comp.spv", "lighting.frag.spv", "triangle.vert.spv"]);
    expect(rebuilt()).toEqual([]);
    const later = Date.now() / 1000 + 5;
    utimesSync("include/color.glsl", later, later);
    expect(rebuilt()).toEqual(["lighting.frag.spv"]);
  },
);

const PAIR = {
  "s/x.vert":
    "attribute vec4 p; varying vec4 a, b; void main() { a = p; b = -p; gl_Position = p; }",
  "s/x.frag": "precision highp float; varying vec4 b; void main() { gl_FragColor = b; }",
};
const WEBGL_BUILD = ["--webgl", "--wgsl", "--out-dir", "out"];

test("links the stages of one name, and again when the other one changes", async () => {
  const { xshade, text, write } = sandbox(PAIR);
  const places = () =>
    ["vert", "frag"].map((stage) => /\((\d)\) b:/.exec(text(`out/x.${stage}.wgsl`))[1]);
  expect((await xshade("build", "s", ...WEBGL_BUILD)).stderr).toBe("");
  expect(places()).toEqual(["0", "0"]);
  write("s/x.frag", PAIR["s/x.frag"].replace("b;", "a, b;").replace("= b", "= a + b"));
  await xshade("build", "s", ...WEBGL_BUILD);
  expect(places()).toEqual(["1", "1"]);
});

test("says when a WebGL stage is numbered alone, and why", async () => {
  const { xshade, write } = sandbox({
    ...PAIR,
    "s/x.vert": "void main() { gl_Position = vec4(1); }",
  });
  expect((await xshade("build", "s/x.frag", ...WEBGL_BUILD)).stderr).toContain("has no partner");
  expect((await xshade("build", "s", ...WEBGL_BUILD)).stderr).toContain("does not link");
  write("xshade.json", '{ "warningsAsErrors": true }');
  expect((await xshade("build", "s", ...WEBGL_BUILD)).status).toBe(2);
});

test("WGSL stages are linked in each permutation that has both, and the rest get a warning", async () => {
  const { xshade, text } = sandbox({
    "s.hlsl": `struct V { float4 p : SV_Position; float4 a : AA; float4 b : BB; };
      V VS() { return (V)1; }
      float4 PS(float4 b : BB) : SV_Target { return b; }`,
    "s.cfg": "s.hlsl -T vs -E VS -D A={0,1} -D B=1\ns.hlsl -T ps -E PS -D B=1 -D A={0,1,2}",
  });
  const { stderr } = await xshade("build", "s.cfg", "--out-dir", "out", "--wgsl");
  expect(stderr.match(/^In .*|no partner/gm)).toEqual([
    expect.stringContaining("A=2"),
    "no partner",
  ]);
  const locations = JSON.parse(text("out/index.json"))
    .shaders.filter(({ defines }) => String(defines.A) !== "2")
    .map(({ module }) => /@location\((\d)\).*BB/.exec(text(`out/${module}`))[1]);
  expect([locations.length, new Set(locations).size]).toEqual([4, 1]);
});

test.each(["-j1 --out-dir out", "--jobs=1 --out-dir=out --target-env=vulkan1.0"])(
  "a value may be attached to its flag: %s",
  async (flags) => {
    const { xshade, list } = sandbox({ "a.frag": GOOD });
    const { status } = await xshade("build", "a.frag", ...flags.split(" "));
    expect([status, list("out")]).toEqual([0, ["a.frag.spv"]]);
  },
);
