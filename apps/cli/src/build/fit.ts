/** A stage with no partner is numbered alone, and is held against each shader that it may be drawn with. */
import type { CompileOptions } from "@x/compiler";
import { judgeWarnings, refusal } from "@x/compiler/internal";
import { Log, type Diagnostic } from "@x/diagnostics";
import type { Unit } from "@x/intermediate";
import type { Candidates, Counterpart } from "./candidates.js";
import type { Job } from "./job.js";
import { compiledApart, stagesDoNotFit } from "./messages.js";
import { meetsByName, meetsBySemantic } from "./pairs.js";
import { memoized } from "./paths.js";
import { positionOf, type Resource, type Slot, type StageInterface } from "./stage-interface.js";

interface Clash {
  readonly kind: "varying" | "resource";
  readonly place: string;
  /** The stage's own side of it. */
  readonly here?: Slot;
  readonly there?: Slot;
}

export function apartWarning(job: Job, reason: string, options: CompileOptions): Diagnostic[] {
  return judgeWarnings(refusal(job.source, compiledApart, reason), options);
}

/** Numbers that both sources declare are the author's business, as they are in SPIR-V. */
function differ(a: Slot, b: Slot): boolean {
  return !(a.isDeclared && b.isDeclared) && a.meaning !== b.meaning;
}

/** Whether one buffer serves both. An author's block may skip what its stage does not read. */
function membersAgree(a: Resource, b: Resource): boolean {
  const [fewer, more] = a.members.length < b.members.length ? [a, b] : [b, a];
  const shared = fewer.members.filter((member) => more.members.includes(member));
  return shared.length === fewer.members.length || (!a.isGathered && shared.length > 0);
}

function clashesOf(own: StageInterface, other: StageInterface, isFragment: boolean): Clash[] {
  const at = <Each extends Slot>(slots: readonly Each[], place: string): Each | undefined =>
    slots.find((slot) => slot.place === place);
  const clashes: Clash[] = [];
  for (const { place, isDeclared } of (isFragment ? own : other).varyings) {
    const [here, there] = [at(own.varyings, place), at(other.varyings, place)];
    const fits = here && there && !differ(here, there) && (isDeclared || here.type === there.type);
    if (!fits) clashes.push({ kind: "varying", place, here, there });
  }
  for (const here of own.resources) {
    const there = at(other.resources, here.place);
    if (there && (differ(here, there) || !membersAgree(here, there)))
      clashes.push({ kind: "resource", place: here.place, here, there });
  }
  return clashes;
}

function causeOf({ place, here, there }: Clash, { title }: Counterpart): string {
  const [mine, theirs] = [here, there].map((slot) =>
    slot ? `the ${slot.type} '${slot.name}'` : "nothing",
  );
  return `${place} has ${mine} here, and ${mine === theirs ? "another" : theirs} in ${title}`;
}

const LINKING = "this file a partner, as 'NAME.vert' is to 'NAME.frag' in one folder";

function remedyOf(job: Job, { kind }: Clash, { hasPartner }: Counterpart): string {
  const isHlsl = meetsBySemantic(job);
  if (kind === "varying")
    return hasPartner
      ? `that shader keeps only the varyings that its own pair uses, so give ${LINKING}`
      : `declare the same varyings in both${isHlsl ? ", in one order" : ""}, or give ${LINKING}`;
  const move = meetsByName(job)
    ? "give this file another 'defaultSet' in the project file"
    : `declare one of them in another ${isHlsl ? "register space" : "set"}`;
  return `${move}, or give ${LINKING}`;
}

/**
 * An error if the stage fits no candidate, and one of them is likely. If it fits some, the others may
 * not be meant for it, and get a warning only where a device would take the pair and draw the wrong thing.
 */
export function checkFit(
  job: Job,
  own: StageInterface,
  unit: Unit,
  { all, likely }: Candidates,
  options: CompileOptions,
): Diagnostic[] {
  const clashesWith = memoized((other: StageInterface) =>
    clashesOf(own, other, unit.stage === "fragment"),
  );
  const fits = (other: Counterpart): boolean => clashesWith(other.interface).length === 0;
  // No device objects where the types agree.
  const isSilent = (other: Counterpart): boolean =>
    !fits(other) &&
    clashesWith(other.interface).every(({ here, there }) => here?.type === there?.type);
  const fitsNone = !job.counterparts?.isPartial && !all.some(fits);
  const isError = fitsNone && likely.length > 0;
  const suspects = isError ? likely : all;
  const other = suspects.find(isSilent) ?? (fitsNone ? suspects.at(0) : undefined);
  if (!other) return [];
  const [clash] = clashesWith(other.interface);
  const at = positionOf(clash.here, unit);
  const log = new Log(unit.sources);
  if (!isError) {
    log.report(compiledApart, at, causeOf(clash, other));
    return judgeWarnings(log.diagnostics, options);
  }
  log.report(stagesDoNotFit, at, causeOf(clash, other), remedyOf(job, clash, other));
  return judgeWarnings(log.diagnostics, {
    warnings: { [stagesDoNotFit.code]: "error", ...options.warnings },
  });
}
