/** Khronos's validator, where it is installed. The tests that need it are skipped without it. */
import { spawnSync } from "node:child_process";

export const hasValidator = spawnSync("spirv-val", ["--version"]).status === 0;

/** What the validator says against the module; "" if it is valid. */
export function validationErrors(spirv: Uint32Array, environment: string): string {
  const flags = ["--target-env", environment, "--scalar-block-layout", "-"];
  const { stdout, stderr } = spawnSync("spirv-val", flags, { input: spirv, encoding: "utf8" });
  return stdout + stderr;
}
