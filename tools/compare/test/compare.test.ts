import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { compareFolder } from "../src/compare.js";
import { commandCompiler, MissingCompiler } from "../src/compilers.js";
import { judge } from "../src/verdict.js";

const folder = mkdtempSync(join(tmpdir(), "compare-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

const [SHADER, FLOAT64] = [1, 10];
const refused = (error) => ({ spirv: null, error });
const module = (generator, capabilities, bound = 1) => ({
  spirv: Uint32Array.from([
    0x07230203,
    0x10000,
    generator,
    bound,
    0,
    ...capabilities.flatMap((c) => [0x20011, c]),
  ]),
});

test("the generator word does not count", () => {
  expect(judge(module(0x8000b, [SHADER]), module(0, [SHADER])).kind).toBe("identical");
});

test("a difference is shown as the first instruction of each that differs", () => {
  expect(judge(module(8, [SHADER, FLOAT64]), module(0, [SHADER]))).toEqual({
    kind: "different",
    details: ["glslang: OpCapability Float64", "xshade:  (the end)"],
  });
});

test("a difference outside the instructions is shown as a word", () => {
  expect(judge(module(8, [SHADER], 5), module(0, [SHADER], 6)).details).toEqual([
    "word 3 is 5 for glslang and 6 for xshade",
  ]);
});

test("a folder gets a line for each shader, and totals", async () => {
  mkdirSync(join(folder, "deep"));
  for (const name of ["a.vert", "deep/b.frag", "c.comp", "notes.txt"])
    writeFileSync(join(folder, name), "");
  const glslang = async (file) =>
    basename(file) === "c.comp" ? refused("ERROR: no") : module(8, [SHADER]);
  const lines = [];
  expect(
    await compareFolder(
      folder,
      glslang,
      async () => module(0, [SHADER]),
      (line) => lines.push(line),
    ),
  ).toBe(true);
  expect(lines).toEqual([
    "a.vert: identical",
    "c.comp: only xshade compiles",
    "    glslang: ERROR: no",
    `${join("deep", "b.frag")}: identical`,
    "shaders: 3, identical: 2, only xshade compiles: 1",
  ]);
  expect(
    await compareFolder(
      folder,
      glslang,
      async () => refused("ERROR: no"),
      () => {},
    ),
  ).toBe(false);
});

test("a command's module, first error and absence are told apart", async () => {
  const script = (code) => commandCompiler([process.execPath, "-e", code, "--"])("a.vert");
  expect(await script("fs.writeFileSync(process.argv.at(-1), new Uint32Array([7, 9]))")).toEqual({
    spirv: Uint32Array.of(7, 9),
  });
  expect(await script("console.log('a.vert\\nERROR: a.vert:1: bad'); process.exit(2)")).toEqual(
    refused("ERROR: a.vert:1: bad"),
  );
  expect(await script("")).toEqual(refused("it wrote no module"));
  await expect(commandCompiler([join(folder, "absent")])("a.vert")).rejects.toThrow(
    MissingCompiler,
  );
});
