#!/usr/bin/env node
import { parseArgs } from "node:util";
import { casesInFolder, casesInList, judge } from "./sweep.mjs";

const USAGE = `usage: node tools/dawn-sweep/src/main.mjs [options] FOLDER|LIST.json... [-- XSHADE_FLAG...]
  --pairs       link each .frag of a folder with the .vert of its name
  --only REGEX  just the cases that match
  --cases       name the cases under each reason
  --show        print each case's WGSL`;

const end = process.argv.includes("--") ? process.argv.indexOf("--") : Infinity;
const flags = process.argv.slice(end + 1);
const flag = { type: "boolean" };
const { values: options, positionals } = parseArgs({
  args: process.argv.slice(2, end),
  options: { pairs: flag, cases: flag, show: flag, only: { type: "string", default: "" } },
  allowPositionals: true,
});

/** Reasons that differ only in names and numbers count as one. */
const kindOf = (reason) =>
  reason
    .replace(/'[^']*'/g, "'…'")
    .replace(/\b\d+\b(?!-bit)/g, "N")
    .replace(/;.*/, "");

async function sweep(path) {
  const all = path.endsWith(".json")
    ? casesInList(path, flags)
    : casesInFolder(path, flags, options.pairs);
  const counts = { passed: 0, lacking: 0, source: 0, dawn: 0, crash: 0 };
  const reasons = new Map();
  for (const item of all.filter(({ id }) => new RegExp(options.only).test(id))) {
    const { verdict, reason, stages = [] } = await judge(item);
    counts[verdict]++;
    if (options.show) console.log(...stages.map(({ code }) => code), reason);
    if (verdict === "dawn" || verdict === "crash")
      console.log(`${verdict} ${item.id}: ${reason.replace(/\s+/g, " ").slice(0, 300)}`);
    else if (reason) reasons.set(kindOf(reason), [...(reasons.get(kindOf(reason)) ?? []), item.id]);
  }
  for (const [reason, ids] of [...reasons].sort((a, b) => b[1].length - a[1].length))
    console.log(
      `${String(ids.length).padStart(5)}  ${reason}${options.cases ? `: ${ids.join(" ")}` : ""}`,
    );
  console.log(
    `${path}: ${Object.entries(counts)
      .map(([verdict, count]) => `${count} ${verdict}`)
      .join(", ")}`,
  );
  return counts.dawn + counts.crash;
}

let faults = 0;
for (const path of positionals) faults += await sweep(path);
if (positionals.length === 0) console.error(USAGE);
// Dawn's devices would keep the process alive.
process.exit(positionals.length === 0 ? 2 : Math.min(faults, 1));
