/** One build: plan, compile what is out of date, and tidy up. Watching is this, again and again. */
import { resolve } from "node:path";
import type { Toolchain } from "@x/compiler/internal";
import { CommandError } from "../io.js";
import { cachePath, readCache, stateOf, writeCache, type Cache, type JobRecord } from "./cache.js";
import { readIndex, refuseTakenOutputs, writeIndex } from "./index-file.js";
import { keyOf, type Job } from "./job.js";
import { refuseCollisions, removeOrphans, writtenBefore } from "./outputs.js";
import { planBuild, type Plan } from "./plan.js";
import { counterpartFinder, roundsOf } from "./rounds.js";
import type { BuildSettings } from "./settings.js";
import { Snapshot, type Version } from "./snapshot.js";
import { runJobs } from "./threads.js";

export interface JobResult {
  readonly job: Job;
  /** Whether this build compiled it. */
  readonly isNew: boolean;
  /** It has one of these two. */
  readonly record?: JobRecord;
  readonly failure?: string;
}

export interface BuildResult {
  readonly results: readonly JobResult[];
  /** Files that are neither shaders nor included by one. */
  readonly skipped: readonly string[];
  readonly removed: number;
  /** Failures that belong to no shader, and stopped none. */
  readonly failures: readonly string[];
}

/** Caches by path, for a process that builds more than once. */
export type Caches = Map<string, Cache>;

function currentRecord(job: Job, cache: Cache, snapshot: Snapshot): JobRecord | undefined {
  const record = cache.records.get(job.output);
  if (record?.key !== keyOf(job)) return undefined;
  const digests = [...record.inputs, ...record.outputs].map((path) => snapshot.digestOf(path));
  return stateOf(digests) === record.state ? record : undefined;
}

function skippedFiles({ stageless }: Plan, results: readonly JobResult[]): string[] {
  if (stageless.length === 0) return [];
  const inputs = new Set(results.flatMap(({ record }) => record?.inputs ?? []));
  const included = new Set(Array.from(inputs, (path) => resolve(path)));
  return [...new Set(stageless)].filter((file) => !included.has(resolve(file)));
}

function isSame({ records, versions }: Cache, earlier: Cache): boolean {
  if (records.size !== earlier.records.size) return false;
  for (const [output, record] of records) if (record !== earlier.records.get(output)) return false;
  for (const [path, [stamp]] of versions)
    if (stamp !== earlier.versions.get(path)?.[0]) return false;
  return true;
}

function indexFailures(plan: Plan, results: readonly JobResult[]): string[] {
  try {
    const built = results.filter(({ record }) => record?.outputs.length).map(({ job }) => job);
    if (plan.manifests.length > 0) writeIndex(plan, readIndex(plan), built);
    return [];
  } catch (error) {
    if (error instanceof CommandError) return [error.message];
    throw error;
  }
}

export async function build(
  command: BuildSettings,
  toolchain: Toolchain,
  caches: Caches,
  onProgress: (done: number, total: number) => void,
): Promise<BuildResult> {
  const plan = await planBuild(command);
  refuseCollisions(plan);
  const index = readIndex(plan);
  refuseTakenOutputs(plan, index);
  const path = cachePath(command.cacheFolder, [plan.outputFolder, ...plan.manifests]);
  const cache = caches.get(path) ?? readCache(path);
  const snapshot = new Snapshot(cache.versions);
  const isForced = command.force && !caches.has(path);
  const wasWritten = writtenBefore(cache, index);
  const { kept, removed } = removeOrphans(plan, cache, index, wasWritten);

  const results = plan.jobs.map((job): JobResult => ({ job, isNew: false }));
  let done: JobResult[] = [];
  const seen: [string, Version][][] = [];
  for (const round of roundsOf(plan.jobs)) {
    const withCounterparts = counterpartFinder(plan.jobs, done);
    for (const i of round) {
      const job = withCounterparts(plan.jobs[i]);
      const record = isForced ? undefined : currentRecord(job, cache, snapshot);
      results[i] = { job, record, isNew: !record };
    }
    const stale = round.filter((i) => results[i].isNew);
    const jobs = stale.map((i) => ({
      ...results[i].job,
      wasWritten: wasWritten(plan.jobs[i].output),
    }));
    const outcomes = await runJobs(jobs, command.jobs, toolchain, (count) =>
      onProgress(count, jobs.length),
    );
    outcomes.forEach((outcome, i) => {
      results[stale[i]] = { job: jobs[i], isNew: true, ...outcome };
      if ("versions" in outcome) seen.push(outcome.versions);
    });
    done = done.concat(round.map((i) => results[i]));
  }

  const versions = new Map([...snapshot.versions, ...seen.flat()]);
  const records = new Map(kept);
  for (const { job, record } of results) if (record) records.set(job.output, record);
  caches.set(path, { records, versions });
  if (!isSame({ records, versions }, cache)) writeCache(path, { records, versions });
  return {
    results,
    skipped: skippedFiles(plan, results),
    removed,
    failures: [...plan.failures, ...indexFailures(plan, results)],
  };
}
