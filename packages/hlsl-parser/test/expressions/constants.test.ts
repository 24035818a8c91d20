import { describe, expect, it } from "vitest";
import { DXC, resultOf } from "../checked.js";

const DIALECTS = {
  glslang: {},
  "2018": { hlslVersion: "2018" },
  "2021": DXC,
  "202x": { hlslVersion: "202x" },
};

const valueOf = (type, expression, options) =>
  resultOf(`static const ${type} result = ${expression};`, options);

describe.each(Object.entries(DIALECTS))("in the dialect %s", (_name, options) => {
  it.each([
    ["int", "017 + 0x10 + 'a'", [128]],
    ["uint", "-1", [0xffffffff]],
    ["int", "true + true", [2]],
    ["float", "7 / 2", [3]],
    ["float", "4294967295", [0xffffffff]],
    ["uint64_t", "0x100000000", [1n << 32n]],
    ["float2", "float3(1, 2, 3) + float2(10, 20)", [11, 22]],
    ["float3", "2", [2, 2, 2]],
    ["bool3", "int3(1, 2, 3) < 2", [true, false, false]],
    ["bool2", "!float2(0, 0.5)", [true, false]],
    ["int4", "int2(5, 6).yxxy", [6, 5, 5, 6]],
    ["float2x2", "(float2x2)3", [3, 3, 3, 3]],
    ["float2x2", "float2x2(1, 2, 3, 4) * float2x2(1, 2, 3, 4)", [1, 4, 9, 16]],
    ["int2x2", "(int2x2)int3x3(1, 2, 3, 4, 5, 6, 7, 8, 9)", [1, 2, 4, 5]],
    ["float3", "float2x2(1, 2, 3, 4)._22_12_11", [4, 2, 1]],
    ["float2", "mul(float2x2(1, 2, 3, 4), float2(1, 10))", [21, 43]],
    ["float2", "mul(float2(1, 10), float2x2(1, 2, 3, 4))", [31, 42]],
    ["int3x2", "transpose(int2x3(1, 2, 3, 4, 5, 6))", [1, 4, 2, 5, 3, 6]],
    ["int2", "select(bool2(true, false), 1, int2(2, 3))", [1, 3]],
    ["int", "asint(0xffffffffu)", [-1]],
    ["uint", "asuint(1.0)", [0x3f800000]],
    ["uint", "abs(0x80000001u)", [0x80000001]],
    ["int", "sign(0x80000000u)", [1]],
    ["bool", "any(float2(1, 0))", [true]],
    ["uint", "sizeof(float3[2])", [24]],
  ])("%s x = %s", (type, expression, values) => {
    expect(valueOf(type, expression, options)).toEqual(values);
  });
});

describe("DXC's literals", () => {
  it.each([
    ["int64_t", "1 << 40", "2021", [1n << 40n]],
    ["int64_t", "1 << 40", "202x", [256n]],
    ["int64_t", "-2147483648", "202x", [-(2n ** 31n)]],
    ["double", "0.1", "2021", [0.1]],
    ["double", "sqrt(2.0)", "2021", [Math.SQRT2]],
    ["double", "0.1f", "2021", [Math.fround(0.1)]],
    ["double", "0.1", "202x", [Math.fround(0.1)]],
    ["int", "-7 % 3", "2021", [-1]],
    ["float", "fmod(-7.5, 2)", "2021", [-1.5]],
  ])("%s x = %s under %s", (type, expression, hlslVersion, values) => {
    expect(valueOf(type, expression, { hlslVersion })).toEqual(values);
  });

  it("keep only a half's digits", () => {
    expect(valueOf("float", "half(2049)", { ...DXC, enable16BitTypes: true })).toEqual([2048]);
  });
});

describe("casts of structures and arrays", () => {
  const types =
    "struct A { float x; int2 y; }; struct B { int z[2]; }; static const A a = { 1.5, int2(2, 3) };";

  it.each([
    ["A result = (A)2", [2, 2, 2]],
    ["B result = (B)a", [1, 2]],
    ["float3 result = (float3)a", [1.5, 2, 3]],
    ["A result = (A)float3(4, 5, 6)", [4, 5, 6]],
  ])("%s", (declaration, values) => {
    expect(resultOf(`${types} static const ${declaration};`, DXC)).toEqual(values);
  });
});
