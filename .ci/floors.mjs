// Fails when a public suite passes fewer cases than floors.json records. --raise records the new ones.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const FLOORS = new URL("floors.json", import.meta.url);

function measure() {
  const scratch = mkdtempSync(join(tmpdir(), "floors-"));
  try {
    const report = join(scratch, "report.json");
    const args = ["../shared/checks/conform.mjs", "--min", "0", "--json", report];
    const { stdout } = spawnSync(process.execPath, args, {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
    });
    // The closing total counts known failures, which the floors allow.
    console.log(stdout.replace(/^\d+ passed, \d+ failed\n/m, ""));
    const rows = JSON.parse(readFileSync(report, "utf8"));
    return Object.fromEntries(rows.map(({ name, passed }) => [name, passed.length]));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

const floors = JSON.parse(readFileSync(FLOORS, "utf8"));
const passed = measure();
const fallen = Object.keys(floors).filter((suite) => (passed[suite] ?? 0) < floors[suite]);
for (const suite of fallen)
  console.error(`${suite}: ${passed[suite] ?? 0} cases pass, and the floor is ${floors[suite]}`);
if (fallen.length > 0) process.exitCode = 1;
else if (process.argv.includes("--raise"))
  writeFileSync(FLOORS, `${JSON.stringify(passed, null, 2)}\n`);
console.log(
  `floors: ${Object.keys(floors).length - fallen.length} passed, ${fallen.length} failed`,
);
