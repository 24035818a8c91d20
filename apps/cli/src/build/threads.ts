/** Threads take jobs from one list through a shared counter. The main thread works too. */
import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { parentPort, Worker, workerData } from "node:worker_threads";
import type { Toolchain } from "@x/compiler/internal";
import type { Job } from "./jobs.js";
import { runJob, type Outcome } from "./run-job.js";
import type { BuildSettings } from "./settings.js";

interface Batch {
  readonly jobs: readonly Job[];
  readonly settings: BuildSettings;
  readonly isTTY: boolean;
  /** The index of the next job that nobody has taken. */
  readonly next: Int32Array;
}

/** A new thread starts with cold code, which takes about this much source to pay for. */
const BYTES_PER_THREAD = 1 << 20;

const REPORT_INTERVAL_MS = 50;

function threadCount(jobs: readonly Job[], settings: BuildSettings): number {
  if (settings.jobs) return Math.min(settings.jobs, jobs.length);
  const bytes = jobs.reduce(
    (sum, { source }) => sum + (statSync(source, { throwIfNoEntry: false })?.size ?? 0),
    0,
  );
  return Math.min(Math.ceil(bytes / BYTES_PER_THREAD), availableParallelism(), jobs.length);
}

function* takeJobs(
  { jobs, settings, isTTY, next }: Batch,
  toolchain: Toolchain,
): Generator<Outcome> {
  for (let index = Atomics.add(next, 0, 1); index < jobs.length; index = Atomics.add(next, 0, 1)) {
    yield runJob(jobs[index], settings, toolchain, isTTY);
  }
}

export function runWorker(toolchain: Toolchain): void {
  for (const outcome of takeJobs(workerData as Batch, toolchain)) parentPort?.postMessage(outcome);
}

function startWorker(batch: Batch, onOutcome: (outcome: Outcome) => void): Promise<unknown> {
  const worker = new Worker(new URL("../bin/worker.cjs", import.meta.url), { workerData: batch });
  return new Promise((resolve, reject) =>
    worker.on("message", onOutcome).on("error", reject).on("exit", resolve),
  );
}

export async function runJobs(
  jobs: readonly Job[],
  settings: BuildSettings,
  toolchain: Toolchain,
  isTTY: boolean,
  onOutcome: (outcome: Outcome) => void,
): Promise<void> {
  const batch = { jobs, settings, isTTY, next: new Int32Array(new SharedArrayBuffer(4)) };
  const workers = Array.from({ length: threadCount(jobs, settings) - 1 }, () =>
    startWorker(batch, onOutcome),
  );
  let lastPause = Date.now();
  for (const outcome of takeJobs(batch, toolchain)) {
    onOutcome(outcome);
    if (Date.now() - lastPause < REPORT_INTERVAL_MS) continue;
    // Lets the other threads' messages in.
    await setImmediate();
    lastPause = Date.now();
  }
  await Promise.all(workers);
}
