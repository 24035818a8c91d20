/** Finds the function that a call means (GLSL 6.1), or explains why there is none. */
import type { Report } from "@x/diagnostics";
import { sameType, spellType, type Expression, type Type } from "@x/intermediate";
import { firstMisfit, FITS, selectOverload, WRONG_COUNT, type Ranking } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { isBuiltin, type Callee } from "./callee.js";
import { counted } from "../expressions/messages.js";
import * as messages from "./messages.js";
import { rankingFor } from "./ranking.js";

const MOST_CANDIDATE_NOTES = 6;

export function takesExactly({ parameters }: Callee, args: readonly Expression[]): boolean {
  if (parameters.length !== args.length) return false;
  for (let i = 0; i < args.length; i++)
    if (!sameType(parameters[i].type, args[i].type)) return false;
  return true;
}

export function findExact<S extends Callee>(
  candidates: readonly S[],
  args: readonly Expression[],
): S | null {
  for (const candidate of candidates) if (takesExactly(candidate, args)) return candidate;
  return null;
}

function signatureText({ name, parameters }: Callee): string {
  const types = parameters.map((parameter) => parameter.type);
  return messages.callText(name, types);
}

function noteCandidate(report: Report, candidate: Callee, remark: string): void {
  report.note(
    `${signatureText(candidate)}${remark}`,
    isBuiltin(candidate) ? undefined : candidate.at,
  );
}

/** The candidates that the call gets furthest with come first. */
function explainMisfits(
  report: Report,
  candidates: readonly Callee[],
  types: readonly Type[],
  ranking: Ranking<Callee>,
): void {
  const misfits = candidates
    .map((candidate) => ({ candidate, index: firstMisfit(candidate, types, ranking) }))
    .sort((a, b) => b.index - a.index);
  for (const { candidate, index } of misfits.slice(0, MOST_CANDIDATE_NOTES)) {
    const { parameters } = candidate;
    const reason =
      index === WRONG_COUNT
        ? `takes ${counted(parameters.length, "argument")}`
        : `needs ${spellType(parameters[index].type)} as argument ${index + 1}, not ${spellType(types[index])}`;
    noteCandidate(report, candidate, ` ${reason}`);
  }
  const rest = misfits.length - MOST_CANDIDATE_NOTES;
  if (rest > 0) report.note(`and ${counted(rest, "other overload")}`);
}

/** For a call that matches nothing exactly. Each list is tried only if nothing before it fits. */
export function resolveWithConversions(
  context: Context,
  name: string,
  lists: readonly (readonly Callee[])[],
  args: readonly Expression[],
  node: syntax.CallExpression,
): Callee | null {
  const types = args.map((argument) => argument.type);
  const ranking = rankingFor(context);
  for (const candidates of lists) {
    const { best, ambiguous } = selectOverload(candidates, types, ranking);
    if (!best) continue;
    if (ambiguous) {
      const report = context.log.report(messages.ambiguousCall, node, name, types);
      const viable = candidates.filter((other) => firstMisfit(other, types, ranking) === FITS);
      for (const other of viable.slice(0, MOST_CANDIDATE_NOTES))
        noteCandidate(report, other, " fits");
    }
    return best;
  }
  const candidates = lists.flat();
  const report = context.log.report(messages.noOverload, node, name, types);
  explainMisfits(report, candidates, types, ranking);
  return null;
}
