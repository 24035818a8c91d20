/** A build's outputs as a whole: none collides, and those of gone shaders go. */
import { existsSync, rmdirSync, rmSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isInside } from "@x/project";
import { CommandError } from "../io.js";
import type { Cache, JobRecord } from "./cache.js";
import type { Index } from "./index-file.js";
import { titleOf, withCompanions, type Job } from "./job.js";
import { isForeign } from "./ownership.js";
import type { Plan } from "./plan.js";

/** There, names that differ only in case are one file. */
const CASE_BLIND = process.platform === "win32" || process.platform === "darwin";

export function refuseCollisions({ jobs, outputFolder }: Plan): void {
  const folded = (path: string): string => (CASE_BLIND ? path.toLowerCase() : path);
  const sources = new Set(jobs.map(({ source }) => folded(source)));
  const owners = new Map<string, Job>();
  for (const job of jobs) {
    const other = owners.get(folded(job.output));
    if (other)
      throw new CommandError(
        `${titleOf(other)} and ${titleOf(job)} would both be written to '${job.output}'`,
      );
    if (sources.has(folded(job.output)))
      throw new CommandError(`'${job.output}' is a source, so it cannot be an output`);
    if (job.recipe.manifests.length > 0 && !isInside(resolve(outputFolder), resolve(job.output)))
      throw new CommandError(`'${job.output}' is outside '${outputFolder}'`);
    owners.set(folded(job.output), job);
  }
}

/** Whether the cache or the index says that a build wrote a module. */
export function writtenBefore(cache: Cache, index: Index): (output: string) => boolean {
  const listed = new Set(index.modules);
  return (output) => listed.has(output) || Boolean(cache.records.get(output)?.outputs.length);
}

function removeWithFolders(path: string, outputFolder: string): void {
  try {
    rmSync(path, { force: true });
    for (let folder = dirname(path); isInside(outputFolder, folder); folder = dirname(folder))
      rmdirSync(folder);
  } catch {
    // The folder holds more.
  }
}

/**
 * Removes what we made for shaders that are gone, and gives the records of those that are only
 * outside this build: patterns may name a part of a tree, where a manifest names all of it.
 */
export function removeOrphans(
  plan: Plan,
  cache: Cache,
  index: Index,
  wasWritten: (output: string) => boolean,
): { kept: [string, JobRecord][]; removed: number } {
  const wanted = new Set(plan.jobs.map(({ output }) => output));
  const others = [...cache.records].filter(([output]) => !wanted.has(output));
  const isListed = plan.manifests.length > 0;
  const kept = isListed ? [] : others.filter(([, { source }]) => existsSync(source));
  const orphans = new Set([...others.map(([output]) => output), ...index.modules]);
  for (const output of [...wanted, ...index.others.keys(), ...kept.map(([output]) => output)])
    orphans.delete(output);
  const folder = resolve(plan.outputFolder);
  let removed = 0;
  for (const output of orphans) {
    const module = resolve(output);
    if (!isInside(folder, module) || !existsSync(module)) continue;
    const files = isListed ? withCompanions(module) : [module];
    const ours = files.filter((path) => !isForeign(path, wasWritten(output)));
    for (const path of ours) removeWithFolders(path, folder);
    if (ours.includes(module)) removed++;
  }
  return { kept, removed };
}
