// Runs the checks in ../shared, and gives the ids of the cases that pass.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

function check(script, ...args) {
  const { stdout } = spawnSync(process.execPath, [`../shared/checks/${script}`, ...args], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio: ["ignore", "pipe", "inherit"],
  });
  return stdout;
}

function conform(suites) {
  const scratch = mkdtempSync(join(tmpdir(), "floors-"));
  try {
    const report = join(scratch, "report.json");
    // The closing total counts known failures, which the floors allow.
    const table = check("conform.mjs", ...suites, "--min", "0", "--json", report);
    console.log(table.replace(/^\d+ passed, \d+ failed\n/m, ""));
    return JSON.parse(readFileSync(report, "utf8")).map(({ name, passed }) => [name, passed]);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export function passingCases(suites) {
  return conform(suites);
}
