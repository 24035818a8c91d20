/** `--watch`: rebuilds the shaders that a changed file went into. */
import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Toolchain } from "@x/compiler/internal";
import { watch } from "chokidar";
import type { Io } from "../io.js";
import { runBatch } from "./batch.js";
import { findJobs, isInside, rootOf, type Job } from "./jobs.js";
import type { Outcome } from "./run-job.js";
import type { BuildSettings } from "./settings.js";

/** An editor's save is often several events. */
const SETTLE_MS = 60;

/** A shader that failed is always tried again: the change may be the header that it lacked. */
function isStale(last: Outcome | undefined, changed: ReadonlySet<string>): boolean {
  return !last?.ok || last.inputs.some((input) => changed.has(resolve(input)));
}

export async function watchTree(
  settings: BuildSettings,
  toolchain: Toolchain,
  io: Io,
): Promise<never> {
  const outcomes = new Map<string, Outcome>();
  const outputs = new Set<string>();
  const changed = new Set<string>();
  let wake = (): void => {};
  const root = rootOf(settings);
  const isOurs = (path: string): boolean => outputs.has(resolve(path).replace(/\.\d+\.tmp$/, ""));
  const isForeign = (path: string): boolean =>
    isInside(root, path) && /[\\/](node_modules|\.git)$/.test(path);
  const watcher = watch([root, ...settings.includeFolders], {
    ignoreInitial: true,
    ignored: isForeign,
  });
  watcher.on("error", (error) => io.stderr.write(`WARNING: cannot watch: ${String(error)}\n`));
  watcher.on("all", (event, path) => {
    if (event === "addDir" || isOurs(path)) return;
    changed.add(resolve(path));
    wake();
  });
  await new Promise<void>((ready) => watcher.once("ready", ready));

  for (;;) {
    const jobs: Job[] = findJobs(settings).filter(({ source }) =>
      isStale(outcomes.get(source), changed),
    );
    changed.clear();
    for (const { output } of jobs) outputs.add(resolve(output));
    for (const outcome of jobs.length > 0 ? await runBatch(jobs, settings, toolchain, io) : []) {
      outcomes.set(outcome.source, outcome);
      watcher.add(outcome.inputs.filter((input) => !isInside(root, input)));
    }
    if (changed.size === 0) await new Promise<void>((resume) => (wake = resume));
    await setTimeout(SETTLE_MS);
  }
}
