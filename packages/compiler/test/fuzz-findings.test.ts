/** One case for each kind of fault that tools/fuzz has found. */
import { expect, test } from "vitest";
import { compile, type CompileOptions } from "../src/index.js";
import { hasValidator, validationErrors } from "./spirv-val.js";

const HLSL: CompileOptions = { language: "hlsl", stage: "fragment", autoMapBindings: true };

function errorCodes(source: string, options: CompileOptions): string[] {
  const { diagnostics } = compile(source, { target: "vulkan1.2", ...options });
  return diagnostics.filter(({ severity }) => severity === "error").map(({ code }) => code);
}

test.each<[string, string, CompileOptions, string]>([
  [
    "a structure that holds a buffer of itself",
    "struct S { float a; StructuredBuffer<S> more; }; void main() {}",
    HLSL,
    "incomplete-type",
  ],
  [
    "an assignment to a resource that the application binds",
    "RWBuffer<uint> a, b; void main() { a = b; a[0] = 1; }",
    HLSL,
    "not-writable",
  ],
  [
    "'++' on a cooperative matrix",
    `#version 450
     #extension GL_KHR_cooperative_matrix : enable
     void main() { coopmat<float, 3, 8, 8, 0> m; m++; }`,
    { stage: "compute" },
    "unary-operand",
  ],
])("%s is refused", (_, source, options, code) => {
  expect(errorCodes(source, options)).toEqual([code]);
});

test.skipIf(!hasValidator).each<[string, string, CompileOptions]>([
  ["a negative index into a buffer", "RWStructuredBuffer<int> b; void main() { b[-1] = 1; }", HLSL],
  [
    "a pointer with too small an alignment",
    "float main() : SV_Target { return vk::BufferPointer<float, 3>(16ull).Get(); }",
    { ...HLSL, hlslVersion: "2021" },
  ],
  [
    "a depth that is only read",
    "#version 450\nlayout(location = 0) out float o; void main() { o = gl_FragDepth; }",
    { stage: "fragment" },
  ],
  [
    "a location on a texture",
    "#version 450\nlayout(location = 1, binding = 0) uniform sampler2D t; void main() { textureSize(t, 0); }",
    { stage: "fragment" },
  ],
])("%s gives a valid module", (_, source, options) => {
  const { ok, spirv } = compile(source, { target: "vulkan1.2", ...options });
  expect([ok, validationErrors(spirv, "vulkan1.2")]).toEqual([true, ""]);
});
