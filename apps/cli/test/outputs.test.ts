import { chmodSync, closeSync, existsSync, openSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { GOOD, INCLUDING, sandbox } from "./sandbox.js";

const FILES = { "a.frag": GOOD, "b.vert": INCLUDING, "lib/a.h": "// kept", "other/a.frag": GOOD };

test.each([
  ["xshade", "-V a.frag -o ./a.frag", "is an input"],
  ["xshade", "-V a.frag -o link", "is an input"],
  ["xshade", "-V b.vert -o lib/a.h", "is an input"],
  ["xshade", "-V a.frag --emit-ir a.frag", "is an input"],
  ["xshade", "-V a.frag -o x --depfile ./x", "two outputs"],
  ["glslc", "-E a.frag -o a.frag", "is an input"],
  ["glslc", "-c a.frag other/a.frag", "two outputs"],
])("%s %s changes nothing", async (command, args, message) => {
  const box = sandbox(FILES);
  symlinkSync("a.frag", "link");
  const before = box.list();
  const { status, stderr } = await box[command](...args.split(" "));
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect([box.list(), ...Object.keys(FILES).map(box.text)]).toEqual([
    before,
    ...Object.values(FILES),
  ]);
});

test("a replaced file keeps its mode", async () => {
  const { xshade, bytes } = sandbox({ ...FILES, "a.spv": "old" });
  chmodSync("a.spv", 0o640);
  await xshade("-V", "a.frag", "-o", "a.spv");
  expect([statSync("a.spv").mode & 0o777, bytes("a.spv").readUInt32LE(0)]).toEqual([
    0o640, 0x07230203,
  ]);
});

test.skipIf(!existsSync("/dev/full"))("a full standard output gives one line", () => {
  const full = openSync("/dev/full", "w");
  const { status, stderr } = sandbox(FILES).spawn(["-E", "a.frag"], {
    stdio: ["ignore", full, "pipe"],
  });
  closeSync(full);
  expect([status, String(stderr)]).toEqual([1, "xshade: Error: cannot print: the disk is full\n"]);
});
