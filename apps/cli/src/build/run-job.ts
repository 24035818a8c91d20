/** Compiles one shader of a build and writes its outputs, on whichever thread. */
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { createIncludeResolver, type Toolchain } from "@x/compiler/internal";
import { type IncludeResolver } from "@x/preprocessor";
import type { SharedWork } from "@x/preprocessor/internal";
import { mergeOptions } from "@x/project";
import { jsonText, makeRule } from "../files/formats.js";
import { readInput, realPathOf, reasonOf } from "../files/read.js";
import { guardOutputs, updateOutput } from "../files/write.js";
import { CommandError } from "../io.js";
import { stateOf, type JobRecord } from "./cache.js";
import { compileJob, type Compiled, type Input } from "./compile-job.js";
import { keyOf, withCompanions, type Job } from "./job.js";
import { mayReplace } from "./ownership.js";
import { writtenVersion, type Snapshot, type Version } from "./snapshot.js";

/** A failure is no fault of the shader's, such as a full disk, so it is not remembered. */
export type Outcome =
  | { readonly record: JobRecord; readonly versions: [string, Version][] }
  | { readonly failure: string };

/** Notes in `seen` every path that is tried. */
function resolverOf(
  { recipe }: Job,
  snapshot: Snapshot,
  seen: Map<string, Version>,
): IncludeResolver {
  const read = (path: string) => {
    const file = snapshot.read(path);
    seen.set(path, file.version);
    return file;
  };
  const roots = recipe.includeRoots;
  const realPath = (path: string): string | undefined =>
    roots.includes(path) ? realPathOf(path) : read(path).realPath;
  return createIncludeResolver({
    folders: recipe.includeFolders,
    read: (path) => read(path).text,
    realPath,
    confine: roots.length > 0 ? { roots, realPath } : undefined,
  });
}

export function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new CommandError(`cannot make '${folder}': ${reasonOf(error)}`);
  }
}

function writeOutputs(
  job: Job,
  { content, describe }: Compiled,
  seen: ReadonlyMap<string, Version>,
): [string, Version][] {
  if (content === undefined) return [];
  const { manifests } = job.recipe;
  const sources = [...seen].flatMap(([path, [, digest]]) => (digest ? path : []));
  const contents =
    manifests.length > 0
      ? [content, jsonText(describe()), makeRule(job.output, [...sources, ...manifests])]
      : [content];
  const outputs = manifests.length > 0 ? withCompanions(job.output) : [job.output];
  guardOutputs(outputs, sources);
  const foreign = outputs.find(
    (path, i) => !mayReplace(path, job.wasWritten ?? false, contents[i]),
  );
  if (foreign)
    throw new CommandError(
      `'${foreign}' is not xshade's, so it is left as it is; move or delete it to build '${job.source}'`,
    );
  makeFolder(dirname(job.output));
  return outputs.map((path, i) => {
    updateOutput(path, contents[i]);
    return [path, writtenVersion(path, contents[i])];
  });
}

function inputOf(
  job: Job,
  snapshot: Snapshot,
  seen: Map<string, Version>,
  shared?: SharedWork,
): Input {
  const { source, recipe, permutation } = job;
  const { text, version } = snapshot.read(source);
  if (text === undefined) {
    // This says why, unless the file has come back meanwhile.
    readInput(source);
    throw new CommandError(`cannot read '${source}'`);
  }
  seen.set(source, version);
  const defines = Object.keys(permutation).length > 0 && { defines: permutation };
  const own = { file: source, include: resolverOf(job, snapshot, seen), shared, ...defines };
  return { source: text, options: mergeOptions(recipe.options, own) };
}

function attemptJob(
  job: Job,
  snapshot: Snapshot,
  toolchain: Toolchain,
  shared?: SharedWork,
): Outcome {
  const { source, partner } = job;
  const seen = new Map<string, Version>();
  const own = inputOf(job, snapshot, seen, shared);
  const compiled = compileJob(job, own, partner && inputOf(partner, snapshot, seen), toolchain);
  const written = writeOutputs(job, compiled, seen);
  const versions = [...seen, ...written];
  const record = {
    key: keyOf(job),
    source,
    inputs: [...seen.keys()],
    outputs: written.map(([path]) => path),
    state: stateOf(versions.map(([, [, digest]]) => digest)),
    diagnostics: compiled.diagnostics,
    interface: compiled.interface,
  };
  return { record, versions };
}

export function runJob(
  job: Job,
  snapshot: Snapshot,
  toolchain: Toolchain,
  shared?: SharedWork,
): Outcome {
  try {
    return attemptJob(job, snapshot, toolchain, shared);
  } catch (error) {
    if (error instanceof CommandError) return { failure: error.message };
    return { failure: `internal error in '${job.source}': ${String(error)}` };
  }
}
