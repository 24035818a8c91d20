// Runs the checks in ../shared, and gives the ids of the cases that pass.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readCases } from "../../shared/checks/lib/deqp-cases.mjs";

const CORPUS = "../shared/corpus";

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

/** These checks print a row for each failure, then a total. Without the total, nothing ran. */
function withoutFailures(ids, printed, rowOf) {
  if (!/^\d+ passed, \d+ failed$/m.test(printed)) throw new Error(`a check broke off:\n${printed}`);
  return ids.filter((id) => !printed.includes(rowOf(id)));
}

function execute(folder) {
  const ids = JSON.parse(readFileSync(`${folder}/cases.json`, "utf8")).map(({ id }) => id);
  const printed = check("execute.mjs", "--cases", folder, "--", "node", "apps/cli/bin/xshade.cjs");
  return withoutFailures(ids, printed, (id) => `${id}: `);
}

function webgpu() {
  const files = readdirSync(`${CORPUS}/webgpu`).filter((file) => !file.endsWith(".vert"));
  return withoutFailures(files, check("webgpu.mjs"), (file) => `${file}: `);
}

/** The check does not say which of its thousands of cases it ran, so a floor names whole groups. */
function deqp(path) {
  const groups = new Set(readCases(`${CORPUS}/deqp`).map(({ id }) => id.split(".", 3).join(".")));
  return withoutFailures(
    [...groups],
    check("values.mjs", "--path", path, "--failures"),
    (id) => id,
  );
}

/** The suites that see wrong values. All others are conform.mjs's. */
const VALUE_CHECKS = {
  execute: () => execute(`${CORPUS}/offload`),
  values: () => execute(`${CORPUS}/values`),
  webgpu,
  "deqp-verdict": () => deqp("verdict"),
  "deqp-wgsl": () => deqp("wgsl"),
  "deqp-optimized": () => deqp("optimized"),
};

export function* passingCases(suites) {
  const conforming = suites.filter((suite) => !VALUE_CHECKS[suite]);
  if (conforming.length > 0) yield* conform(conforming);
  for (const suite of suites) if (VALUE_CHECKS[suite]) yield [suite, VALUE_CHECKS[suite]()];
}
