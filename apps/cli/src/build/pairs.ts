/** Where the compiler chooses the numbers by which two stages meet, it must see both. */
import { resolveEnvironment } from "@x/compiler/environments";
import { classifyFile, withEnvironmentRules } from "@x/compiler/internal";
import type { Job } from "./job.js";

const STAGE_SUFFIX = /\.(?:vert|frag)(?:\.[gh]lsl)?$/;

export function stageOf({ source, recipe }: Pick<Job, "source" | "recipe">): string | undefined {
  return recipe.options.stage ?? classifyFile(source).stage;
}

/** WebGL matches by name. A host that runs one stage alone, such as Shadertoy, has no other. */
export function meetsByName({ source, recipe }: Job): boolean {
  const { webgl, environment } = withEnvironmentRules({ ...recipe.options, file: source });
  return Boolean(webgl) && !(environment && resolveEnvironment(environment).stage);
}

function mayPair(job: Job): boolean {
  const { format, options } = job.recipe;
  if (format !== "wgsl" && !options.webgl && !options.environment) return false;
  // WGSL packs varyings and gives samplers bindings, whatever numbers the source has.
  return (
    /^(?:vertex|fragment)$/.test(stageOf(job) ?? "") && (format === "wgsl" || meetsByName(job))
  );
}

function groupBy(jobs: readonly Job[], keyOf: (job: Job) => string): Job[][] {
  const groups = new Map<string, Job[]>();
  for (const job of jobs) {
    const key = keyOf(job);
    if (!groups.get(key)?.push(job)) groups.set(key, [job]);
  }
  return [...groups.values()];
}

/** Pairs the stages of one name, if each permutation has one vertex and one fragment shader. */
export function withPartners(jobs: readonly Job[]): Job[] {
  const partners = new Map<Job, Job>();
  const nameOf = ({ source, recipe }: Job): string =>
    `${recipe.format} ${source.replace(STAGE_SUFFIX, "")}`;
  for (const named of groupBy(jobs.filter(mayPair), nameOf)) {
    const pairs = groupBy(named, ({ permutation }) => JSON.stringify(permutation));
    if (pairs.some((pair) => pair.length !== 2 || stageOf(pair[0]) === stageOf(pair[1]))) continue;
    for (const [one, other] of pairs) partners.set(one, other).set(other, one);
  }
  return jobs.map((job) => (partners.has(job) ? { ...job, partner: partners.get(job) } : job));
}
