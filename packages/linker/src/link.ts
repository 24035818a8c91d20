/** Units in, one program out. The units stay as they are, unless `inPlace` gives them up. */
import { NO_POSITION, type Diagnostic } from "@x/diagnostics";
import { copyUnits, Flag, STAGES, type Program, type Unit } from "@x/intermediate";
import {
  checkInputsAreFed,
  checkInterface,
  neighbours,
  unsizedTypes,
} from "./program/interfaces.js";
import { assignAll, assignStage } from "./assign.js";
import { LinkLog } from "./log.js";
import { shareBindings } from "./mapping/shared-bindings.js";
import { unifyDefaultBlocks } from "./merge/default-blocks.js";
import type { Aliases } from "./merge/globals.js";
import { unifyDeclarations } from "./merge/unify.js";
import { mergeUnit } from "./merge/units.js";
import { mixedUnits } from "./messages.js";
import type { LinkOptions } from "./options.js";
import { checkUniforms } from "./program/uniforms.js";
import { checkStage, sizeArrays, type LinkedStage } from "./stage/stage.js";
import { sizeVertexArrays } from "./stage/vertex-arrays.js";

export interface LinkResult {
  /** Null when there are errors. */
  readonly program: Program | null;
  readonly diagnostics: Diagnostic[];
}

/** What all units of a program must have in common. */
const TRAITS: Record<string, (unit: Unit) => unknown> = {
  language: (unit) => unit.language,
  "being ESSL or desktop GLSL": (unit) => unit.profile === "es",
  target: ({ target }) => `${target.api} ${target.spirvVersion}`,
};

function checkTraits([first, ...rest]: readonly Unit[], log: LinkLog): void {
  for (const unit of rest) {
    const trait = Object.keys(TRAITS).find((name) => TRAITS[name](unit) !== TRAITS[name](first));
    if (trait)
      log.report(mixedUnits, { unit, at: NO_POSITION }, trait, first.sources.files[0].name);
  }
}

function linkStage(
  [unit, ...rest]: readonly Unit[],
  options: LinkOptions,
  log: LinkLog,
): LinkedStage {
  if (rest.length === 0) return checkStage(unit, null, options, log);
  const aliases: Aliases = new Map();
  for (const other of rest) mergeUnit(unit, other, aliases, log);
  sizeVertexArrays(unit, log);
  return checkStage(unit, aliases, options, log);
}

function groupByStage(units: readonly Unit[]): (readonly Unit[])[] {
  return STAGES.map((stage) => units.filter((unit) => unit.stage === stage)).filter(
    (group) => group.length > 0,
  );
}

/** Works on the units themselves. */
function linkAll(units: readonly Unit[], options: LinkOptions, log: LinkLog): LinkedStage[] {
  checkTraits(units, log);
  if (units.length > 1) unifyDefaultBlocks(units, log);
  if (log.errorCount > 0) return [];

  const linked = groupByStage(units).map((group) => linkStage(group, options, log));
  const stages = linked.map(({ unit }) => unit);
  const pairs = neighbours(stages);
  if (stages.length > 1) {
    shareBindings(stages, ({ qualifier }) => (qualifier.flags & Flag.chosenBinding) !== 0);
    checkUniforms(stages, options, log);
  }
  const unsized = unsizedTypes(stages);
  linked.forEach(sizeArrays);
  for (const [producer, consumer] of pairs) checkInterface(producer, consumer, unsized, log);
  if (log.errorCount > 0) return [];

  for (const { unit, aliases } of linked) {
    options.inspect?.(unit);
    if (aliases) unifyDeclarations(unit, aliases);
  }
  if (options.validateInterfaces)
    for (const [producer, consumer] of pairs.reverse()) checkInputsAreFed(producer, consumer, log);
  return linked;
}

function ownUnits(units: readonly Unit[], { inPlace }: LinkOptions): Unit[] {
  return inPlace ? [...units] : copyUnits(units);
}

function resultOf(stages: Unit[], { errorCount, diagnostics }: LinkLog): LinkResult {
  return { program: errorCount > 0 ? null : { stages }, diagnostics };
}

/** The first step: one unit a stage, checked against its neighbours, with every array sized. */
export function linkStages(units: readonly Unit[], options: LinkOptions = {}): LinkResult {
  const log = new LinkLog();
  const stages = linkAll(ownUnits(units, options), options, log).map(({ unit }) => unit);
  return resultOf(stages, log);
}

/** The second step: locations and bindings. A linked program can be assigned in several ways. */
export function assignInterfaces(program: Program, options: LinkOptions = {}): LinkResult {
  const log = new LinkLog();
  const stages = ownUnits(program.stages, options);
  assignAll(stages, options, log, []);
  return resultOf(stages, log);
}

/** Both steps. */
export function link(units: readonly Unit[], options: LinkOptions = {}): LinkResult {
  const log = new LinkLog();
  const linked = linkAll(ownUnits(units, options), options, log);
  const stages = linked.map(({ unit }) => unit);
  // Merging replaces variables, so the usage that was found before it does not hold.
  const usages = linked.map(({ usage, aliases }) => (aliases ? undefined : usage));
  if (log.errorCount === 0) assignAll(stages, options, log, usages);
  return resultOf(stages, log);
}

/** `link` for one unit. A bundle that needs no more carries nothing that merges or compares. */
export function linkUnit(given: Unit, options: LinkOptions = {}): LinkResult {
  const log = new LinkLog();
  const [unit] = ownUnits([given], options);
  const linked = checkStage(unit, null, options, log);
  sizeArrays(linked);
  if (log.errorCount === 0) {
    options.inspect?.(unit);
    assignStage(unit, options, log, linked.usage);
  }
  return resultOf([unit], log);
}
