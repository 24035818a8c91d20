/** The list of a folder's modules, for an engine to load. Several manifests may build into one folder. */
import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { classifyFile } from "@x/compiler/internal";
import { decode } from "@x/preprocessor";
import { jsonText } from "../files/formats.js";
import { readIncluded, realPathOf } from "../files/read.js";
import { updateOutput } from "../files/write.js";
import { CommandError } from "../io.js";
import { reflectionOf, type Job } from "./job.js";
import { memoized } from "./paths.js";
import type { Plan } from "./plan.js";
import { makeFolder } from "./run-job.js";

const INDEX_FORMAT = "xshade-index-1";

interface IndexEntry {
  /** From the index's folder. */
  readonly manifest?: string;
  /** From the manifest's folder. */
  readonly source: string;
  readonly module: string;
}

/** What a folder's index lists, by the paths of the modules. */
export interface Index {
  /** Whether the file is xshade's, or not there. */
  readonly isOurs: boolean;
  readonly modules: readonly string[];
  /** Those of manifests that are outside this build, and still there. */
  readonly others: ReadonlyMap<string, IndexEntry>;
}

const indexOf = ({ outputFolder }: Plan): string => join(outputFolder, "index.json");

const realOf = (path: string): string => realPathOf(path) ?? resolve(path);

function portable(from: string, path: string): string {
  return relative(from, path).replaceAll(sep, "/");
}

/** A damaged index lists nothing. */
function entriesOf(text: string): IndexEntry[] {
  try {
    const { shaders } = JSON.parse(text) as { shaders: IndexEntry[] };
    return shaders.filter(({ source, module, manifest = "" }) =>
      [source, module, manifest].every((path) => typeof path === "string"),
    );
  } catch {
    return [];
  }
}

export function readIndex(plan: Plan): Index {
  const { outputFolder, manifests } = plan;
  const text = manifests.length > 0 ? decode(readIncluded(indexOf(plan)) ?? "") : "";
  const isOurs = text.includes(INDEX_FORMAT) || jsonText({ format: INDEX_FORMAT }).startsWith(text);
  const entries = isOurs ? entriesOf(text) : [];
  const own = manifests.map(realOf);
  const isOthers = memoized((manifest: string | undefined): boolean => {
    const path = manifest && resolve(realOf(outputFolder), manifest);
    return !!path && existsSync(path) && !own.includes(realOf(path));
  });
  const pathOf = ({ module }: IndexEntry): string => join(outputFolder, module);
  const others = entries.filter(({ manifest }) => isOthers(manifest));
  return {
    isOurs,
    modules: entries.map(pathOf),
    others: new Map(others.map((entry) => [pathOf(entry), entry])),
  };
}

/** A shader may move to another manifest, but no other shader may take its output. */
export function refuseTakenOutputs({ jobs, outputFolder }: Plan, { others }: Index): void {
  for (const { source, output } of jobs) {
    const other = others.get(output);
    if (!other?.manifest) continue;
    const manifest = resolve(realOf(outputFolder), other.manifest);
    const earlier = realPathOf(resolve(dirname(manifest), other.source));
    if (earlier && earlier !== realOf(source))
      throw new CommandError(
        `'${source}' would be written to '${output}', which '${portable(".", manifest)}' makes of another shader`,
      );
  }
}

/** Lists the shaders that have a module. One with errors is left out, though its old file stays. */
export function writeIndex(plan: Plan, { isOurs, others }: Index, built: readonly Job[]): void {
  if (!isOurs) throw new CommandError(`'${indexOf(plan)}' is not xshade's, so it is left as it is`);
  const { outputFolder, jobs } = plan;
  makeFolder(outputFolder);
  const placeOf = memoized((manifest: string) => portable(realOf(outputFolder), realOf(manifest)));
  const own = built.map(({ source, output, recipe: { options, manifests }, permutation }) => {
    const { stage = classifyFile(source).stage, entryPoint = "main", library } = options;
    return {
      manifest: placeOf(manifests[0]),
      source: portable(dirname(manifests[0]), source),
      ...(!library && { stage, entryPoint }),
      defines: permutation,
      module: portable(outputFolder, output),
      reflection: portable(outputFolder, reflectionOf(output)),
    };
  });
  const outputs = new Set(jobs.map(({ output }) => output));
  const kept = [...others].flatMap(([output, entry]) => (outputs.has(output) ? [] : entry));
  // In the order of their manifests, so that builds by turns do not rewrite the index.
  const shaders = [...kept, ...own].sort(
    ({ manifest: a = "" }, { manifest: b = "" }) => Number(a > b) - Number(a < b),
  );
  updateOutput(indexOf(plan), jsonText({ format: INDEX_FORMAT, shaders }));
}
