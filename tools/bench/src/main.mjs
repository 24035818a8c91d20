import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { permutations, unchangedTree, wholeTree } from "./builds.mjs";
import { editLatency } from "./editor.mjs";
import { buildHelper } from "./native.mjs";
import { newProcess, peakMemory, SMALL_SHADER } from "./processes.mjs";
import { chart, comparisonTable, stageTable } from "./report.mjs";
import { stageTimes } from "./stages.mjs";
import { acceptedByUs, againstNative, againstParser, againstWebAssembly } from "./warm.mjs";
import {
  EXAMPLES,
  folderWorkloads,
  largestOf,
  lygiaWorkloads,
  threeWorkload,
} from "./workloads.mjs";

const PARTS = [
  "native",
  "wasm",
  "parse",
  "stages",
  "start",
  "tree",
  "unchanged",
  "permutations",
  "memory",
  "editor",
];

const USAGE = `usage: node tools/bench/src/main.mjs [FOLDER]... [option]...
  --glslang PREFIX  where glslang and libglslang are installed (default ~/.cache/shader-reference)
  --only PARTS      some of ${PARTS.join(",")}
  --rounds N        timed rounds, of which the median counts (default 9)
  --chart FILE      also draw the ratios, as SVG`;

const { values: options, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: {
    glslang: { type: "string", default: join(homedir(), ".cache/shader-reference") },
    only: { type: "string", default: PARTS.join() },
    rounds: { type: "string", default: "9" },
    chart: { type: "string" },
    help: { type: "boolean" },
  },
});

async function run(scratch) {
  const wants = (part) => options.only.split(",").includes(part);
  const rounds = Number(options.rounds);
  const glslang = join(options.glslang, "bin/glslang");
  const three = threeWorkload(scratch);
  const fromFolders = [EXAMPLES, ...folders].flatMap((folder) =>
    folderWorkloads(resolve(folder), scratch),
  );
  const lygia = lygiaWorkloads(scratch);
  const workloads = [...fromFolders, three, largestOf(three), ...lygia]
    .map(acceptedByUs)
    .filter(({ shaders }) => shaders.length > 0);
  const largest = workloads
    .filter(({ shaders }) => shaders[0].kind === "glsl")
    .sort((a, b) => b.shaders.length - a.shaders.length)[0];

  const comparisons = [];
  const helper = wants("native") && buildHelper(options.glslang, scratch);
  for (const workload of helper ? workloads : [])
    comparisons.push(...(await againstNative(workload, helper, rounds)));
  for (const workload of wants("wasm") ? [largest] : [])
    comparisons.push(...(await againstWebAssembly(workload, rounds)));
  for (const workload of wants("parse") ? [largest, three] : [])
    comparisons.push(...(await againstParser(workload, rounds)));
  if (wants("start")) {
    comparisons.push(
      await newProcess("examples/lighting.frag", SMALL_SHADER, glslang, scratch, 3 * rounds),
    );
    for (const { name, shaders } of lygia)
      comparisons.push(await newProcess(name, shaders[0], glslang, scratch, rounds));
  }
  if (wants("tree")) comparisons.push(await wholeTree(largest, glslang, scratch));
  if (wants("permutations")) comparisons.push(await permutations(scratch));

  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
  if (comparisons.length > 0) console.log(`${comparisonTable(comparisons)}\n`);
  if (wants("stages"))
    console.log(`${stageTable(workloads.map((workload) => stageTimes(workload, rounds)))}\n`);
  if (wants("unchanged")) console.log(await unchangedTree(largest, scratch, rounds));
  for (const workload of wants("memory") ? workloads : [])
    console.log(peakMemory(workload, scratch));
  if (wants("editor")) console.log(await editLatency(scratch, rounds));
  if (options.chart) writeFileSync(options.chart, chart(comparisons));
}

if (options.help) {
  console.log(USAGE);
} else {
  const scratch = mkdtempSync(join(tmpdir(), "xshade-bench-"));
  await run(scratch).finally(() => rmSync(scratch, { recursive: true }));
}
