/**
 * A stage with no partner is numbered alone, and nothing says which shader it will be drawn with.
 * So it is held against each shader of the other stage whose varyings would suit it.
 */
import type { CompileOptions } from "@x/compiler";
import { judgeWarnings, refusal } from "@x/compiler/internal";
import { defineWarning, Log, type Diagnostic } from "@x/diagnostics";
import type { Unit } from "@x/intermediate";
import type { Permutation } from "@x/project";
import { variantOf, type Job } from "./job.js";
import { groupBy, nameOf } from "./pairs.js";
import { positionOf, type Slot, type StageInterface } from "./stage-interface.js";

/** A built shader of the other stage. */
export interface Counterpart extends StageInterface {
  /** Its file and entry point, which its permutations share. */
  readonly shader: string;
  /** How a message names it. */
  readonly title: string;
  /** Equal for stages that are named alike. */
  readonly name: string;
  readonly permutation: Permutation;
}

interface Clash {
  /** The stage's own side of it. */
  readonly slot?: Slot;
  readonly cause: string;
  /** Whether the types agree, so that no device objects. */
  readonly isSilent: boolean;
}

const compiledApart = defineWarning(
  "compiled-apart",
  (reason: string) => `this stage is numbered alone, and may not fit the other, because ${reason}`,
);

/** It is an error unless `warnings` says otherwise, as for a stage whose partner is built elsewhere. */
const stagesDoNotFit = defineWarning(
  "stages-do-not-fit",
  (cause: string) =>
    `${cause}, since the two are not linked; give the files one name, or declare the same varyings in both and bindings that differ`,
);

export function counterpartOf(job: Job, described: StageInterface): Counterpart {
  const variant = variantOf(job);
  return {
    ...described,
    shader: `${job.source} ${job.recipe.options.entryPoint}`,
    title: `'${job.source}'${variant && ` (${variant})`}`,
    name: nameOf(job),
    permutation: job.permutation,
  };
}

export function apartWarning(job: Job, reason: string, options: CompileOptions): Diagnostic[] {
  return judgeWarnings(refusal(job.source, compiledApart, reason), options);
}

function macrosAgree(own: Permutation, other: Permutation): boolean {
  return Object.keys(own).every((name) => !(name in other) || `${own[name]}` === `${other[name]}`);
}

function feeds(vertex: StageInterface, fragment: StageInterface): boolean {
  const isAsDeclared = vertex.varyings.every(({ isDeclared }) => isDeclared);
  return fragment.varyings.every(({ isDeclared, place, keys }) =>
    isDeclared && isAsDeclared
      ? vertex.varyings.some((written) => written.place === place)
      : keys.every((key) => vertex.declared.includes(key)),
  );
}

/** Stages that are named alike belong together, whatever else would suit them. */
export function candidatesOf(job: Job, own: StageInterface, unit: Unit): Counterpart[] {
  const suits = (other: Counterpart): boolean =>
    unit.stage === "fragment" ? feeds(other, own) : other.varyings.length > 0 && feeds(own, other);
  const all = (job.counterparts?.list ?? []).filter(
    (other) => macrosAgree(job.permutation, other.permutation) && suits(other),
  );
  const name = nameOf(job);
  const namesakes = all.filter((other) => other.name === name);
  return namesakes.length > 0 ? namesakes : all;
}

/** Numbers that both sources declare are the author's business, as they are in SPIR-V. */
function differ(a: Slot, b: Slot): boolean {
  return !(a.isDeclared && b.isDeclared) && a.meaning !== b.meaning;
}

function clashOf(place: string, other: Counterpart, here?: Slot, there?: Slot): Clash {
  const [mine, theirs] = [here, there].map((slot) =>
    slot ? `the ${slot.type} '${slot.name}'` : "nothing",
  );
  const cause = `${place} has ${mine} here, and ${mine === theirs ? "another" : theirs} in ${other.title}`;
  return { slot: here, cause, isSilent: here?.type === there?.type };
}

function clashesOf(own: StageInterface, other: Counterpart, isFragment: boolean): Clash[] {
  const at = (slots: readonly Slot[], place: string): Slot | undefined =>
    slots.find((slot) => slot.place === place);
  const varyings = (isFragment ? own : other).varyings.flatMap(({ place, isDeclared }) => {
    const [here, there] = [at(own.varyings, place), at(other.varyings, place)];
    const fits = here && there && !differ(here, there) && (isDeclared || here.type === there.type);
    return fits ? [] : clashOf(place, other, here, there);
  });
  const resources = own.resources.flatMap((here) => {
    const there = at(other.resources, here.place);
    return there && differ(here, there) ? clashOf(here.place, other, here, there) : [];
  });
  return [...varyings, ...resources];
}

/**
 * An error if the stage fits none of `candidates`. If it fits some, the others are likely not meant
 * for it, and get a warning only where a device would take the pair and draw the wrong thing.
 */
export function checkFit(
  job: Job,
  own: StageInterface,
  unit: Unit,
  candidates: readonly Counterpart[],
  options: CompileOptions,
): Diagnostic[] {
  const shaders = groupBy(candidates, ({ shader }) => shader).map((permutations) =>
    permutations
      .map((other) => clashesOf(own, other, unit.stage === "fragment"))
      .filter((clashes) => clashes.length > 0),
  );
  const misfits = shaders.flat();
  const silent = misfits.find((clashes) => clashes.every(({ isSilent }) => isSilent));
  const log = new Log(unit.sources);
  if (job.counterparts?.isPartial || shaders.some((each) => each.length === 0)) {
    if (silent) log.report(compiledApart, positionOf(silent[0].slot, unit), silent[0].cause);
    return judgeWarnings(log.diagnostics, options);
  }
  const [{ slot, cause }] = silent ?? misfits[0];
  log.report(stagesDoNotFit, positionOf(slot, unit), cause);
  return judgeWarnings(log.diagnostics, {
    warnings: { [stagesDoNotFit.code]: "error", ...options.warnings },
  });
}
