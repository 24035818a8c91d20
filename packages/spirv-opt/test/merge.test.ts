import { fixtures } from "@x/fixtures";
import { expectValid } from "@x/fixtures/spirv-val";
import { disassemble } from "@x/spirv";
import { expect, test } from "vitest";
import { mergeModules, optimize } from "../src/index.js";

const { emitted } = fixtures(import.meta.url);

const SOURCE = `RWByteAddressBuffer bytes[2]; cbuffer Settings { float4 tint; }; static int calls;
  [[vk::constant_id(0)]] const uint WIDTH = 2;
  float4 paint(float2 uv : UV) : SV_Target { return tint * uv.x + calls++; }
  [numthreads(1, 1, 1)] void count(uint i : SV_GroupIndex) { bytes[i].InterlockedAdd64(8, tint.x + calls++); }
  [numthreads(WIDTH, 1, 1)] void sized() {}`;

function legal(entryPoint, stage, options = {}) {
  const given = {
    language: "hlsl",
    hlslVersion: "2021",
    target: "vulkan1.2",
    entryPoint,
    stage,
    ...options,
  };
  return optimize(emitted(SOURCE, given), { level: "legalize" }).spirv;
}

test("entry points share their resources and their source text", () => {
  const { spirv } = mergeModules([
    legal("paint", "fragment", { debug: "lines" }),
    legal("count", "compute", { debug: "lines" }),
  ]);
  const count = (pattern) => disassemble(spirv).match(pattern)?.length;
  expect([/OpEntryPoint/g, /OpSource /g, /OpVariable %\w+ Uniform\n/g].map(count)).toEqual([
    2, 1, 1,
  ]);
  expectValid(spirv, "vulkan1.2");
});

test("what holds for a whole module cannot differ", () => {
  const paint = legal("paint", "fragment");
  expect(mergeModules([paint, legal("sized", "compute")]).error).toContain("group size");
  expect(
    mergeModules([paint, legal("count", "compute", { vulkanMemoryModel: true })]).error,
  ).toContain("memory models");
  expect(mergeModules([paint, new Uint32Array(2)]).error).toContain("header");
});

test("a 64-bit atomic on words gets a wider view of their buffer", () => {
  const spirv = legal("count", "compute");
  expect(disassemble(spirv).match(/ArrayStride \d+/g)).toEqual(["ArrayStride 4", "ArrayStride 8"]);
  expect(disassemble(spirv).match(/OpName %\w+ "bytes"/g)).toHaveLength(2);
  expectValid(spirv, "vulkan1.2");
});
