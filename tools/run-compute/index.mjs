// Builds runner.c on first use, and talks to it in 32-bit words over its standard streams.
import { spawn, spawnSync } from "node:child_process";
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

function encodeJob(spirv, buffers, workgroups) {
  const parts = [Uint32Array.of(workgroups, spirv.length), spirv, Uint32Array.of(buffers.length)];
  for (const { binding, uniform, words } of buffers) {
    parts.push(Uint32Array.of(binding, uniform ? 1 : 0, words.length), words);
  }
  return Buffer.concat(
    parts.map((part) => Buffer.from(part.buffer, part.byteOffset, part.byteLength)),
  );
}

function decodeBuffers(bytes, buffers) {
  const output = new Uint32Array(Uint8Array.from(bytes).buffer);
  let at = 0;
  return buffers.map(({ words }) => output.slice(at, (at += words.length)));
}

export function runCompute(spirv, buffers, { entryPoint = "main", workgroups = 1 } = {}) {
  const job = encodeJob(spirv, buffers, workgroups);
  return decodeBuffers(run(buildRunner(), [entryPoint], job), buffers);
}

function startRunner() {
  // No shader comes twice, and none runs long enough to repay LLVM's optimizer.
  const env = {
    MESA_SHADER_CACHE_DISABLE: "true",
    GALLIVM_PERF: "nopt",
    LP_NUM_THREADS: "0",
    ...process.env,
  };
  const child = spawn(buildRunner(), ["main"], { env, stdio: ["pipe", "pipe", "inherit"] });
  // A runner that dies shows in its output, which ends.
  child.stdin.on("error", () => {});
  return { child, chunks: child.stdout[Symbol.asyncIterator]() };
}

export function openDevice() {
  let runner;
  async function runJob(spirv, buffers) {
    const { child, chunks } = (runner ??= startRunner());
    const timer = setTimeout(() => child.kill("SIGKILL"), TIMEOUT_MS);
    child.stdin.write(encodeJob(spirv, buffers, 1));
    const size = buffers.reduce((sum, { words }) => sum + words.byteLength, 0);
    let bytes = Buffer.alloc(0);
    while (runner && bytes.length < size) {
      const { value, done } = await chunks.next();
      if (done) runner = undefined;
      else bytes = Buffer.concat([bytes, value]);
    }
    clearTimeout(timer);
    if (!runner) throw new Error("the driver crashed or hung");
    return decodeBuffers(bytes, buffers);
  }
  return { run: runJob, close: () => runner?.child.stdin.end() };
}
