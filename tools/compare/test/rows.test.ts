import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { allProbes, compareRows } from "../src/rows/rows.js";

const constructs = fileURLToPath(new URL("../probes", import.meta.url));
const hasValidator = spawnSync("spirv-val", ["--version"]).status === 0;
const hasReference = spawnSync("glslang", ["--version"], { encoding: "utf8" }).stdout?.includes(
  "16.6.0",
);

test("the tables and the written features all give probes", () => {
  const kinds = new Set(allProbes(constructs).map(({ name }) => name.split(" ")[0]));
  expect([...kinds]).toEqual(
    expect.arrayContaining(["construct", "function", "variable", "qualifier", "type"]),
  );
});

test.skipIf(!hasReference || !hasValidator)(
  "a draw of the functions compiles as with glslang",
  () => {
    const lines = [];
    compareRows({ glslang: "glslang", constructs, only: /^function/, count: 6, seed: 1 }, (line) =>
      lines.push(line),
    );
    expect(lines).toEqual([expect.stringMatching(/^shaders: 6, .*identical/)]);
  },
  60_000,
);
