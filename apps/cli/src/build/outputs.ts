/** A build's outputs as a whole: none collides, an index lists them, and those of gone shaders go. */
import { existsSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { classifyFile } from "@x/compiler/internal";
import { isInside } from "@x/project";
import { jsonText } from "../files/formats.js";
import { updateOutput } from "../files/write.js";
import { CommandError } from "../io.js";
import type { Cache, JobRecord } from "./cache.js";
import { reflectionOf, variantOf, withCompanions, type Job } from "./job.js";
import type { Plan } from "./plan.js";
import { makeFolder } from "./run-job.js";

const INDEX_FORMAT = "xshade-index-1";

/** There, names that differ only in case are one file. */
const CASE_BLIND = process.platform === "win32" || process.platform === "darwin";

const indexOf = ({ outputFolder }: Plan): string => join(outputFolder, "index.json");

export function refuseCollisions({ jobs, outputFolder }: Plan): void {
  const describe = (job: Job): string =>
    `'${job.source}'${variantOf(job) && ` (${variantOf(job)})`}`;
  const folded = (path: string): string => (CASE_BLIND ? path.toLowerCase() : path);
  const sources = new Set(jobs.map(({ source }) => folded(source)));
  const owners = new Map<string, Job>();
  for (const job of jobs) {
    const other = owners.get(folded(job.output));
    if (other)
      throw new CommandError(
        `${describe(other)} and ${describe(job)} would both be written to '${job.output}'`,
      );
    if (sources.has(folded(job.output)))
      throw new CommandError(`'${job.output}' is a source, so it cannot be an output`);
    if (job.recipe.manifests.length > 0 && !isInside(resolve(outputFolder), resolve(job.output)))
      throw new CommandError(`'${job.output}' is outside '${outputFolder}'`);
    owners.set(folded(job.output), job);
  }
}

function portable(from: string, path: string): string {
  return relative(from, path).replaceAll(sep, "/");
}

/** Lists the shaders that have a module. One with errors is left out, though its old file stays. */
export function writeIndex(plan: Plan, built: readonly Job[]): void {
  const shaders = built.map((job) => {
    const {
      stage = classifyFile(job.source).stage,
      entryPoint = "main",
      library,
    } = job.recipe.options;
    return {
      source: portable(plan.root, job.source),
      ...(!library && { stage, entryPoint }),
      defines: job.permutation,
      module: portable(plan.outputFolder, job.output),
      reflection: portable(plan.outputFolder, reflectionOf(job.output)),
    };
  });
  if (existsSync(indexOf(plan)) && !indexedModules(plan))
    throw new CommandError(`'${indexOf(plan)}' is not xshade's, so it is left as it is`);
  makeFolder(plan.outputFolder);
  updateOutput(indexOf(plan), jsonText({ format: INDEX_FORMAT, shaders }));
}

/** Null for a JSON file that is someone else's. A damaged index lists nothing. */
function indexedModules(plan: Plan): string[] | null {
  try {
    const { format, shaders } = JSON.parse(readFileSync(indexOf(plan), "utf8")) as {
      format?: string;
      shaders: { module: string }[];
    };
    return format === INDEX_FORMAT
      ? shaders.map(({ module }) => join(plan.outputFolder, module))
      : null;
  } catch {
    return [];
  }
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
): { kept: [string, JobRecord][]; removed: number } {
  const wanted = new Set(plan.jobs.map(({ output }) => output));
  const others = [...cache.records].filter(([output]) => !wanted.has(output));
  const isListed = plan.manifests.length > 0;
  const kept = isListed ? [] : others.filter(([, { source }]) => existsSync(source));
  const orphans = new Set([
    ...others.map(([output]) => output),
    ...((isListed && indexedModules(plan)) || []),
  ]);
  for (const output of [...wanted, ...kept.map(([output]) => output)]) orphans.delete(output);
  const folder = resolve(plan.outputFolder);
  const files = [...orphans]
    .map((output) => resolve(output))
    .filter((path) => isInside(folder, path) && existsSync(path));
  for (const output of files)
    for (const path of isListed ? withCompanions(output) : [output])
      removeWithFolders(path, folder);
  return { kept, removed: files.length };
}
