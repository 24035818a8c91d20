/** Nothing says which shader a stage with no partner is drawn with, so names and varyings must. */
import { dirname, resolve, sep } from "node:path";
import { withEnvironmentRules } from "@x/compiler/internal";
import type { Permutation } from "@x/project";
import { titleOf, type Job } from "./job.js";
import { meetsByName, meetsBySemantic, stageOf, stemOf } from "./pairs.js";
import { memoized } from "./paths.js";
import type { StageInterface } from "./stage-interface.js";

/** What a job says of the shaders that it may belong with. */
interface Origin {
  /** Equal for stages that are named alike. */
  readonly stem: string;
  /** It ends with a separator. */
  readonly folder: string;
  /** Equal for stages that are written to the same rules. */
  readonly dialect: string;
}

/** A built shader of the other stage. */
export interface Counterpart extends Origin {
  /** Equal interfaces are one object, so that each is compared once. */
  readonly interface: StageInterface;
  /** How a message names it. */
  readonly title: string;
  readonly permutation: Permutation;
  readonly hasPartner: boolean;
}

export interface Candidates {
  readonly all: readonly Counterpart[];
  /** Those that there is good reason to think the stage is drawn with. */
  readonly likely: readonly Counterpart[];
}

function originOf(job: Job): Origin {
  const { source, recipe } = job;
  const { webgl } = withEnvironmentRules({ ...recipe.options, file: source });
  return {
    stem: stemOf(source),
    folder: resolve(dirname(source)) + sep,
    dialect: [meetsBySemantic(job), meetsByName(job), Boolean(webgl)].join(),
  };
}

export function counterpartOf(job: Job, described: StageInterface): Counterpart {
  return {
    ...originOf(job),
    interface: described,
    title: titleOf(job),
    permutation: job.permutation,
    hasPartner: job.partner !== undefined,
  };
}

function macrosAgree(own: Permutation, other: Permutation): boolean {
  for (const name in own) if (name in other && `${own[name]}` !== `${other[name]}`) return false;
  return true;
}

function feeds(vertex: StageInterface, fragment: StageInterface): boolean {
  const isAsDeclared = vertex.varyings.every(({ isDeclared }) => isDeclared);
  return fragment.varyings.every(({ isDeclared, place, keys }) =>
    isDeclared && isAsDeclared
      ? vertex.varyings.some((written) => written.place === place)
      : keys.every((key) => vertex.declared.includes(key)),
  );
}

/** A location alone does not count, since nearly every shader has location 0. */
function shareVarying(vertex: StageInterface, fragment: StageInterface): boolean {
  return fragment.varyings.some(
    ({ isDeclared, name }) =>
      !isDeclared || vertex.varyings.some((written) => written.name === name),
  );
}

/** Stages that are named alike belong together, whatever else would suit them. */
export function candidatesOf(job: Job, own: StageInterface): Candidates {
  const isFragment = stageOf(job) === "fragment";
  const suits = memoized((other: StageInterface) =>
    isFragment ? feeds(other, own) : other.varyings.length > 0 && feeds(own, other),
  );
  const suitable = (job.counterparts?.list ?? []).filter(
    (other) => suits(other.interface) && macrosAgree(job.permutation, other.permutation),
  );
  const { stem, folder, dialect } = originOf(job);
  const namesakes = suitable.filter((other) => other.stem === stem);
  if (namesakes.length > 0) return { all: namesakes, likely: namesakes };

  const shares = memoized((other: StageInterface) =>
    isFragment ? shareVarying(other, own) : shareVarying(own, other),
  );
  const isNear = memoized((other: string) => other.startsWith(folder) || folder.startsWith(other));
  // Any one of these also holds between unrelated samples.
  const signsOf = (other: Counterpart): number =>
    Number(shares(other.interface)) + Number(isNear(other.folder)) + Number(!other.hasPartner);
  const all = suitable.filter((other) => signsOf(other) > 0);
  return { all, likely: all.filter((other) => other.dialect === dialect && signsOf(other) > 1) };
}
