import { fixtures } from "@x/fixtures";
import { expectValid } from "@x/fixtures/spirv-val";
import { disassemble } from "@x/spirv";
import { expect, test } from "vitest";
import { emitSpirv } from "../src/index.js";

const { linked } = fixtures(import.meta.url);

test.each([
  ["m[0][1][2] = 9", /OpAccessChain %\w+ %\w+ %int_0 %int_0 %uint_2 %int_1\n/],
  ["m[0][1] += m[1][0].zyx", /%\w+ %int_0 %int_0 %uint_2 %int_1\n/],
  [
    "int2x3 copy = m[0]; m[1] = copy",
    /OpCompositeExtract %int %\d+ 2 1\n[^]*OpCompositeExtract %int %\d+ 1 2\n/,
  ],
])("a column-major int2x3 is three pairs: %s", (body, pattern) => {
  const source = `RWStructuredBuffer<int2x3> m; [numthreads(1, 1, 1)] void main() { ${body}; }`;
  const { spirv } = emitSpirv(linked(source, { language: "hlsl", stage: "compute" }));
  expect(disassemble(spirv)).toMatch(/OpTypeArray %v2int %uint_3/);
  expect(disassemble(spirv)).toMatch(pattern);
  expectValid(spirv);
});
