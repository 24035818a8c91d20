import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { GOOD, sandbox } from "./sandbox.js";

const PIXEL = "float4 main() : SV_Target { return 1; }";

function twoManifests() {
  const box = sandbox({
    "a.hlsl": PIXEL,
    "a.cfg": "a.hlsl -T ps",
    "my $ lib/b.hlsl": PIXEL,
    "my $ lib/b.cfg": "b.hlsl -T ps",
  });
  const build = (manifest) => box.xshade("build", manifest, "--out-dir", "out");
  const indexed = () => JSON.parse(box.text("out/index.json")).shaders.map(({ module }) => module);
  const modules = () => box.list("out").filter((name) => name.endsWith(".spv"));
  return { ...box, build, both: () => [indexed(), modules()] };
}

test("manifests that build into one folder keep each other's modules", async () => {
  const { build, both, xshade } = twoManifests();
  const expected = [
    ["a.spv", "b.spv"],
    ["a.spv", "b.spv"],
  ];
  for (const manifest of ["a.cfg", "my $ lib/b.cfg", "a.cfg"]) await build(manifest);
  expect(both()).toEqual(expected);
  process.chdir("my $ lib");
  await xshade("build", "b.cfg", "--out-dir", "../out");
  process.chdir("..");
  await build("a.cfg");
  expect(both()).toEqual(expected);
});

test("a shader may move to another manifest, but another may not take its output", async () => {
  const { build, both, write } = twoManifests();
  write("c.hlsl", PIXEL);
  write("a.cfg", "a.hlsl -T ps\nc.hlsl -T ps");
  await build("a.cfg");
  write("a.cfg", "a.hlsl -T ps");
  write("c.cfg", "c.hlsl -T ps");
  for (const manifest of ["c.cfg", "a.cfg"]) await build(manifest);
  expect(both()).toEqual([
    ["a.spv", "c.spv"],
    ["a.spv", "c.spv"],
  ]);
  write("more/a.hlsl", PIXEL);
  write("more/a.cfg", "a.hlsl -T ps");
  expect((await build("more/a.cfg")).stderr).toContain("which 'a.cfg' makes of another shader");
});

test("the modules of a manifest that is gone are removed", async () => {
  const { build, both } = twoManifests();
  await build("a.cfg");
  rmSync("a.cfg");
  await build("my $ lib/b.cfg");
  expect(both()).toEqual([["b.spv"], ["b.spv"]]);
});

test("a manifest that lists nothing says so, and removes nothing", async () => {
  const { build, both, write } = twoManifests();
  await build("a.cfg");
  write("a.cfg", "#ifdef SPIRV\na.hlsl -T ps\n#endif\n");
  const { status, stderr } = await build("a.cfg");
  expect([status, both()]).toEqual([1, [["a.spv"], ["a.spv"]]]);
  expect(stderr).toContain("'a.cfg' lists no shader");
});

test.each(['\uFEFF{"mine":1}', '{"mine":1} // why', "[1]", "my notes"])(
  "the index %j is someone else's",
  async (index) => {
    const { build, write, text } = twoManifests();
    write("out/index.json", index);
    expect((await build("a.cfg")).stderr).toContain("is not xshade's");
    expect(text("out/index.json")).toBe(index);
  },
);

test("hex words replace hex words, but not a shader's include", async () => {
  const { xshade, write, text } = sandbox({
    "a.frag": GOOD,
    "z.frag": GOOD,
    "z.frag.inc": "#define V 1\n",
  });
  const build = () => xshade("build", "*.frag", "--out-dir", ".", "-x");
  expect((await build()).stderr).toContain("'z.frag.inc' is not xshade's");
  const first = text("a.frag.inc");
  write("a.frag", GOOD.replace("vec4(1)", "vec4(2)"));
  await build();
  expect([text("z.frag.inc"), text("a.frag.inc") === first]).toEqual(["#define V 1\n", false]);
  write("a.frag.inc", "#define V 2\n");
  rmSync("a.frag");
  await build();
  expect(text("a.frag.inc")).toBe("#define V 2\n");
});
