/** Finds the function that a call means (GLSL 6.1), or explains why there is none. */
import type { Report } from "@x/diagnostics/internal";
import {
  firstMisfit,
  FITS,
  isNumeric,
  sameType,
  selectOverload,
  WRONG_COUNT,
  spellType,
  type Expression,
  type Ranking,
  type Type,
} from "@x/intermediate/internal";
import type * as syntax from "../../syntax/index.js";
import { isAvailable, type Availability } from "../availability.js";
import type { Context } from "../context.js";
import { convertsType, isPromotion, usesExplicitTypes } from "../expressions/conversions.js";
import { isBuiltin, type Callee } from "./callee.js";
import { counted } from "../expressions/messages.js";
import * as messages from "./messages.js";

/** Before this, a call that needs conversions must fit exactly one overload. */
const RANKED_CONVERSIONS: Availability = {
  desktop: 400,
  extensions: [
    "GL_ARB_gpu_shader5",
    "GL_NV_gpu_shader5",
    "GL_ARB_gpu_shader_fp64",
    "GL_EXT_shader_implicit_conversions",
  ],
};

const MOST_CANDIDATE_NOTES = 6;

export function findExact<S extends Callee>(
  candidates: readonly S[],
  args: readonly Expression[],
): S | null {
  for (const candidate of candidates) {
    const { parameters } = candidate;
    if (parameters.length !== args.length) continue;
    let i = 0;
    while (i < args.length && sameType(parameters[i].type, args[i].type)) i++;
    if (i === args.length) return candidate;
  }
  return null;
}

/** Lower is better: no conversion, a promotion, a conversion to anything but double, the rest. */
function conversionCost(from: Type, to: Type, explicitTypes: boolean): number {
  if (sameType(from, to)) return 0;
  if (!isNumeric(from) || !isNumeric(to)) return 3;
  if (explicitTypes) return isPromotion(from.scalar, to.scalar) ? 1 : 2;
  if (from.scalar === "float") return 1;
  return to.scalar === "double" ? 3 : 2;
}

function rankingFor(context: Context): Ranking<Callee> {
  const explicitTypes = usesExplicitTypes(context);
  const ranked = explicitTypes || isAvailable(context, RANKED_CONVERSIONS);
  return {
    convertible: (from, to) => convertsType(context, from, to),
    better: (from, holder, challenger) =>
      ranked &&
      conversionCost(from, challenger, explicitTypes) < conversionCost(from, holder, explicitTypes),
  };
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
