/** One expression of the source often becomes several steps. A site collects them. */
import type { Position, Definition, Where } from "@x/diagnostics";
import {
  assignNode,
  changed,
  compoundNode,
  constructNode,
  createVariable,
  ERROR,
  hasOwnEffect,
  symbolNode,
  TEMPORARY,
  walkTree,
  type Expression,
  type Statement,
  type SymbolReference,
  type Type,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { withCounters } from "../counters.js";

export interface Site {
  readonly context: Context;
  /** What a diagnostic underlines. */
  readonly where: Where;
  readonly at: Position;
  /** What runs before the expression's value is computed. */
  readonly steps: Statement[];
}

export function positionOf(where: Where): Position {
  return typeof where === "number" ? where : where.at;
}

export function openSite(context: Context, where: Where): Site {
  // Until V8 has optimized a function, it is slow to make a literal that has another inside.
  const steps: Statement[] = [];
  return { context, where, at: typeof where === "number" ? where : where.at, steps };
}

/** The site's steps followed by `value`, as one expression. */
export function closeSite(site: Site, value: Expression, form: "sequence" | "comma" = "sequence") {
  if (site.steps.length === 0 || isInvalid(value)) return value;
  const node: Expression = compoundNode(value.type, form, [...site.steps, value], site.at);
  node.precision = value.precision;
  return node;
}

/** What stands for an expression that has been reported. */
export function invalid(at: Position): Expression {
  return constructNode(ERROR, [], at);
}

export function isInvalid(expression: Expression): boolean {
  return expression.type === ERROR;
}

export function refuse<Args extends unknown[]>(
  site: Pick<Site, "context" | "where">,
  definition: Definition<Args>,
  ...args: Args
): Expression {
  site.context.log.report(definition, site.where, ...args);
  return invalid(positionOf(site.where));
}

export function temporary(name: string, type: Type, at: Position): SymbolReference {
  return symbolNode(createVariable(name, type, TEMPORARY, "none", at), at);
}

/** Evaluates `value` now, into a new variable. */
export function spill(site: Site, value: Expression, name = "@temporary"): SymbolReference {
  const copy = temporary(name, value.type, site.at);
  site.steps.push(
    withCounters(site.context, assignNode(value.type, "assign", copy, value, site.at)),
  );
  return copy;
}

/** An expression for the same value or l-value, which is cheap and safe to evaluate repeatedly. */
export function stable(site: Site, value: Expression): Expression {
  if (site.context.expressions.places.has(value)) return spill(site, value);
  switch (value.kind) {
    case "symbol":
    case "constant":
      return value;
    case "member":
    case "swizzle":
      return changed(value, { base: stable(site, value.base) });
    case "index": {
      const base = stable(site, value.base);
      const { index } = value;
      return changed(value, {
        base,
        index: index.kind === "constant" ? index : spill(site, index),
      });
    }
    default:
      return spill(site, value);
  }
}

const REPEATABLE_NODES = 24;

/** Whether it is small, and evaluating it changes nothing. */
export function isRepeatable(value: Expression): boolean {
  let budget = REPEATABLE_NODES;
  walkTree(value, (node) => {
    budget = hasOwnEffect(node) ? -1 : budget - 1;
    return budget >= 0;
  });
  return budget >= 0;
}

/** Like `stable`, but repeats a harmless computation where glslang does. */
export function repeatable(site: Site, value: Expression): Expression {
  const repeats = site.context.dialect.quirks.repeatsOperands && isRepeatable(value);
  return repeats ? value : stable(site, value);
}
