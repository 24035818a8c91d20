/** Rules about a stage's globals that no single declaration can check. */
import { NO_POSITION } from "@x/diagnostics";
import {
  walkTree,
  blockOf,
  isBuiltIn,
  type BuiltIn,
  type Unit,
  type Variable,
} from "@x/intermediate";
import type { LinkLog } from "../log.js";
import { exclusiveUse, onlyOneAllowed, unlocatedOutput } from "../messages.js";

type Test = (variable: Variable) => boolean;

const SINGLETONS: readonly (readonly [string, (variable: Variable, unit: Unit) => boolean])[] = [
  ["push_constant block", ({ qualifier }) => qualifier.layout.pushConstant === true],
  ["shader record block", ({ qualifier }) => qualifier.layout.shaderRecord === true],
  ["rayPayloadInEXT variable", ({ qualifier }) => qualifier.storage === "rayPayloadIn"],
  ["callableDataInEXT variable", ({ qualifier }) => qualifier.storage === "callableDataIn"],
  ["taskPayloadSharedEXT variable", ({ qualifier }) => qualifier.storage === "taskPayloadShared"],
  [
    "hitAttributeEXT variable",
    // From SPIR-V 1.4 the entry point lists each, and Vulkan allows it one.
    ({ qualifier }, { target }) =>
      qualifier.storage === "hitAttribute" && target.spirvVersion >= 0x10400,
  ],
];

const mayBeSingleton: Test = ({ qualifier: { storage, layout } }) =>
  storage === "uniform" || storage === "buffer"
    ? layout.pushConstant === true || layout.shaderRecord === true
    : storage !== "input" && storage !== "output";

/** Pairs of built-in variables that one stage cannot both use. */
const EXCLUSIVE: readonly (readonly [BuiltIn, BuiltIn])[] = [
  ["ClipVertex", "ClipDistance"],
  ["ClipVertex", "CullDistance"],
  ["FragColor", "FragData"],
];

function isUserOutput(variable: Variable): boolean {
  return variable.qualifier.storage === "output" && !isBuiltIn(variable);
}

/** Members of `gl_PerVertex` are told apart only by the nodes that select them. */
function usedBuiltIns(unit: Unit): Set<BuiltIn | null> {
  const used = new Set<BuiltIn | null>();
  for (const item of unit.items) {
    walkTree(item, (node) => {
      if (node.kind === "symbol" || node.kind === "member") used.add(node.qualifier.builtIn);
    });
  }
  return used;
}

function checkLegacyOutputs(unit: Unit, used: ReadonlySet<Variable>, log: LinkLog): void {
  const builtIns = usedBuiltIns(unit);
  const site = { unit, at: NO_POSITION };
  for (const [one, other] of EXCLUSIVE) {
    if (builtIns.has(one) && builtIns.has(other))
      log.report(exclusiveUse, site, `gl_${one}`, `gl_${other}`);
  }
  const legacy = (["FragColor", "FragData"] as const).find((builtIn) => builtIns.has(builtIn));
  const output = legacy && [...used].find(isUserOutput);
  if (output)
    log.report(
      exclusiveUse,
      { unit, at: output.at },
      `gl_${legacy}`,
      `its own output '${output.name}'`,
    );
}

function checkSharedMemory(unit: Unit, log: LinkLog): void {
  const shared = unit.globals.filter(({ qualifier }) => qualifier.storage === "shared");
  if (shared.length < 2) return;
  const [block, loose] = [shared.find(blockOf), shared.find((variable) => !blockOf(variable))];
  if (!block || !loose) return;
  log.conflict(
    exclusiveUse,
    { unit, at: loose.at },
    { unit, at: block.at },
    "shared blocks",
    "loose shared variables",
  );
}

function checkOutputLocations(unit: Unit, log: LinkLog): void {
  const outputs = unit.globals.filter(isUserOutput);
  const unlocated = outputs.find(({ qualifier }) => qualifier.layout.location === undefined);
  if (unlocated && outputs.length > 1)
    log.report(unlocatedOutput, { unit, at: unlocated.at }, unlocated.name);
}

/** GL_NV_push_constant_bank allows one push_constant block at each offset of each bank. */
function checkSingleton(
  unit: Unit,
  what: string,
  variables: readonly Variable[],
  log: LinkLog,
): void {
  if (variables.length < 2) return;
  const byPlace = new Map<string, Variable>();
  for (const variable of variables) {
    const { bank = 0, memberOffset = 0 } = variable.qualifier.layout;
    const place = `${bank} ${memberOffset}`;
    const first = byPlace.get(place);
    if (first)
      log.conflict(onlyOneAllowed, { unit, at: variable.at }, { unit, at: first.at }, what);
    else byPlace.set(place, variable);
  }
}

export function checkGlobals(unit: Unit, used: ReadonlySet<Variable>, log: LinkLog): void {
  const scarce = unit.globals.filter(mayBeSingleton);
  if (scarce.length > 1) {
    for (const [what, test] of unit.language === "glsl" ? SINGLETONS : SINGLETONS.slice(0, 2))
      checkSingleton(
        unit,
        what,
        scarce.filter((variable) => test(variable, unit)),
        log,
      );
  }
  checkSharedMemory(unit, log);
  if (unit.stage === "fragment" && unit.profile === "es") checkOutputLocations(unit, log);
  // SPIR-V has none of the legacy variables, so compiles for it skip the walk.
  if (unit.target.api === "none") checkLegacyOutputs(unit, used, log);
}
