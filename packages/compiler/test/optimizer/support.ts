import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { optimize } from "@x/spirv-opt";
import { expect } from "vitest";
import { compile } from "../../src/index.js";

export { canRunCompute, runCompute } from "../../../../tools/run-compute/index.mjs";

export const LEVELS = ["legalize", "performance", "size"] as const;

const VALIDATOR = join(process.env.SHADER_TOOLS ?? "", "spirv-val");
export const canValidate = spawnSync(VALIDATOR, ["--version"]).status === 0;

export function expectValid(spirv: Uint32Array): void {
  const { stderr, status } = spawnSync(VALIDATOR, ["--target-env", "vulkan1.1", "-"], {
    input: spirv,
    encoding: "utf8",
  });
  expect([stderr, status]).toEqual(["", 0]);
}

/** The module as the emitter writes it. */
export function unoptimized(source: string, options): Uint32Array {
  const { spirv, diagnostics } = compile(source, { ...options, optimize: "none" });
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return spirv;
}

export function optimized(words: Uint32Array, level): Uint32Array {
  const { spirv, error } = optimize(words, { level });
  expect(error).toBeUndefined();
  return spirv;
}
