// Fails when a case that floors/ names no longer passes.
//   node .ci/floors.mjs [SUITE...] [--raise]     --raise adds the cases that pass now
// A case that is meant to be lost is deleted from its file by hand.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { passingCases } from "./suites.mjs";

const FOLDER = new URL("floors/", import.meta.url);
const { values, positionals } = parseArgs({
  options: { raise: { type: "boolean" } },
  allowPositionals: true,
});
const suites =
  positionals.length > 0 ? positionals : readdirSync(FOLDER).map((file) => basename(file, ".txt"));

let fallen = 0;
for (const [suite, passing] of passingCases(suites)) {
  const file = new URL(`${suite}.txt`, FOLDER);
  const floor = new Set(existsSync(file) ? readFileSync(file, "utf8").match(/.+/g) : []);
  const passes = new Set(passing);
  const lost = [...floor].filter((id) => !passes.has(id));
  const gained = passing.filter((id) => !floor.has(id));
  for (const id of lost) console.error(`${suite}: ${id} fails, and used to pass`);
  console.log(`${suite}: ${passes.size} pass, ${lost.length} lost, ${gained.length} gained`);
  if (lost.length > 0) fallen++;
  if (values.raise) {
    const ids = [...new Set([...floor, ...gained])].map(String).sort();
    writeFileSync(file, ids.map((id) => `${id}\n`).join(""));
  }
}
console.log(`floors: ${suites.length - fallen} passed, ${fallen} failed`);
process.exitCode = fallen > 0 ? 1 : 0;
