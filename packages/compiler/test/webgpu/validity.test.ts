// Shaders that the source languages allow, and whose plain translation Dawn would refuse or warn of.
import { expect, test } from "vitest";
import { compileToWgsl } from "../../src/index.js";
import { validator } from "./dawn.js";

const HEAD = "#version 450\nlayout(binding = 0) buffer B { float x[]; };\n";

test.skipIf(!validator).each([
  ["an index beyond i32", "#pragma promote_uint32_indices\nvoid main() { x[0] = x[4000000000u]; }"],
  [
    "a function whose branches all return",
    "float f(float a) { if (a > 1.0) return a; else if (a > 0.0) return 1.0; else return 0.0; }\nvoid main() { x[0] = f(x[1]); }",
  ],
])("Dawn says nothing of %s", async (_name, body) => {
  const { ok, wgsl } = compileToWgsl(HEAD + body, { stage: "compute" });
  expect(ok).toBe(true);
  const { messages } = await validator.createShaderModule({ code: wgsl }).getCompilationInfo();
  expect(messages.map(({ message }) => message)).toEqual([]);
});

test("a compute shader's input that is not built in is refused", () => {
  const source =
    "RWStructuredBuffer<float> o; [numthreads(1, 1, 1)] void main(float a : A) { o[0] = a; }";
  const { diagnostics } = compileToWgsl(source, { stage: "compute", language: "hlsl" });
  expect(diagnostics).toMatchObject([{ code: "not-in-webgpu" }]);
});

test("a workgroup size that shares an id is held to the limits by that constant's default", () => {
  const source = `${HEAD}layout(constant_id = 0) const int N = 512; layout(local_size_x_id = 0) in;
    void main() { x[N] = 1.0; }`;
  expect(compileToWgsl(source, { stage: "compute" }).diagnostics).toMatchObject([
    { message: expect.stringContaining("maxComputeWorkgroupSizeX is 512") },
    { message: expect.stringContaining("maxComputeInvocationsPerWorkgroup is 512") },
  ]);
  const deviceLimits = { maxComputeWorkgroupSizeX: 512, maxComputeInvocationsPerWorkgroup: 512 };
  expect(compileToWgsl(source, { stage: "compute", deviceLimits }).limits).toEqual(deviceLimits);
});
