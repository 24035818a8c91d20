import { rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BAD, GOOD, sandbox } from "./sandbox.js";

const OTHER = GOOD.replace("vec4(1)", "vec4(2)");
const MINE = "// Mine.\nfn main_body() {}\n";

/** `a.frag` is built by a pattern or by a project file, beside a shader that stays. */
function tree(format, isListed) {
  const config = { format, ...(isListed && { shaders: [{ files: "*.frag" }] }) };
  const box = sandbox({ "a.frag": GOOD, "b.frag": GOOD, "xshade.json": JSON.stringify(config) });
  const build = (...flags) =>
    box.xshade("build", ...(isListed ? [] : ["*.frag"]), "--out-dir", "out", ...flags);
  const forget = () => {
    rmSync(`${box.cacheFolder}/xshade`, { recursive: true });
    rmSync("out/index.json", { force: true });
  };
  return { ...box, build, forget };
}

test.each([
  ["wgsl", "out/a.frag.wgsl", false],
  ["hex", "out/a.frag.inc", false],
  ["wgsl", "out/a.frag.wgsl", true],
  ["wgsl", "out/a.frag.wgsl.json", true],
  ["spirv", "out/a.frag.spv.json", true],
])(
  "as %s, someone else's %s stays, and the rest is built (listed: %s)",
  async (format, path, isListed) => {
    const { build, write, text } = tree(format, isListed);
    write(path, MINE);
    expect(await build("--force")).toEqual({
      status: 1,
      stdout: expect.stringContaining("1 shader built, 1 failed"),
      stderr: expect.stringContaining(`'${path}' is not xshade's`),
    });
    expect(text(path)).toBe(MINE);
  },
);

test.each(["out/a.frag.spv", "out/a.frag.spv.d"])(
  "another compiler's %s is replaced",
  async (path) => {
    const { build, forget, write, bytes } = tree("spirv", true);
    await build();
    const expected = bytes(path);
    write(path, MINE);
    forget();
    expect([(await build()).status, bytes(path)]).toEqual([0, expected]);
  },
);

describe.each([
  ["wgsl", "out/a.frag.wgsl", false],
  ["hex", "out/a.frag.inc", false],
  ["spirv", "out/a.frag.spv", false],
  ["wgsl", "out/a.frag.wgsl", true],
  ["wgsl", "out/a.frag.wgsl.json", true],
  ["spirv", "out/a.frag.spv.json", true],
  ["spirv", "out/a.frag.spv.d", true],
])("as %s, %s (listed: %s)", (format, path, isListed) => {
  test("stays when a shader that never compiled goes", async () => {
    const { build, write, text } = tree(format, isListed);
    write(path, MINE);
    write("a.frag", BAD);
    await build();
    rmSync("a.frag");
    expect([(await build()).status, text(path)]).toEqual([0, MINE]);
  });

  test.each([
    ["whole", (bytes) => bytes],
    ["empty", () => ""],
    ["zeroed", (bytes) => bytes.fill(0)],
    ["checked out with CRLF", (bytes) => Buffer.from(toCrlf(bytes), "latin1")],
  ])("is rebuilt with no cache and no index, when %s", async (_, damage) => {
    const { build, forget, write, bytes } = tree(format, isListed);
    write("a.frag", OTHER);
    await build();
    const expected = bytes(path);
    write("a.frag", GOOD.replace("void", "layout(location = 1) out vec4 more; void"));
    await build("-DOLD");
    write(path, damage(bytes(path)));
    forget();
    write("a.frag", OTHER);
    expect([(await build()).status, bytes(path)]).toEqual([0, expected]);
  });
});

const toCrlf = (bytes) => bytes.toString("latin1").replaceAll("\n", "\r\n");

test("WGSL that someone put in place of an output is neither replaced nor removed", async () => {
  const { build, write, text } = tree("wgsl", true);
  await build();
  write("out/a.frag.wgsl", MINE);
  rmSync("a.frag");
  await build();
  write("out/b.frag.wgsl", MINE);
  expect((await build()).status).toBe(1);
  expect([text("out/a.frag.wgsl"), text("out/b.frag.wgsl")]).toEqual([MINE, MINE]);
});

test("an output that lost only its first line, or its end, is rebuilt", async () => {
  const { build, forget, write, text } = tree("wgsl", false);
  await build();
  const whole = text("out/a.frag.wgsl");
  write("out/a.frag.wgsl", whole.replace(/.*\n/, ""));
  write("out/b.frag.wgsl", whole.slice(0, 9));
  forget();
  await build();
  expect([text("out/a.frag.wgsl"), text("out/b.frag.wgsl")]).toEqual([whole, whole]);
});

test("a damaged index cannot have other files removed", async () => {
  const { build, write, text } = tree("spirv", true);
  await build();
  write("out/notes.txt", MINE);
  write("out/index.json", text("out/index.json").replace('"a.frag.spv"', '"notes.txt"'));
  expect([(await build()).status, text("out/notes.txt")]).toEqual([0, MINE]);
});

test("the source map counts the first line of the WGSL", async () => {
  const { build, text, xshade } = tree("wgsl", true);
  await build();
  await xshade("--wgsl", "a.frag", "-o", "plain.wgsl", "--reflect-json", "plain.json");
  const mappingsOf = (path) => /"mappings": "(.*)"/.exec(text(path))[1];
  expect(text("out/a.frag.wgsl").replace(/^\/\/.*\n/, "")).toBe(text("plain.wgsl"));
  expect(mappingsOf("out/a.frag.wgsl.json")).toBe(`;${mappingsOf("plain.json")}`);
});
