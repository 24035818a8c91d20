// Builds runner.c on first use, and talks to it in 32-bit words over its standard streams.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

const TIMEOUT_MS = 50_000;
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

function run(program, args, input) {
  const options = { input, timeout: TIMEOUT_MS, killSignal: "SIGKILL", maxBuffer: 1 << 28 };
  const { error, status, signal, stdout, stderr } = spawnSync(program, args, options);
  if (status !== 0) throw new Error(`${program} failed: ${error?.message ?? signal ?? stderr}`);
  return stdout;
}

function buildRunner() {
  const source = here("runner.c");
  const hash = createHash("sha256").update(readFileSync(source)).digest("hex").slice(0, 12);
  const runner = here(`dist/runner-${hash}`);
  if (existsSync(runner)) return runner;
  mkdirSync(dirname(runner), { recursive: true });
  // Several test processes may build it at once.
  const partial = `${runner}.${process.pid}`;
  run(process.env.CC ?? "cc", [source, "-o", partial, "-lvulkan"]);
  renameSync(partial, runner);
  return runner;
}

let available;

export function canRunCompute() {
  if (available !== undefined) return available;
  try {
    run(buildRunner(), []);
    available = true;
  } catch (error) {
    if (process.env.REQUIRE_VULKAN) throw error;
    available = false;
  }
  return available;
}

/**
 * @param {Uint32Array} spirv
 * @param {{ binding: number, words: Uint32Array, uniform?: boolean }[]} buffers
 * @returns {Uint32Array[]} what each buffer holds afterwards
 */
export function runCompute(spirv, buffers, { entryPoint = "main", workgroups = 1 } = {}) {
  const parts = [Uint32Array.of(workgroups, spirv.length), spirv, Uint32Array.of(buffers.length)];
  for (const { binding, uniform, words } of buffers) {
    parts.push(Uint32Array.of(binding, uniform ? 1 : 0, words.length), words);
  }
  const input = Buffer.concat(
    parts.map((part) => Buffer.from(part.buffer, part.byteOffset, part.byteLength)),
  );
  const output = new Uint32Array(Uint8Array.from(run(buildRunner(), [entryPoint], input)).buffer);
  let at = 0;
  return buffers.map(({ words }) => output.slice(at, (at += words.length)));
}
