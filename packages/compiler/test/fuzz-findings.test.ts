/** One case for each kind of fault that tools/fuzz has found. */
import { expect, test } from "vitest";
import { compile, type CompileOptions } from "../src/index.js";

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
])("%s is refused", (_, source, options, code) => {
  expect(errorCodes(source, options)).toEqual([code]);
});
