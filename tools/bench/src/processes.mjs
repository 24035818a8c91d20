// What a build system sees: whole processes.
import { execFile, execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join, resolve } from "node:path";
import { promisify } from "node:util";
import { comparison, interleave, timed } from "./measure.mjs";
import { EXAMPLES } from "./workloads.mjs";

const XSHADE = resolve(import.meta.dirname, "../../../apps/cli/bin/xshade.cjs");
const FLAGS = ["--target-env", "vulkan1.1", "--aml", "--amb", "--quiet"];
const TREE_SIZE = 700;

// Node reads this file at every start, which can take longer than the compile.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

const run = (program, args) =>
  execFileSync(program, args, { env, encoding: "utf8", stdio: "pipe" });

export async function newProcess(glslang, scratch, rounds) {
  const args = ["-V", join(EXAMPLES, "lighting.frag"), "-o", join(scratch, "cold.spv")];
  const ours = () => timed(() => run(process.execPath, [XSHADE, ...args]));
  const times = await interleave(
    { ours, theirs: () => timed(() => run(glslang, args)) },
    3 * rounds,
    2,
  );
  return comparison("a new process, examples/lighting.frag", "native glslang", times);
}

async function processPerFile(glslang, files) {
  const queue = [...files];
  const start = performance.now();
  async function work() {
    for (let file = queue.pop(); file; file = queue.pop()) {
      // A shader that glslang refuses has cost its time all the same.
      await promisify(execFile)(glslang, [...FLAGS, file, "-o", `${file}.spv`], { env }).catch(
        () => {},
      );
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return performance.now() - start;
}

/** The workload's files are repeated if there are too few. */
export async function wholeTree({ name, shaders }, glslang, scratch) {
  const tree = join(scratch, "tree");
  mkdirSync(tree);
  const files = Array.from({ length: TREE_SIZE }, (_, i) => {
    const { path } = shaders[i % shaders.length];
    copyFileSync(path, join(tree, `${i}-${basename(path)}`));
    return join(tree, `${i}-${basename(path)}`);
  });
  const args = [XSHADE, "build", `${tree}/*`, "--out-dir", join(scratch, "built"), ...FLAGS];
  const { ours } = await interleave({ ours: () => timed(() => run(process.execPath, args)) }, 3);
  const times = { ours, theirs: await processPerFile(glslang, files) };
  return comparison(`a tree of ${TREE_SIZE} files from ${name}`, "a glslang process a file", times);
}

/** The whole process's peak, in megabytes, for the largest shader of a workload. */
export function peakMemory({ shaders }, scratch) {
  const { path } = shaders.reduce((largest, shader) =>
    shader.text.length > largest.text.length ? shader : largest,
  );
  const report =
    'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';
  const printed = run(process.execPath, [
    "--import",
    report,
    XSHADE,
    ...FLAGS,
    "-R",
    path,
    "-o",
    join(scratch, "peak.spv"),
  ]);
  return { file: basename(path), megabytes: Number(printed) / 1024 };
}
