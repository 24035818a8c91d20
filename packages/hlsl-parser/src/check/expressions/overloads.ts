/** Chooses among a name's declared functions and templates. */
import {
  isFloatKind,
  isNumeric,
  sameType,
  type Expression,
  type NumericType,
  type Type,
} from "@x/intermediate";
import { firstMisfit, FITS, selectOverload, type Ranking, type Selection } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import type { FunctionsEntity, UserFunction } from "../symbols.js";
import { instantiateFunction } from "../templates/functions.js";
import { isMoreSpecial } from "../templates/ordering.js";
import { flavoredKey, flavorOf, type Flavor } from "../types/flavors.js";
import { basePath, canConvert } from "./conversions.js";
import { countOf } from "./matrices.js";
import { rankOf } from "./promotion.js";
import type { Site } from "./site.js";

const FEW = 8;
/** Up to so many overloads are searched one by one for an exact match. */
const MANY = 32;

const SHAPE_WEIGHT = 1000;
const CATEGORY_WEIGHT = 100;
const NARROWING_WEIGHT = 20;

/** Spreading a scalar is worse than keeping a shape, and dropping components is worse still. */
function shapeCost(from: NumericType, to: NumericType): number {
  const dropped = countOf(from) - countOf(to);
  if (dropped === 0) return from.rows === to.rows ? 0 : 1;
  return dropped < 0 ? 2 : 2 + dropped;
}

function kindCost({ scalar: from }: NumericType, { scalar: to }: NumericType): number {
  const crosses = isFloatKind(from) !== isFloatKind(to);
  // `half` is the last resort of a value that is not one.
  const distance = Math.abs(rankOf(to) - rankOf(from)) + (to === "float16" && from !== to ? 3 : 0);
  return (crosses ? CATEGORY_WEIGHT : 0) + distance;
}

function conversionCost(context: Context, from: Type, to: Type): number {
  if (sameType(from, to)) return 0;
  if (isNumeric(from) && isNumeric(to))
    return shapeCost(from, to) * SHAPE_WEIGHT + kindCost(from, to) + Number(from.kind !== to.kind);
  return 1 + (basePath(context, from, to)?.length ?? CATEGORY_WEIGHT);
}

/** DXC would rather widen than narrow, and makes a boolean last of all. */
function lossCost(from: Type, to: Type): number {
  if (!isNumeric(from) || !isNumeric(to) || rankOf(to.scalar) >= rankOf(from.scalar)) return 0;
  return to.scalar === "bool" ? 2 * CATEGORY_WEIGHT : NARROWING_WEIGHT;
}

/** Less than any change of type, but for an enumeration, which nothing else converts to. */
function flavorCost(from: Flavor | undefined, to: Flavor | undefined): number {
  if (from?.key === to?.key) return 0;
  if (to?.kind === "enum" || to?.kind === "stream") return SHAPE_WEIGHT * CATEGORY_WEIGHT;
  return to ? 1 / 4 : 1 / 8;
}

function rankingOf(context: Context): Ranking<UserFunction> {
  return {
    // A structure lends its base to an `out` parameter, so that way round is no obstacle.
    convertible: (from, to, { parameters }, i) =>
      canConvert(context, from, to) ||
      (from === parameters[i].type && basePath(context, to, from) !== null),
    better: (from, holder, challenger) =>
      conversionCost(context, from, challenger) < conversionCost(context, from, holder),
    requiredCount: ({ defaults, parameters }) => {
      const first = defaults.findIndex((value) => value !== null);
      return first < 0 ? parameters.length : first;
    },
  };
}

/** DXC adds up what each argument's conversion costs. */
function selectCheapest(
  context: Context,
  candidates: readonly UserFunction[],
  args: readonly Expression[],
): Selection<UserFunction> {
  const types = args.map(({ type }) => type);
  const ranking = rankingOf(context);
  const costOf = ({ parameters }: UserFunction) =>
    types.reduce((sum, from, i) => {
      const to = parameters[i].type;
      const flavors = flavorCost(flavorOf(context, args[i]), flavorOf(context, parameters[i]));
      return sum + conversionCost(context, from, to) + lossCost(from, to) + flavors;
    }, 0);
  let best: UserFunction | null = null;
  let lowest = Infinity;
  let ambiguous = false;
  for (const candidate of candidates) {
    if (firstMisfit(candidate, types, ranking) !== FITS) continue;
    const cost = costOf(candidate);
    if (cost > lowest) continue;
    ambiguous = cost === lowest;
    if (!ambiguous) best = candidate;
    lowest = cost;
  }
  return { best, ambiguous };
}

function selectAmong(
  context: Context,
  candidates: readonly UserFunction[],
  args: readonly Expression[],
): Selection<UserFunction> {
  if (context.dialect.summedOverloadCosts) return selectCheapest(context, candidates, args);
  const selection = selectOverload(
    candidates,
    args.map(({ type }) => type),
    rankingOf(context),
  );
  const { best, ambiguous } = selection;
  if (!best || !ambiguous) return selection;
  // Overloads that differ only in their flavors look alike to that rule.
  const alike = candidates.filter(
    ({ parameters }) =>
      parameters.length === best.parameters.length &&
      parameters.every(({ type }, i) => sameType(type, best.parameters[i].type)),
  );
  return alike.length > 1 ? selectCheapest(context, alike, args) : selection;
}

/** The one overload that takes just these arguments, if no other begins with their types. */
function onlyExactMatch(
  context: Context,
  overloads: readonly UserFunction[],
  args: readonly Expression[],
): UserFunction | null {
  const count = args.length;
  let match: UserFunction | null = null;
  for (let index = 0; index < overloads.length; index++) {
    const { parameters } = overloads[index];
    if (parameters.length < count) continue;
    let i = 0;
    while (i < count && sameType(parameters[i].type, args[i].type)) i++;
    if (i < count) continue;
    if (match || parameters.length > count) return null;
    match = overloads[index];
  }
  for (let i = 0; match && i < count; i++)
    if (flavorOf(context, match.parameters[i])?.key !== flavorOf(context, args[i])?.key)
      return null;
  return match;
}

export function selectFunction(
  site: Site,
  functions: FunctionsEntity,
  explicit: syntax.TemplateArgument[] | null,
  args: Expression[],
): Selection<UserFunction> {
  const { overloads } = functions;
  const best =
    !explicit && overloads.length <= MANY && onlyExactMatch(site.context, overloads, args);
  return best ? { best, ambiguous: false } : rankFunctions(site, functions, explicit, args);
}

function rankFunctions(
  site: Site,
  functions: FunctionsEntity,
  explicit: syntax.TemplateArgument[] | null,
  args: Expression[],
): Selection<UserFunction> {
  const { context } = site;
  const plain = explicit ? [] : functions.overloads;
  // An exact match wins, and finding it by its key keeps large sets of overloads linear.
  const match =
    plain.length > FEW ? plain[functions.indexes.get(flavoredKey(context, args)) ?? -1] : undefined;
  const selection = selectAmong(context, match ? [match] : plain, args);
  const exact = selection.best?.parameters.every(
    (parameter, i) =>
      i >= args.length ||
      (sameType(parameter.type, args[i].type) &&
        flavorOf(context, parameter)?.key === flavorOf(context, args[i])?.key),
  );
  if (exact || functions.templates.length === 0) return selection;
  const instances = functions.templates.flatMap((template) => {
    const instance = instantiateFunction(context, template, explicit, args, site.at);
    return instance ? { template, instance, key: flavoredKey(context, instance.parameters) } : [];
  });
  // Among those that take the same types, a plain function goes first, then the most special template.
  const plainKeys = new Set(plain.map(({ parameters }) => flavoredKey(context, parameters)));
  const preferred = instances.filter(
    ({ template, key }) =>
      !plainKeys.has(key) &&
      !instances.some((other) => other.key === key && isMoreSpecial(other.template, template)),
  );
  return selectAmong(context, [...plain, ...preferred.map(({ instance }) => instance)], args);
}

/** Whether a call leaves the shape of every argument as it is. */
export function keepsShapes({ parameters }: UserFunction, args: readonly Expression[]): boolean {
  for (let i = 0; i < args.length; i++) {
    const from = args[i].type;
    const to = parameters[i].type;
    if (from !== to && isNumeric(from) && isNumeric(to) && countOf(from) !== countOf(to))
      return false;
  }
  return true;
}
