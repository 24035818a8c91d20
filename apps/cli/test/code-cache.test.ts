import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { GOOD, sandbox } from "./sandbox.js";

/** A copy of the built command, whose caches a test may spoil. */
function installed() {
  const box = sandbox({ "a.frag": GOOD });
  for (const part of ["bin", "dist"])
    cpSync(new URL(`../${part}`, import.meta.url), part, { recursive: true });
  const caches = () =>
    readdirSync("dist")
      .filter((name) => name.endsWith(".cache"))
      .map((name) => `dist/${name}`);
  const compile = () =>
    spawnSync(process.execPath, ["bin/xshade.cjs", "-V", "a.frag", "-o", "/dev/stdout"]).stdout;
  return { ...box, caches, compile };
}

test("a damaged cache changes nothing", () => {
  const { caches, compile, write } = installed();
  const expected = compile();
  expect([expected.readUInt32LE(0), caches().length > 0]).toEqual([0x07230203, true]);
  for (const path of caches()) write(path, readFileSync(path).fill(0xff, 1000, 2000));
  expect(compile()).toEqual(expected);
});

test("a missing cache is written after a compile", () => {
  const { caches, compile } = installed();
  for (const path of caches()) rmSync(path);
  compile();
  expect(caches().map((path) => path.split(".")[0])).toEqual(["dist/glsl", "dist/start"]);
});

test("the caches that the build made are accepted, and so not replaced", () => {
  const { caches, compile } = installed();
  const built = caches();
  const files = () => built.map((path) => statSync(path).ino);
  const before = files();
  compile();
  expect(files()).toEqual(before);
});
