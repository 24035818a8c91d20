/** Finds the rows of a probe on which the two compilers differ. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { judge } from "../verdict.js";
import { STAGE_FILES, writeProbe, type Probe, type Row } from "./probe.js";
import { runOurs, runReference, validationError, type Run } from "./run.js";

export const OUTCOMES = [
  "identical",
  "neither compiles",
  "glslang's module is invalid",
  "equal up to renumbering",
  "different",
  "different listing",
  "only glslang compiles",
  "only xshade compiles",
  "invalid module",
  "crash",
] as const;

export interface Finding {
  readonly outcome: (typeof OUTCOMES)[number];
  readonly rows: readonly Row[];
  readonly details: readonly string[];
  /** The shader that was tried. */
  readonly source: string;
}

export interface Setting {
  readonly glslang: string;
  readonly scratch: string;
  readonly flags: readonly string[];
  /** The target, as spirv-val names it. */
  readonly environment: string;
}

const firstError = ({ errors }: Run): string => [...errors.values()][0] ?? "no message";

function judgeRuns(
  theirs: Run,
  ours: Run,
  { environment }: Setting,
): [Finding["outcome"], ...string[]] {
  if (ours.exception) return ["crash", ours.exception];
  const invalid = ours.spirv && validationError(ours.spirv, environment);
  if (invalid) {
    const verdict = theirs.spirv
      ? validationError(theirs.spirv, environment)
        ? "invalid too"
        : "valid"
      : firstError(theirs);
    return ["invalid module", invalid, `glslang: ${verdict}`];
  }
  const outcomeOf = (run: Run) =>
    run.spirv ? { spirv: run.spirv } : { spirv: null, error: firstError(run) };
  const { kind, details } = judge(outcomeOf(theirs), outcomeOf(ours));
  if (kind === "identical") {
    const at = theirs.listing.findIndex((line, i) => line !== ours.listing[i]);
    return at < 0
      ? [kind]
      : ["different listing", `glslang: ${theirs.listing[at]}`, `xshade:  ${ours.listing[at]}`];
  }
  const excuse = theirs.spirv && validationError(theirs.spirv, environment);
  return excuse ? ["glslang's module is invalid", excuse] : [kind, ...details];
}

/** After this many findings that are faults, the rest of a probe is judged as a whole. */
const MOST_FINDINGS = 4;

/**
 * Rows that both compilers refuse are dropped, and one that only one refuses is tried alone.
 * Rows that compile differently are halved until single ones remain.
 */
export function examine(probe: Probe, setting: Setting, findings: Finding[] = []): Finding[] {
  const { rows } = probe;
  if (rows.length === 0) return findings;
  const { source, firstLine } = writeProbe(probe);
  const offset = firstLine + probe.version.split("\n").length - 1;
  const file = join(setting.scratch, `probe.${STAGE_FILES[probe.stage][0]}`);
  writeFileSync(file, source);
  const [theirs, ours] = [
    runReference(setting.glslang, file, setting.flags),
    runOurs(file, setting.flags),
  ];
  const refusers = rows.map(
    (_, i) => [theirs, ours].filter(({ errors }) => errors.has(offset + i)).length,
  );
  const isFull = (): boolean =>
    findings.filter(({ details }) => details.length > 0).length >= MOST_FINDINGS;
  const only = (kept: readonly Row[]): Finding[] =>
    examine({ ...probe, rows: kept }, setting, findings);

  if (rows.length > 1 && refusers.some(Boolean)) {
    const refused = rows.filter((_, i) => refusers[i] === 2);
    if (refused.length > 0)
      findings.push({ outcome: "neither compiles", rows: refused, source, details: [] });
    for (const row of rows.filter((_, i) => refusers[i] === 1)) if (!isFull()) only([row]);
    return only(rows.filter((_, i) => refusers[i] === 0));
  }
  const [outcome, ...details] = judgeRuns(theirs, ours, setting);
  if (details.length === 0 || outcome === "neither compiles" || rows.length === 1 || isFull()) {
    findings.push({
      outcome,
      rows,
      source,
      details: outcome === "neither compiles" ? [] : details,
    });
    return findings;
  }
  const before = findings.length;
  only(rows.slice(0, rows.length >> 1));
  only(rows.slice(rows.length >> 1));
  const isExplained = findings.slice(before).some((finding) => finding.details.length > 0);
  if (!isExplained) findings.push({ outcome, rows, source, details });
  return findings;
}
