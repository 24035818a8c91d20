/** A stage with no partner is checked against built shaders of the other stage, so those come first. */
import type { JobResult } from "./build.js";
import { counterpartOf } from "./candidates.js";
import { digest, type Counterparts, type Job } from "./job.js";
import { otherSideOf, sideOf, stageOf } from "./pairs.js";
import { memoized } from "./paths.js";
import type { StageInterface } from "./stage-interface.js";

const isChecked = ({ isCompared, partner }: Job): boolean => Boolean(isCompared && !partner);

/** The indexes of the jobs: all others, then lone vertex shaders, then lone fragment shaders. */
export function roundsOf(jobs: readonly Job[]): number[][] {
  const rounds: number[][] = [[], [], []];
  jobs.forEach((job, i) => {
    rounds[!isChecked(job) ? 0 : stageOf(job) === "vertex" ? 1 : 2].push(i);
  });
  return rounds.filter((round) => round.length > 0);
}

/** Gives a job of the next round what it is checked against. */
export function counterpartFinder(
  jobs: readonly Job[],
  earlier: readonly JobResult[],
): (job: Job) => Job {
  const ofSide = memoized((side: string): Counterparts => {
    const distinct = memoized((text: string) => JSON.parse(text) as StageInterface);
    const list = earlier.flatMap(({ job, record }) =>
      record?.interface && sideOf(job) === side
        ? counterpartOf(job, distinct(JSON.stringify(record.interface)))
        : [],
    );
    const isPartial =
      list.length < jobs.filter((job) => job.isCompared && sideOf(job) === side).length;
    return { list, isPartial, key: digest(JSON.stringify([list, isPartial])) };
  });
  return (job) => (isChecked(job) ? { ...job, counterparts: ofSide(otherSideOf(job)) } : job);
}
