// What a build system sees: whole processes.
import { execFileSync } from "node:child_process";
import { basename, join, resolve } from "node:path";
import { comparison, interleave, timed } from "./measure.mjs";
import { EXAMPLES } from "./workloads.mjs";

export const XSHADE = resolve(import.meta.dirname, "../../../apps/cli/bin/xshade.cjs");
export const FLAGS = ["--target-env", "vulkan1.1", "--aml", "--amb", "--quiet"];

// Node reads this file at every start, which can take longer than the compile.
export const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export const run = (program, args) =>
  execFileSync(program, args, { env, encoding: "utf8", stdio: "pipe" });

const KIND_FLAGS = { glsl: [], webgl: ["-R"], hlsl: ["-D", "-e", "main"] };

function argumentsFor({ path, kind, options }, scratch) {
  const output = join(scratch, "cold.spv");
  return options.hlslVersion
    ? ["dxc", "-spirv", "-T", "ps_6_0", "-HV", options.hlslVersion, path, "-Fo", output]
    : [...FLAGS, ...KIND_FLAGS[kind], path, "-o", output];
}

export const SMALL_SHADER = { path: join(EXAMPLES, "lighting.frag"), kind: "glsl", options: {} };

export async function newProcess(name, shader, glslang, scratch, rounds) {
  const args = argumentsFor(shader, scratch);
  const contenders = { ours: () => timed(() => run(process.execPath, [XSHADE, ...args])) };
  if (!shader.options.hlslVersion) contenders.theirs = () => timed(() => run(glslang, args));
  return comparison(
    `a new process, ${name}`,
    "native glslang",
    await interleave(contenders, rounds, 1),
  );
}

/** The whole process's peak, for the largest shader of a workload. */
export function peakMemory({ name, shaders }, scratch) {
  const largest = shaders.reduce((a, b) => (b.text.length > a.text.length ? b : a));
  const report =
    'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';
  const printed = run(process.execPath, [
    "--import",
    report,
    XSHADE,
    ...argumentsFor(largest, scratch),
  ]);
  const megabytes = (Number(printed.trim().split("\n").at(-1)) / 1024).toFixed(0);
  return `Peak memory of a process, ${name} (${basename(largest.path)}): ${megabytes} MB`;
}
