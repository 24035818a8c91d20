/** Where the compiler chooses the numbers by which two stages meet, it must see both. */
import { resolveEnvironment } from "@x/compiler/environments";
import { classifyFile, withEnvironmentRules } from "@x/compiler/internal";
import { definitions, type Job } from "./job.js";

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

function definesOf({ permutation }: Job): string {
  return JSON.stringify(definitions(permutation, "=").sort());
}

/** Pairs the stages of one name, in each permutation that has one vertex and one fragment shader. */
export function withPartners(jobs: readonly Job[]): Job[] {
  const changes = new Map<Job, Pick<Job, "partner" | "lacksPartner">>();
  const nameOf = ({ source, recipe }: Job): string =>
    `${recipe.format} ${source.replace(STAGE_SUFFIX, "")}`;
  for (const named of groupBy(jobs.filter(mayPair), nameOf)) {
    if (new Set(named.map(stageOf)).size === 1) continue;
    for (const group of groupBy(named, definesOf)) {
      const isPair = group.length === 2 && stageOf(group[0]) !== stageOf(group[1]);
      group.forEach((job, i) =>
        changes.set(job, isPair ? { partner: group[1 - i] } : { lacksPartner: true }),
      );
    }
  }
  return jobs.map((job) => (changes.has(job) ? { ...job, ...changes.get(job) } : job));
}
