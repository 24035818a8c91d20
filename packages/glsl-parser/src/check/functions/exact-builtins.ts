/**
 * Listing a built-in function's overloads is the dearest part of a call, and most calls match one
 * of a few exactly. Which overloads exist depends only on the variety of the language, so the
 * matches are kept for each variety that has no extension on.
 */
import { isNumeric, type Expression } from "@x/intermediate/internal";
import type { BuiltinFunction } from "../builtin-functions/index.js";
import type { Context } from "../context.js";
import { findExact } from "./overloads.js";

type Matches = Map<string, BuiltinFunction[]>;

const byVariety = new Map<string, Matches>();
const byContext = new WeakMap<Context, Matches>();

function matchesOf(context: Context, name: string): Matches | null {
  if (context.extensions.size > 0 || context.symbols.find(name)) return null;
  let matches = byContext.get(context);
  if (!matches) {
    const { version, profile, stage, target } = context;
    const variety = `${version} ${profile} ${stage} ${target.api} ${target.relaxed}`;
    matches = byVariety.get(variety) ?? new Map<string, BuiltinFunction[]>();
    byVariety.set(variety, matches);
    byContext.set(context, matches);
  }
  return matches;
}

export function recallExact(
  context: Context,
  name: string,
  args: readonly Expression[],
): BuiltinFunction | null {
  const known = matchesOf(context, name)?.get(name);
  return known ? findExact(known, args) : null;
}

/** Only overloads of interned types are kept: any other type belongs to one shader. */
export function rememberExact(context: Context, name: string, overload: BuiltinFunction): void {
  const matches = matchesOf(context, name);
  if (
    !matches ||
    !overload.parameters.every(({ type }) => isNumeric(type) || type.kind === "image")
  )
    return;
  matches.set(name, [...(matches.get(name) ?? []), overload]);
}
