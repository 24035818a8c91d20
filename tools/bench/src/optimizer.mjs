// The size of each module after `-O`, beside that after `spirv-opt -O`, from the same unoptimized module.
// usage: node tools/bench/src/optimizer.mjs [FOLDER...] [--cache FOLDER] [--worst N]
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { compile } from "@x/compiler";
import { folderWorkloads, lygiaWorkloads, threeWorkload } from "./workloads.mjs";

const { values, positionals } = parseArgs({
  options: { cache: { type: "string" }, worst: { type: "string", default: "3" } },
  allowPositionals: true,
});
const scratch = mkdtempSync(join(tmpdir(), "xshade-optimizer-"));
const cache = values.cache ?? scratch;
mkdirSync(cache, { recursive: true });

/** In bytes; 0 where spirv-opt refuses the module, or makes an invalid one of it. */
function referenceSize(spirv, kind) {
  const stem = join(cache, createHash("sha256").update(spirv).digest("hex").slice(0, 16));
  const [input, output] = [`${stem}.spv`, `${stem}.optimized.spv`];
  if (!existsSync(output)) {
    writeFileSync(input, spirv);
    const first = kind === "hlsl" ? ["--before-hlsl-legalization", "--legalize-hlsl"] : [];
    const flags = ["--scalar-block-layout", ...first, "-O", input, "-o", output];
    const { error, status } = spawnSync("spirv-opt", flags);
    if (error) throw error;
    const isValid = () => spawnSync("spirv-val", ["--scalar-block-layout", output]).status === 0;
    if (status !== 0 || !isValid()) writeFileSync(output, "");
  }
  return statSync(output).size;
}

function measure({ path, text, kind, options }) {
  const plain = compile(text, { ...options, optimize: "none" }).spirv;
  const theirs = plain && referenceSize(plain, kind);
  const ours = theirs && compile(text, { ...options, optimize: "performance" }).spirv?.byteLength;
  return ours ? [{ name: basename(path), ours, theirs, ratio: ours / theirs }] : [];
}

const workloads = [
  threeWorkload(scratch),
  ...lygiaWorkloads(scratch),
  ...positionals.flatMap((folder) => folderWorkloads(folder, scratch)),
];
for (const { name, shaders } of workloads) {
  const rows = shaders.flatMap(measure).sort((a, b) => b.ratio - a.ratio);
  const [ours, theirs] = ["ours", "theirs"].map((key) =>
    rows.reduce((sum, row) => sum + row[key], 0),
  );
  const larger = rows.filter(({ ratio }) => ratio > 1.1).length;
  console.log(
    `${name}: ${rows.length} shaders, ${ours} bytes to ${theirs}, ${(ours / theirs).toFixed(3)}; ${larger} over 10% larger`,
  );
  for (const row of rows.slice(0, Number(values.worst)))
    console.log(`    ${row.ratio.toFixed(3)} ${row.name}, ${row.ours} to ${row.theirs}`);
}
rmSync(scratch, { recursive: true });
