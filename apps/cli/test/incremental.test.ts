import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sandbox } from "./sandbox.js";

const shader = (value) => `#version 450
#extension GL_GOOGLE_include_directive : require
#include "k.h"
layout(location = 0) out vec4 c;
void main() { c = vec4(K, ${value}, P, 1); }`;
const header = (value) => `#define K ${value}`;
const manifest = (values) =>
  JSON.stringify({
    includeFolders: ["one", "two"],
    shaders: [{ files: "src", permutations: { P: values } }],
  });

const START = {
  "xshade.json": manifest([1]),
  "src/fixed.frag": shader(0),
  "src/a.frag": shader(1),
  "two/k.h": header(1),
};
const build = (box, ...args) => box.xshade("build", "--out-dir", "out", ...args);
const summary = async (box, ...args) => (await build(box, ...args)).stdout.replace(/ in .*\n/, "");

test("compiles only what changed, and rewrites no output that is the same", async () => {
  const box = sandbox(START);
  const inode = () => statSync("out/src/a.frag.P-1.spv").ino;
  expect(await summary(box)).toBe("2 shaders built");
  const first = inode();
  box.write("two/k.h", header(1));
  expect(await summary(box)).toBe("0 shaders built, 2 up to date");
  box.write("src/a.frag", `${shader(1)} // A comment.`);
  expect([await summary(box), inode()]).toEqual(["1 shader built, 1 up to date", first]);
  expect(await summary(box, "--force")).toBe("2 shaders built");
  expect(await summary(box, "-DUNUSED")).toBe("2 shaders built");
});

test("sees an edit that keeps the size and the time of modification", async () => {
  const box = sandbox(START);
  utimesSync("two/k.h", 1000, 1000);
  await new Promise((resolve) => setTimeout(resolve, 80));
  await build(box);
  box.write("two/k.h", header(2));
  utimesSync("two/k.h", 1000, 1000);
  expect(await summary(box)).toBe("2 shaders built");
});

test("a build of some files leaves the outputs of others, until their sources go", async () => {
  const box = sandbox({ "a.frag": shader(1), "b.frag": shader(2), "k.h": header(1) });
  for (const name of ["a.frag", "b.frag"]) await build(box, name, "-DP=1");
  expect(box.list("out")).toEqual(["a.frag.spv", "b.frag.spv"]);
  rmSync("a.frag");
  expect([await summary(box, "b.frag", "-DP=1"), box.list("out")]).toEqual([
    "0 shaders built, 1 up to date, 1 removed",
    ["b.frag.spv"],
  ]);
});

const SHADERS = ["src/a.frag", "src/b.frag", "src/deep/c.frag"];
const HEADERS = ["src/k.h", "src/deep/k.h", "one/k.h"];
const digit = fc.integer({ min: 1, max: 4 });
const pathIn = (paths) => fc.constantFrom(...paths);

const change = fc.oneof(
  fc.tuple(pathIn(SHADERS), digit).map(([path, n]) => ["write", path, shader(n)]),
  fc.tuple(pathIn([...HEADERS, "two/k.h"]), digit).map(([path, n]) => ["write", path, header(n)]),
  fc
    .uniqueArray(digit, { minLength: 1, maxLength: 2 })
    .map((values) => ["write", "xshade.json", manifest(values)]),
  pathIn([...SHADERS, ...HEADERS, "out/src/fixed.frag.P-1.spv"]).map((path) => ["remove", path]),
  fc.tuple(pathIn(SHADERS), pathIn(SHADERS)).map((paths) => ["rename", ...paths]),
  fc.tuple(pathIn(HEADERS), pathIn(HEADERS)).map((paths) => ["rename", ...paths]),
  fc.constant(["damage output"]),
  fc.nat().map((at) => ["damage cache", at]),
);

function apply(box, [kind, first, second]) {
  if (kind === "write") box.write(first, second);
  if (kind === "remove") rmSync(first, { force: true });
  if (kind === "rename" && existsSync(first) && first !== second) {
    box.write(second, "");
    renameSync(first, second);
  }
  if (kind === "damage output")
    box.write(`out/${box.list("out").find((name) => name.endsWith(".spv"))}`, "junk");
  if (kind !== "damage cache") return;
  const folder = join(box.cacheFolder, "xshade");
  for (const name of readdirSync(folder)) {
    const bytes = readFileSync(join(folder, name));
    bytes[first % bytes.length] ^= 1;
    writeFileSync(join(folder, name), bytes);
  }
}

function contents(box) {
  const files = box.list("out").filter((name) => statSync(`out/${name}`).isFile());
  return Object.fromEntries(
    files.map((name) => [name, box.bytes(`out/${name}`).toString("latin1")]),
  );
}

test("after random changes, a build gives what a clean one gives", async () => {
  const box = sandbox(START);
  await build(box);
  const round = async (changes) => {
    for (const each of changes) apply(box, each);
    const incremental = [(await build(box)).status, contents(box)];
    renameSync("out", "kept");
    const { status } = await build(box, "--force", "--cache-dir", "unused");
    expect(incremental).toEqual([status, contents(box)]);
    rmSync("out", { recursive: true });
    renameSync("kept", "out");
  };
  // The rounds build on each other, so a failure cannot be shrunk.
  await fc.assert(fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 3 }), round), {
    seed: 1,
    numRuns: 120,
    endOnFailure: true,
  });
});
