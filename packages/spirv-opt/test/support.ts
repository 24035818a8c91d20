import { expectValid as expectValidFor } from "@x/fixtures/spirv-val";
import { expect } from "vitest";
import { optimize } from "../src/index.js";
import { verifyPasses } from "./verify.js";

export { hasValidator } from "@x/fixtures/spirv-val";
export { canRunCompute, runCompute } from "../../../tools/run-compute/index.mjs";

export const LEVELS = ["legalize", "performance", "size"] as const;

export function expectValid(spirv: Uint32Array): void {
  expectValidFor(spirv, "vulkan1.1");
}

export function optimized(words: Uint32Array, level): Uint32Array {
  const { spirv, error } = optimize(words, { level });
  expect(error).toBeUndefined();
  verifyPasses(words, level);
  return spirv;
}
