/** The list of a folder's modules, for an engine to load. Several manifests may build into one folder. */
import { existsSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { classifyFile } from "@x/compiler/internal";
import { decode } from "@x/preprocessor";
import { jsonText, pathsOfRule } from "../files/formats.js";
import { readIncluded } from "../files/read.js";
import { updateOutput } from "../files/write.js";
import { CommandError } from "../io.js";
import { depfileOf, reflectionOf, type Job } from "./job.js";
import type { Plan } from "./plan.js";
import { makeFolder } from "./run-job.js";

const INDEX_FORMAT = "xshade-index-1";

interface IndexEntry {
  readonly module: string;
}

const indexOf = ({ outputFolder }: Plan): string => join(outputFolder, "index.json");

const textOf = (path: string): string => decode(readIncluded(path) ?? "");

function portable(from: string, path: string): string {
  return relative(from, path).replaceAll(sep, "/");
}

/** Null for a file that is someone else's. An index that was cut short lists nothing. */
function readIndex(plan: Plan): IndexEntry[] | null {
  const text = textOf(indexOf(plan));
  if (!text.includes(INDEX_FORMAT) && /[}\]]/.test(text)) return null;
  try {
    const { shaders } = JSON.parse(text) as { shaders: IndexEntry[] };
    return shaders.filter(({ module }) => typeof module === "string");
  } catch {
    return [];
  }
}

/** The last file that a module's depfile names, from whichever folder it was built. */
function manifestOf(module: string): string | undefined {
  const [target, ...inputs] = pathsOfRule(textOf(depfileOf(module)));
  return inputs.length > 0 ? resolve(module, relative(target, inputs.at(-1)!)) : undefined;
}

/** Gives a test of whether a manifest outside this build lists an entry. */
function othersOf({ jobs, manifests, outputFolder }: Plan): (entry: IndexEntry) => boolean {
  const outputs = new Set(jobs.map(({ output }) => output));
  const listing = new Set([...manifests, ...jobs.flatMap(({ recipe }) => recipe.manifests)]);
  const own = new Set(Array.from(listing, (path) => resolve(path)));
  return ({ module }) => {
    const path = join(outputFolder, module);
    const manifest = outputs.has(path) ? undefined : manifestOf(path);
    return manifest !== undefined && !own.has(manifest) && existsSync(manifest);
  };
}

/** The modules in the index, but for those of other manifests. */
export function indexedModules(plan: Plan): string[] {
  const isOthers = othersOf(plan);
  return (readIndex(plan) ?? [])
    .filter((entry) => !isOthers(entry))
    .map(({ module }) => join(plan.outputFolder, module));
}

function entryOf(
  { root, outputFolder }: Plan,
  { source, output, recipe, permutation }: Job,
): object {
  const { stage = classifyFile(source).stage, entryPoint = "main", library } = recipe.options;
  return {
    source: portable(root, source),
    ...(!library && { stage, entryPoint }),
    defines: permutation,
    module: portable(outputFolder, output),
    reflection: portable(outputFolder, reflectionOf(output)),
  };
}

/** Lists the shaders that have a module. One with errors is left out, though its old file stays. */
export function writeIndex(plan: Plan, built: readonly Job[]): void {
  const earlier = readIndex(plan);
  if (!earlier)
    throw new CommandError(`'${indexOf(plan)}' is not xshade's, so it is left as it is`);
  const isOthers = othersOf(plan);
  // Its entries keep their place, so that builds by turns do not rewrite the index.
  const place = earlier.findIndex((entry) => !isOthers(entry));
  const others: object[] = earlier.filter(isOthers);
  const cut = place < 0 ? others.length : place;
  const shaders = [
    ...others.slice(0, cut),
    ...built.map((job) => entryOf(plan, job)),
    ...others.slice(cut),
  ];
  makeFolder(plan.outputFolder);
  updateOutput(indexOf(plan), jsonText({ format: INDEX_FORMAT, shaders }));
}
