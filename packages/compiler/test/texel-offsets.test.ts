import { expect, test } from "vitest";
import { compile } from "../src/index.js";

test.each([
  ["t.Sample(s, uv, offset)", ["optimizer-failed"]],
  ["t.Gather(s, uv, offset)", []],
  ["tap(uv, int2(1, 0))", []],
])("HLSL's %s gives %j", (lookup, codes) => {
  const source = `Texture2D t : register(t0); SamplerState s : register(s1);
    float4 tap(float2 uv, int2 at) { return t.Sample(s, uv, at); }
    float4 main(float2 uv : UV, int2 offset : OFFSET) : SV_Target { return ${lookup}; }`;
  const { diagnostics } = compile(source, { stage: "fragment", language: "hlsl" });
  expect(diagnostics.map(({ code }) => code)).toEqual(codes);
});
