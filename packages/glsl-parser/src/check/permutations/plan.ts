/** Which declarations of a permutation read as they did in another, and which of them it needs. */
import type { SharedWork } from "@x/preprocessor/internal";
import type { ExternalDeclaration, FunctionDefinition, SyntaxTree } from "../../syntax/index.js";
import { walk } from "../../tools/walk.js";
import type { Context } from "../context.js";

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

export interface Step {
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
export function planSteps(context: Context, tree: SyntaxTree, shared: SharedWork): Step[] | null {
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
export function neededSteps(steps: readonly Step[]): Step[] {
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
