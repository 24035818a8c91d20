/** Where the compiler chooses the numbers by which two stages meet, it must see both. */
import { parse, sep } from "node:path";
import { resolveEnvironment } from "@x/compiler/environments";
import { classifyFile, withEnvironmentRules } from "@x/compiler/internal";
import { definitions, type Job } from "./job.js";

const STAGE_SUFFIX = /\.(?:vert|frag)(?:\.[gh]lsl)?$/;
const STAGE_WORD = /^(?:[vpf]s|[vf]sh|vert|vertex|frag|fragment|pixel)$/i;
const BETWEEN_WORDS = /[-_. ]+|(?<=[a-z\d])(?=[A-Z])/;

/** Without the word for the stage, as in `lit_vs.hlsl`, `LitPS.hlsl` and `vert/lit.vert`. */
export function stemOf(source: string): string {
  const { dir, base } = parse(source.replace(/\.[gh]lsl$/, ""));
  const folders = dir.split(sep).filter((name) => name && !STAGE_WORD.test(name));
  const words = base.split(BETWEEN_WORDS);
  const last = words.findLastIndex((word) => STAGE_WORD.test(word));
  return [...folders, words.filter((_, i) => i !== last).join(" ")].join(sep);
}

export function stageOf({ source, recipe }: Pick<Job, "source" | "recipe">): string | undefined {
  return recipe.options.stage ?? classifyFile(source).stage;
}

/** WebGL matches by name. A host that runs one stage alone, such as Shadertoy, has no other. */
export function meetsByName({ source, recipe }: Job): boolean {
  const { webgl, environment } = withEnvironmentRules({ ...recipe.options, file: source });
  return Boolean(webgl) && !(environment && resolveEnvironment(environment).stage);
}

export function meetsBySemantic({ source, recipe: { options } }: Job): boolean {
  return (options.language ?? classifyFile(source).language) === "hlsl" || !!options.hlslVersion;
}

function mayPair(job: Job): boolean {
  const { format, options } = job.recipe;
  if (format !== "wgsl" && !options.webgl && !options.environment) return false;
  // WGSL packs varyings and gives samplers bindings, whatever numbers the source has.
  return (
    /^(?:vertex|fragment)$/.test(stageOf(job) ?? "") && (format === "wgsl" || meetsByName(job))
  );
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

function definesOf({ permutation }: Job): string {
  return JSON.stringify(definitions(permutation, "=").sort());
}

function nameOf({ source, recipe }: Job): string {
  return `${recipe.format} ${source.replace(STAGE_SUFFIX, "")}`;
}

function looseNameOf(job: Job): string {
  return `${job.recipe.format} ${meetsBySemantic(job)} ${stemOf(job.source)} ${definesOf(job)}`;
}

const isPair = (group: readonly Job[]): boolean =>
  group.length === 2 && stageOf(group[0]) !== stageOf(group[1]);

/** A stage can be drawn with any shader of the other side. */
export function sideOf(job: Job, stage = stageOf(job)): string {
  return `${job.recipe.format} ${stage}`;
}

export function otherSideOf(job: Job): string {
  return sideOf(job, stageOf(job) === "vertex" ? "fragment" : "vertex");
}

/** Pairs the stages of one name, in each permutation that has one vertex and one fragment shader. */
export function withPartners(jobs: readonly Job[]): Job[] {
  const changes = new Map<Job, Pick<Job, "partner" | "lacksPartner" | "isCompared">>();
  const stages = jobs.filter(mayPair);
  for (const named of groupBy(stages, nameOf)) {
    if (new Set(named.map(stageOf)).size === 1) continue;
    for (const group of groupBy(named, definesOf))
      group.forEach((job, i) =>
        changes.set(job, isPair(group) ? { partner: group[1 - i] } : { lacksPartner: true }),
      );
  }
  const unnamed = stages.filter((job) => !changes.has(job));
  for (const pair of groupBy(unnamed, looseNameOf).filter(isPair))
    pair.forEach((job, i) => changes.set(job, { partner: pair[1 - i] }));
  const isLone = (job: Job): boolean => !changes.get(job)?.partner;
  const sides = new Set(stages.map((job) => sideOf(job)));
  const loneSides = new Set(stages.filter(isLone).map((job) => sideOf(job)));
  for (const job of stages)
    if ((isLone(job) ? sides : loneSides).has(otherSideOf(job)))
      changes.set(job, { ...changes.get(job), isCompared: true });
  return jobs.map((job) => (changes.has(job) ? { ...job, ...changes.get(job) } : job));
}
