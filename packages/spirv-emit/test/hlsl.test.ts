// What only HLSL asks of the emitter. These modules are not yet legalized, so not all are valid.
import { expect, test } from "vitest";
import { emitter, textOf } from "./support.js";

const { words } = emitter(import.meta.url);

const PRELUDE = `
  RWStructuredBuffer<float> values : register(u0); Buffer<float2> pairs : register(t1);
  Texture2D map : register(t2); SamplerState sampling : register(s3);
  cbuffer Settings : register(b4) { int2x2 grid; float1x3 row; bool flag; int n; };
  bool touch() { values[0] = 1; return true; }
  struct Sum { float total; void add(float x) { total += x; } };
  float first(RWStructuredBuffer<float> from) { return from[0]; }`;

function instructions(body, options = {}) {
  const source = `${PRELUDE}\nfloat4 main(float4 v : COLOR) : SV_Target { ${body} return v; }`;
  const common = {
    language: "hlsl",
    stage: "fragment",
    target: "vulkan1.3",
    autoMapBindings: true,
  };
  return textOf(words(source, { ...common, ...options }));
}

test.each([
  ["v.x = frexp(v.y, v.z);", "FrexpStruct", "OpConvertSToF"],
  ["v.xy = pairs[n];", "OpImageFetch %v4float % %\n"],
  ["v.x = map.CalculateLevelOfDetail(sampling, v.xy);", "OpImageQueryLod %v2float"],
  ["v.x = dot(grid[0], grid[1]);", "OpIMul"],
  ["v.xyz = row[0]; v.w = flag ? grid._m01 : (grid + grid)._m10;", "OpIAdd"],
  ["Sum sum = (Sum)0; sum.add(v.x);", "OpFunctionCall %void %Sum__add_f1_ %sum"],
  ["v.x = first(values);", "OpFunctionParameter %_ptr_StorageBuffer"],
  ["if (v.x > 0) discard;", "OpDemoteToHelperInvocation"],
  ["DeviceMemoryBarrier();", "OpMemoryBarrier"],
])("%s", (body, ...parts) => {
  const text = instructions(body);
  for (const part of parts) expect(text).toContain(part);
});

test("&& skips its right operand only where the node says so", () => {
  const body = "if (flag && touch()) v = 0;";
  expect(instructions(body)).not.toContain("OpPhi");
  expect(instructions(body, { hlslVersion: "2021" })).toContain("OpPhi");
});

test("a counter is tied to its buffer on request", () => {
  const text = instructions("values.IncrementCounter();", { hlslFunctionality1: true });
  expect(text).toContain("OpDecorateId %values CounterBuffer %values_count");
  expect(text).toContain('UserSemantic "COLOR"');
});

test("a local may hold a buffer", () => {
  const text = instructions("RWStructuredBuffer<float> alias = values; v.x = alias[1];", {
    hlslVersion: "2021",
  });
  expect(text).toContain("OpStore %alias %values");
});
