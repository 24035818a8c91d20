import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import {
  entryPointsOf,
  findProjectFile,
  parseProject,
  permutationsOf,
  settingsFor,
} from "../src/index.js";

const root = mkdtempSync(join(tmpdir(), "project (x86) "));
afterAll(() => rmSync(root, { recursive: true }));
const parse = (text) => parseProject(text, join(root, "xshade.json"));

test("is found from a folder below it", () => {
  mkdirSync(join(root, "a/b"), { recursive: true });
  writeFileSync(join(root, "xshade.json"), "");
  expect(findProjectFile(join(root, "a/b"))).toBe(join(root, "xshade.json"));
});

test("may have a byte-order mark, comments and trailing commas", () => {
  const text = '\uFEFF{\r\n// The API\r\n"target": "vulkan1.2", /* or later */\r\n}';
  for (const saved of [Buffer.from(text), Buffer.from(text, "utf16le")])
    expect(parse(saved).config).toEqual({ target: "vulkan1.2" });
});

test.each([
  ['{\n  "target" "x" }', "2:12: this is not JSON: colon expected"],
  ["[]", "1:1: the file must be a plain object, not an Array"],
  [
    '{\n  "defines": { "A": true } }',
    "2:21: defines.A must be a string or a number or null, not true",
  ],
  ['{ "shaders": [{}] }', "1:15: shaders[0] needs either 'files' or 'shaderMake'"],
  ['{ "shaders": [{ "files": "a", "profile": "xs_6_6" }] }', "which is no profile for SPIR-V"],
  ['{ "shaders": [{ "files": "a", "profile": "ps_6_6", "flags": [] }] }', "must be 'dxcFlags'"],
  ['{ "shaders": [{ "files": "a", "permutations": { "A": [] } }] }', "gives 'A' no value"],
])("%s is refused", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test("a file takes the project's settings and those of the first entry that names it", () => {
  const project = parse(
    JSON.stringify({
      defines: { A: 1, B: 1 },
      includeFolders: ["all"],
      optimize: "size",
      shaders: [
        {
          files: ["a/**/*.hlsl", "!a/b"],
          defines: { B: 2 },
          includeFolders: ["own"],
          profile: "cs_6_2",
        },
        { files: "a", stage: "vertex" },
      ],
    }),
  );
  expect(settingsFor(project, join(root, "a/new/x.hlsl"))).toMatchObject({
    options: { defines: { A: 1, B: 2 }, stage: "compute", hlslVersion: "2021", optimize: "size" },
    includeFolders: [join(root, "own"), join(root, "all")],
  });
  expect(settingsFor(project, join(root, "a/b/x.hlsl")).options.stage).toBe("vertex");
  expect(settingsFor(project, join(root, "x.hlsl")).options).toEqual({
    defines: { A: 1, B: 1 },
    optimize: "size",
  });
});

test("permutations are the union of products", () => {
  const permutations = [
    { A: [0, 1], B: [null, 2] },
    { B: [2], A: [1, 5] },
  ];
  expect(permutationsOf({ permutations }).map(({ A, B }) => `${A} ${B}`)).toEqual([
    "0 null",
    "0 2",
    "1 null",
    "1 2",
    "5 2",
  ]);
  expect(permutationsOf({})).toEqual([{}]);
});

test("an entry point has a profile or a stage", () => {
  expect(entryPointsOf({ entryPoints: { V: "vertex", P: "ps_6_0" } }, {})).toMatchObject([
    { entryPoint: "V", stage: "vertex" },
    { entryPoint: "P", stage: "fragment", shaderModel: "6.0" },
  ]);
});
