import { join } from "node:path";
import { expect, test } from "vitest";
import { CAMPAIGNS, type CampaignName } from "../src/campaigns.js";
import { fuzz } from "../src/fuzz.js";
import { generateProgram } from "../src/generate/program.js";
import { mutateSource } from "../src/mutate-source.js";
import { Random } from "../src/random.js";
import { spellsRawSpirv } from "../src/raw-spirv.js";
import { reduce } from "../src/reduce.js";
import { readSeeds } from "../src/seeds.js";

const seeds = readSeeds([join(import.meta.dirname, "../../../examples")]);
const plan = { seeds, first: 0, count: 60, validate: false, compare: false };

test("the examples give seeds in both languages", () => {
  const languages = seeds.filter(({ spirv }) => spirv).map(({ options }) => options.language);
  expect(new Set(languages)).toEqual(new Set([undefined, "hlsl"]));
});

test.each(Object.keys(CAMPAIGNS) as CampaignName[])("%s finds no fault", (campaign) => {
  expect([...fuzz({ ...plan, campaign }).faults.keys()]).toEqual([]);
});

test("some mutants still compile, so the later stages are reached", () => {
  expect(fuzz({ ...plan, campaign: "source" }).modules).toBeGreaterThan(2);
});

test("an exception is reported once, with its count", () => {
  const options = {
    stage: "vertex" as const,
    include() {
      throw new Error("broken");
    },
  };
  const source = '#version 450\n#extension GL_GOOGLE_include_directive : require\n#include "a"\n';
  const seed = { file: "a.vert", source: source + " ".repeat(9999), options, spirv: null };
  const { faults } = fuzz({ ...plan, campaign: "truncated", seeds: [seed], first: 1, count: 3 });
  expect([...faults.values()]).toMatchObject([
    { description: expect.stringMatching(/^broken/), count: 3 },
  ]);
});

test("a trial depends only on its number", () => {
  const make = (number: number) => [
    generateProgram(new Random(number)),
    mutateSource(seeds[0].source, new Random(number)),
  ];
  expect(make(7)).toEqual(make(7));
  expect(make(7)).not.toEqual(make(8));
});

test("reducing keeps only what the fault needs", () => {
  const reduced = reduce("int a;\nvoid f() {\n  a = b + c;\n}\n", (text) => /a.*c/.test(text));
  expect(reduced.replace(/\s/g, "")).toBe("ac");
});

test.each([
  ["spirv_instruction(id = 1) void f();", true],
  ["void f() { spirv_type(id = 21, 32, 0) x; }", true],
  ["int spirv_count; // spirv_type(id = 21)", false],
  ["#if 0\nspirv_execution_mode(9);\n#endif", false],
])("whether %j spells raw SPIR-V: %s", (text, expected) => {
  const source = `#version 450\n#extension GL_EXT_spirv_intrinsics : enable\n${text}\n`;
  expect(spellsRawSpirv(source, { stage: "compute" })).toBe(expected);
});

test.each([
  ["[[vk::ext_instruction(1)]] void f();", true],
  ["void f() { vk::ext_execution_mode(9); }", true],
  ["vk::SpirvOpaqueType<26> s;", true],
  ["[[vk::binding(1)]] Texture2D ext_map; // vk::ext_decorate", false],
])("whether the HLSL %j spells raw SPIR-V: %s", (source, expected) => {
  expect(spellsRawSpirv(source, { language: "hlsl", stage: "compute" })).toBe(expected);
});
