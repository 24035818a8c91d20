/** Threads take jobs from one list through a shared counter. The main thread works too. */
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Toolchain } from "@x/compiler/internal";
import { SharedWork } from "@x/preprocessor/internal";
import type { Job } from "./job.js";
import { runJob, type Outcome } from "./run-job.js";
import { Snapshot } from "./snapshot.js";

interface Batch {
  readonly jobs: readonly Job[];
  /** The index of the next job that nobody has taken. */
  readonly next: Int32Array;
}

type Finished = readonly [index: number, outcome: Outcome];

/** A new thread starts with cold code, which takes about this much work to pay for. */
const MS_PER_THREAD = 1500;

/** The first jobs run on cold code too, so the pace is judged only after this long. */
const WARM_UP_MS = 400;

const REPORT_INTERVAL_MS = 50;

/** With this much room, a large shader's tree is gone before the collector would copy it. */
const YOUNG_MB = 192;

/** Loaded on first use, because a short build needs no thread. */
const threads = () => process.getBuiltinModule("node:worker_threads");

function arePermutations(job: Job, other: Job | undefined): boolean {
  return job.source === other?.source && job.recipe === other.recipe;
}

/** The permutations of a shader follow each other in the list. */
function* takeJobs({ jobs, next }: Batch, toolchain: Toolchain): Generator<Finished> {
  const snapshot = new Snapshot();
  let last: Job | undefined;
  let shared: SharedWork | undefined;
  for (let index = Atomics.add(next, 0, 1); index < jobs.length; index = Atomics.add(next, 0, 1)) {
    const job = jobs[index];
    if (!arePermutations(job, last))
      shared = arePermutations(job, jobs.at(index + 1)) ? new SharedWork() : undefined;
    last = job;
    yield [index, runJob(job, snapshot, toolchain, shared)];
    shared?.makeRoom();
  }
}

export function runWorker(toolchain: Toolchain): void {
  const { parentPort, workerData } = threads();
  for (const finished of takeJobs(workerData as Batch, toolchain))
    parentPort?.postMessage(finished);
}

function startWorker(batch: Batch, onFinished: (finished: Finished) => void): Promise<unknown> {
  const script = new URL("../bin/worker.cjs", import.meta.url);
  const worker = new (threads().Worker)(script, {
    workerData: batch,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MB },
  });
  // The jobs of a thread that dies are left without an outcome, and reported as failed.
  return new Promise((resolve) =>
    worker.on("message", onFinished).on("error", resolve).on("exit", resolve),
  );
}

function usefulThreads({ jobs, next }: Batch, elapsed: number): number {
  if (elapsed < WARM_UP_MS) return 1;
  const left = jobs.length - Atomics.load(next, 0);
  const msLeft = (elapsed * left) / (jobs.length - left);
  return Math.min(Math.ceil(msLeft / MS_PER_THREAD), availableParallelism(), left);
}

/** Without `threadCount`, threads are added while the work that is left would pay for them. */
export async function runJobs(
  jobs: readonly Job[],
  threadCount: number | undefined,
  toolchain: Toolchain,
  onProgress: (done: number) => void,
): Promise<Outcome[]> {
  const batch = { jobs, next: new Int32Array(new SharedArrayBuffer(4)) };
  const outcomes = jobs.map(({ source }): Outcome => ({
    failure: `the thread that compiled '${source}' stopped`,
  }));
  const workers: Promise<unknown>[] = [];
  let done = 0;
  const onFinished = ([index, outcome]: Finished): void => {
    outcomes[index] = outcome;
    onProgress(++done);
  };
  const growTo = (count: number): void => {
    while (workers.length + 1 < count) workers.push(startWorker(batch, onFinished));
  };
  growTo(Math.min(threadCount ?? 1, jobs.length));
  const start = Date.now();
  let lastPause = start;
  for (const finished of takeJobs(batch, toolchain)) {
    onFinished(finished);
    if (Date.now() - lastPause < REPORT_INTERVAL_MS) continue;
    if (!threadCount) growTo(usefulThreads(batch, Date.now() - start));
    // Lets the other threads' messages in.
    await setImmediate();
    lastPause = Date.now();
  }
  await Promise.all(workers);
  return outcomes;
}
