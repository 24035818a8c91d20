import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./workspace.js";

test.each([
  ["docs/reference/diagnostics.md", "diagnostics-reference.mjs"],
  ["docs/reference/support.md", "support.mjs"],
])("%s is what %s writes", (_page, generator) => {
  const args = [join(ROOT, "tools/generators", generator), "--check"];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});
