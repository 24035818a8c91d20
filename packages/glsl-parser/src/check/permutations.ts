/**
 * Checks one permutation of a shader. Headers are mostly functions that nothing calls. One of them
 * is left out if another permutation found no fault in it, after the same declarations of the names
 * in it, and if it leaves no mark on the unit.
 */
import { hasErrors } from "@x/diagnostics";
import { containsType, type Type, type Unit } from "@x/intermediate";
import type { SharedWork } from "@x/preprocessor/internal";
import type { ExternalDeclaration, FunctionDefinition, SyntaxTree } from "../syntax/index.js";
import { walk } from "../tools/walk.js";
import type { Context } from "./context.js";
import { isBuiltInName } from "./names.js";
import type { GlslCheckOptions } from "./options.js";
import type { Entry } from "./symbols.js";
import { isUnsized } from "./types/array-sizes.js";
import { check, checkItem, checkUnder, type CheckResult } from "./unit.js";

/** A declaration after certain others. Permutations have the same one only if they agree on those. */
interface Reading {
  /** The reading that last changed the rules, and then the one that last declared each name. */
  readonly after: readonly (object | undefined)[];
  isSpare: boolean;
}

interface Outline {
  readonly names: readonly string[];
  /** Those that may mean a function. In a body, any other use of one is an error without it. */
  readonly callees: readonly string[];
  /** Null for any other declaration, which may declare each of its names. */
  readonly functionName: string | null;
  /** Whether it bears on later code that names nothing of it. */
  readonly changesRules: boolean;
  /** The latest first. */
  readonly readings: Reading[];
}

interface Step {
  readonly item: ExternalDeclaration;
  readonly outline: Outline;
  readonly reading: Reading;
}

const MOST_READINGS = 16;

const outlines = new WeakMap<object, Outline>();

/** Directives are new nodes in each permutation, so they are known by their text. */
const directiveOutlines = new WeakMap<SharedWork, Map<string, Outline>>();

function definesStruct({ prototype }: FunctionDefinition): boolean {
  const types = [prototype.returnType, ...prototype.parameters.map(({ type }) => type)];
  return types.some(({ base }) => base.kind === "struct");
}

function holdsExtension(item: ExternalDeclaration): boolean {
  let found = false;
  walk(item, { extension: () => (found = true) });
  return found;
}

function outlineDirective(text: string, shared: SharedWork): Outline {
  const known = directiveOutlines.get(shared) ?? new Map<string, Outline>();
  const outline = known.get(text) ?? {
    names: [],
    callees: [],
    functionName: null,
    changesRules: text !== "",
    readings: [],
  };
  directiveOutlines.set(shared, known.set(text, outline));
  return outline;
}

function outlineOf(item: ExternalDeclaration, shared: SharedWork): Outline | undefined {
  // A pragma changes only the unit, and a function that looks there is never left out.
  if (item.kind === "pragma") return outlineDirective("", shared);
  if (item.kind === "extension") return outlineDirective(`${item.name} ${item.behavior}`, shared);
  const known = outlines.get(item);
  const spelling = known ? undefined : shared.spellingOf(item);
  if (!spelling) return known;
  const { tokens, kinds, holdsDirective } = spelling;
  const isFunction = item.kind === "function-definition" && !definesStruct(item);
  const [names, callees] = [new Set<string>(), new Set<string>()];
  for (let i = 0; i < kinds.length; i++) {
    const isName = kinds[i] === "identifier" || kinds[i] === "type-or-name";
    if (!isName || (i > 0 && kinds[i - 1] === ".")) continue;
    names.add(tokens[i].text);
    if (!isFunction || kinds[i + 1] === "(") callees.add(tokens[i].text);
  }
  const outline = {
    names: [...names],
    callees: [...callees],
    functionName: isFunction ? item.prototype.name.name : null,
    changesRules:
      item.kind === "precision-declaration" ||
      item.kind === "qualifier-declaration" ||
      (holdsDirective && holdsExtension(item)),
    readings: [],
  };
  outlines.set(item, outline);
  return outline;
}

function readingOf(
  { names, readings }: Outline,
  rules: object,
  declared: ReadonlyMap<string, Reading>,
): Reading {
  const after = [rules, ...names.map((name) => declared.get(name))];
  let reading = readings.find((other) => other.after.every((earlier, i) => earlier === after[i]));
  if (!reading && readings.unshift((reading = { after, isSpare: false })) > MOST_READINGS)
    readings.pop();
  return reading;
}

/** Null if the parser has not told how some item is spelled. */
function planSteps(context: Context, tree: SyntaxTree, shared: SharedWork): Step[] | null {
  const steps: Step[] = [];
  const declared = new Map<string, Reading>();
  let rules: object = context.variety;
  for (const item of tree.items) {
    const outline = outlineOf(item, shared);
    if (!outline) return null;
    const reading = readingOf(outline, rules, declared);
    if (outline.changesRules) rules = reading;
    if (outline.functionName !== null) declared.set(outline.functionName, reading);
    else for (const name of outline.names) declared.set(name, reading);
    steps.push({ item, outline, reading });
  }
  return steps;
}

/** Those that are not spare, and the spare ones that they name, directly or not. */
function neededSteps(steps: readonly Step[]): Step[] {
  const names = new Set<string>();
  const spare = new Map<string, Outline[]>();
  for (const { outline, reading } of steps) {
    const { functionName } = outline;
    if (!reading.isSpare || functionName === null)
      outline.callees.forEach((name) => names.add(name));
    else if (!spare.get(functionName)?.push(outline)) spare.set(functionName, [outline]);
  }
  for (const name of names)
    for (const outline of spare.get(name) ?? [])
      outline.callees.forEach((other) => names.add(other));
  return steps.filter(
    ({ outline, reading }) => !reading.isSpare || names.has(outline.functionName!),
  );
}

/** An index gives a size to an array that has none, even through a reference. */
const growsWithUse = (type: Type): boolean => isUnsized(type) || type.kind === "reference";

function isUnchangedByUse(entry: Entry | null): boolean {
  switch (entry?.kind) {
    case "variable":
    case "member": {
      const { qualifier, type } = entry.variable;
      const isFixed = qualifier.storage === "const" || qualifier.storage === "uniform";
      return isFixed && !containsType(type, growsWithUse);
    }
    case "type":
      return !containsType(entry.type, growsWithUse);
    case "functions":
      return !entry.overloads.some(({ signature }) =>
        containsType(signature.returnType, growsWithUse),
      );
    default:
      return true;
  }
}

/** Checks a function, and tells whether all that came of it is the function itself. */
function checkLeavesNoMark(context: Context, { item, outline }: Step): boolean {
  const { unit, declarations, log } = context;
  const { callsAhead, hasPrecise, lateChecks } = declarations;
  const reports = log.warningCount + lateChecks.length;
  let usesUnit = false;
  // The rules that read or change the unit are many, and none of them need know of this.
  context.unit = new Proxy(unit, {
    get(_, key: keyof Unit) {
      usesUnit ||= key !== "items";
      return unit[key];
    },
    set: (_, key, value) => (usesUnit = Reflect.set(unit, key, value)),
  });
  declarations.callsAhead = declarations.hasPrecise = false;
  checkItem(context, item);
  const isMarked = usesUnit || declarations.callsAhead || declarations.hasPrecise;
  context.unit = unit;
  declarations.callsAhead ||= callsAhead;
  declarations.hasPrecise ||= hasPrecise;
  return (
    !isMarked &&
    log.errorCount === 0 &&
    log.warningCount + lateChecks.length === reports &&
    outline.names.every(
      (name) => !isBuiltInName(name) && isUnchangedByUse(context.symbols.find(name)),
    )
  );
}

function checkSteps(context: Context, steps: readonly Step[]): void {
  for (const step of neededSteps(steps)) {
    const { outline, reading } = step;
    if (outline.functionName === null || outline.changesRules || reading.isSpare)
      checkItem(context, step.item);
    else reading.isSpare = checkLeavesNoMark(context, step);
  }
}

/** As `check`, but the unit may lack functions that nothing calls. */
export function checkPermutation(
  tree: SyntaxTree,
  options: GlslCheckOptions,
  shared: SharedWork,
): CheckResult {
  if (tree.webgl || tree.target.api === "none") return check(tree, options);
  let isPlanned = false;
  const result = checkUnder(null, tree, options, null, (context) => {
    const steps = planSteps(context, tree, shared);
    if (steps) checkSteps(context, steps);
    isPlanned = steps !== null;
  });
  // An error may suggest any function's name.
  return isPlanned && !hasErrors(result.diagnostics) ? result : check(tree, options);
}
