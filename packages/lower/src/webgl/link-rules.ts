/** What a browser asks of two stages, beyond the linker's own rules. */
import { Log, NO_POSITION, type Diagnostic } from "@x/diagnostics";
import {
  displayName,
  Flag,
  hasMembers,
  innermostElement,
  interfaceOf,
  linkKey,
  type BuiltIn,
  type Member,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { provokingVertex, webGlMismatch, webGlVersions } from "../messages.js";
import { findBuiltIn } from "../tree/built-ins.js";
import { unitHas } from "../tree/rewrite.js";

type Declared = Variable | Member;

/** The first part of a uniform whose precision differs. */
function precisionConflict(own: Declared, other: Declared): Declared | undefined {
  const [a, b] = [innermostElement(own.type), innermostElement(other.type)];
  if (!hasMembers(a) || !hasMembers(b)) return own.precision === other.precision ? undefined : own;
  return a.members
    .map((member, i) => precisionConflict(member, b.members[i] ?? member))
    .find(Boolean);
}

function mentions(unit: Unit, variable: Variable, member?: number): boolean {
  const names = (node: { kind: string; variable?: Variable }): boolean =>
    node.kind === "symbol" && node.variable === variable;
  return unitHas(unit, (node) =>
    member === undefined
      ? names(node)
      : node.kind === "member" && node.member === member && names(node.base),
  );
}

function checkUniforms(vertex: Unit, fragment: Unit, log: Log): void {
  for (const own of interfaceOf(fragment, "uniform")) {
    const other = interfaceOf(vertex, "uniform").find((each) => linkKey(each) === linkKey(own));
    if (!other) continue;
    const [a, b] = [own.type, other.type];
    const pairs: [Declared, Declared, number?][] =
      own.qualifier.layout.defaultBlock && hasMembers(a) && hasMembers(b)
        ? a.members.map((member, i) => [member, b.members[i], i])
        : [[own, other]];
    for (const [mine, theirs, index] of pairs) {
      const conflict = precisionConflict(mine, theirs);
      if (conflict && mentions(fragment, own, index) && mentions(vertex, other, index))
        log.report(webGlMismatch, conflict.at, mine.name, "precision");
    }
  }
}

const isInvariant = ({ qualifier }: Pick<Variable, "qualifier">): boolean =>
  (qualifier.flags & Flag.invariant) !== 0;

function checkVaryings(vertex: Unit, fragment: Unit, log: Log): void {
  for (const own of interfaceOf(fragment, "input")) {
    const other = interfaceOf(vertex, "output").find(({ name }) => name === own.name);
    if (!other) continue;
    const differences = own.qualifier.flags ^ other.qualifier.flags;
    if (differences & (Flag.flat | Flag.noperspective))
      log.report(webGlMismatch, own.at, own.name, "interpolation");
    else if (
      fragment.version === 100 &&
      isInvariant(own) !== isInvariant(other) &&
      !vertex.modes.invariantAll
    )
      log.report(webGlMismatch, own.at, own.name, "invariance");
  }
}

const INVARIANT_SOURCES: readonly [input: BuiltIn, output: BuiltIn][] = [
  ["FragCoord", "Position"],
  ["PointCoord", "PointSize"],
];

function checkBuiltIns(vertex: Unit, fragment: Unit, log: Log): void {
  const variableOf = (unit: Unit, builtIn: BuiltIn): Variable | undefined => {
    const node = findBuiltIn(unit, builtIn);
    return node?.kind === "symbol"
      ? node.variable
      : unit.globals.find(({ qualifier }) => qualifier.builtIn === builtIn);
  };
  for (const [input, output] of INVARIANT_SOURCES) {
    const own = fragment.version === 100 && variableOf(fragment, input);
    if (!own || !isInvariant(own)) continue;
    const source = variableOf(vertex, output);
    if (!source || !isInvariant(source))
      log.report(
        webGlMismatch,
        findBuiltIn(fragment, input)?.at ?? NO_POSITION,
        displayName(own),
        "invariance",
      );
  }
}

/** The stages come from the linker, before `adaptProgram`. With `mixesVersions`, the versions are guesses, and may differ. */
export function checkWebGlProgram(stages: readonly Unit[], mixesVersions = false): Diagnostic[] {
  const vertex = stages.find(({ stage }) => stage === "vertex");
  const fragment = stages.find(({ stage }) => stage === "fragment");
  if (!fragment) return [];
  const log = new Log(fragment.sources);
  if (vertex && vertex.version !== fragment.version && !mixesVersions) log.report(webGlVersions, 0);
  else if (vertex)
    for (const check of [checkUniforms, checkVaryings, checkBuiltIns]) check(vertex, fragment, log);
  for (const input of fragment.target.api === "none" ? [] : interfaceOf(fragment, "input"))
    if (input.qualifier.flags & Flag.flat && mentions(fragment, input))
      log.report(provokingVertex, input.at, input.name);
  return log.diagnostics;
}
