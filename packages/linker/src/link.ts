/** Units in, one program out. */
import { keepShapes, NO_POSITION, type Diagnostic } from "@x/diagnostics";
import {
  STAGES,
  Slots,
  staticUsage,
  variablesOf,
  type Program,
  type Unit,
  type Variable,
  type UsageTable,
} from "@x/intermediate";
import { checkInputsAreFed, checkInterface, optimizeInterface } from "./program/interfaces.js";
import { fixArraySizes, shareArraySizes } from "./array-sizes.js";
import { LinkLog } from "./log.js";
import { assignBindings } from "./mapping/bindings.js";
import { assignLocations } from "./mapping/locations.js";
import { unifyDefaultBlocks } from "./merge/default-blocks.js";
import type { Aliases } from "./merge/globals.js";
import { unifyDeclarations } from "./merge/unify.js";
import { mergeUnit } from "./merge/units.js";
import { mixedUnits } from "./messages.js";
import type { LinkOptions } from "./options.js";
import { checkUniforms } from "./program/uniforms.js";
import { checkCalls } from "./stage/calls.js";
import { checkFeedback } from "./stage/feedback.js";
import { checkGlobals } from "./stage/globals.js";
import { completeModes } from "./stage/modes.js";
import { sizeVertexArrays } from "./stage/vertex-arrays.js";

export interface LinkResult {
  /** Null when there are errors. */
  readonly program: Program | null;
  readonly diagnostics: Diagnostic[];
}

interface LinkedStage {
  readonly unit: Unit;
  readonly aliases: Aliases;
  readonly used: ReadonlySet<Variable>;
  readonly isMerged: boolean;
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

const blankState = (): object => [new LinkLog(), new Slots()];

function checkStage(
  unit: Unit,
  aliases: Aliases,
  options: LinkOptions,
  log: LinkLog,
  usage = staticUsage(unit),
): ReadonlySet<Variable> {
  keepShapes(blankState);
  const used = variablesOf(usage, usage.keys());
  checkGlobals(unit, used, log);
  checkFeedback(unit, aliases, options.limits, log);
  completeModes(unit, log);
  checkCalls(unit, usage, options.keepUncalled ?? false, log);
  return used;
}

function linkStage(
  [unit, ...rest]: readonly Unit[],
  options: LinkOptions,
  log: LinkLog,
): LinkedStage {
  const aliases: Aliases = new Map();
  for (const other of rest) mergeUnit(unit, other, aliases, log);
  if (rest.length > 0) sizeVertexArrays(unit, log);
  return {
    unit,
    aliases,
    used: checkStage(unit, aliases, options, log),
    isMerged: rest.length > 0,
  };
}

/** Each stage of the graphics pipeline with the one that it feeds. */
function neighbours(stages: readonly Unit[]): [Unit, Unit][] {
  const order = [
    "vertex",
    "tessellation-control",
    "tessellation-evaluation",
    "geometry",
    "mesh",
    "fragment",
  ];
  const pipeline = order.flatMap((name) => stages.filter(({ stage }) => stage === name));
  return pipeline.slice(1).map((consumer, i) => [pipeline[i], consumer]);
}

function sizeArrays({ unit, aliases, used }: LinkedStage): void {
  for (const [alias, first] of aliases) {
    if (alias.type.kind === "block") shareArraySizes(alias.type, first.type);
  }
  for (const variables of [unit.globals, aliases.keys(), used]) {
    for (const variable of variables) fixArraySizes(variable);
  }
}

function assignInterface(unit: Unit, options: LinkOptions, log: LinkLog, usage?: UsageTable): void {
  if (unit.target.api === "none") return;
  const mapsLocations = options.autoMapLocations || unit.modes.autoMapLocations;
  const mapsBindings = options.autoMapBindings || unit.modes.autoMapBindings;
  if (mapsLocations) assignLocations(unit, options);
  const isShifted = options.bindingShifts?.some(({ base }) => base !== 0);
  if (mapsLocations || mapsBindings || isShifted || options.defaultSet !== undefined) {
    assignBindings(unit, options, log, usage);
  }
}

/** `assign` gives the linked stages their locations and bindings. */
export function linkAndAssign(
  units: readonly Unit[],
  options: LinkOptions,
  assign: (stages: readonly Unit[], log: LinkLog) => void,
): LinkResult {
  const log = new LinkLog();
  const failure = { program: null, diagnostics: log.diagnostics };
  checkTraits(units, log);
  if (units.length > 1) unifyDefaultBlocks(units, log);
  if (log.errorCount > 0) return failure;

  const groups = STAGES.map((stage) => units.filter((unit) => unit.stage === stage));
  const linked = groups
    .filter((group) => group.length > 0)
    .map((group) => linkStage(group, options, log));
  const stages = linked.map(({ unit }) => unit);
  const pairs = stages.length > 1 ? neighbours(stages) : [];
  if (stages.length > 1) checkUniforms(stages, log);
  linked.forEach(sizeArrays);
  for (const [producer, consumer] of pairs) checkInterface(producer, consumer, log);
  if (log.errorCount > 0) return failure;

  for (const { unit, aliases, isMerged } of linked) {
    options.inspect?.(unit);
    if (isMerged) unifyDeclarations(unit, aliases);
  }
  for (const [producer, consumer] of pairs.reverse()) {
    if (options.validateInterfaces) checkInputsAreFed(producer, consumer, log);
    if (options.optimizeInterfaces) optimizeInterface(producer, consumer);
  }
  assign(stages, log);
  return log.errorCount > 0 ? failure : { program: { stages }, diagnostics: log.diagnostics };
}

/** The units become part of the program: they are changed, and cannot be linked again. */
export function link(units: readonly Unit[], options: LinkOptions = {}): LinkResult {
  return linkAndAssign(units, options, (stages, log) => {
    for (const unit of stages) assignInterface(unit, options, log);
  });
}

/** `link([unit])`, for bundles that need none of the code that merges units and matches stages. */
export function linkUnit(unit: Unit, options: LinkOptions = {}): LinkResult {
  const log = new LinkLog();
  const usage = staticUsage(unit);
  const used = checkStage(unit, new Map(), options, log, usage);
  for (const variable of [...unit.globals, ...used]) fixArraySizes(variable);
  if (log.errorCount === 0) {
    options.inspect?.(unit);
    assignInterface(unit, options, log, usage);
  }
  return { program: log.errorCount > 0 ? null : { stages: [unit] }, diagnostics: log.diagnostics };
}
