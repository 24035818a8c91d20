/** The overloads that a call may choose from, and the names that built-in functions take. */
import type { Where } from "@x/diagnostics";
import { scalarKindOf, type ParameterizedType, type ScalarKind } from "@x/intermediate";
import { isAvailable, isReachable, requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { typeKeyword } from "../types/keywords.js";
import {
  type Argument,
  derivedOverloads,
  fixedOverloads,
  instantiate,
  kindsOf,
} from "./expansion.js";
import type { BuiltinFunction, FixedRow, Overloads } from "./row.js";
import { expandForVector } from "./signature.js";
import { findRows, rowsByName } from "./table.js";

/** `test` is `isAvailable`, or `isReachable` to count the extensions that are off. */
export function isOffered(
  context: Context,
  row: Omit<Overloads, "sig">,
  test: typeof isAvailable,
): boolean {
  return (!row.relaxed || context.target.relaxed) && test(context, row);
}

function isCommon(kind: ScalarKind | null): boolean {
  return kind === "float" || kind === "int" || kind === "uint" || kind === "bool" || kind === null;
}

/** The wider types that 32-bit values convert to, by their keywords. */
const WIDE_KEYWORDS: Partial<Record<ScalarKind, string>> = {
  double: "double",
  int64: "int64_t",
  uint64: "uint64_t",
};

/** Whether a call could fit overloads of this component type. Most rows are never expanded for it. */
function canOccur(context: Context, kind: ScalarKind, args: readonly Argument[]): boolean {
  if (isCommon(kind) || args.some(({ type }) => !isCommon(scalarKindOf(type)))) return true;
  const keyword = WIDE_KEYWORDS[kind];
  return (
    keyword !== undefined && typeKeyword(keyword)!.needs.every((need) => isAvailable(context, need))
  );
}

function firstWideVector(args: readonly Argument[]): ParameterizedType | null {
  for (const { type } of args) {
    if (type.kind !== "parameterized") continue;
    if (type.family === "longVector" || type.family === "coopvecNV") return type;
  }
  return null;
}

function addFixed(
  found: BuiltinFunction[],
  context: Context,
  name: string,
  row: FixedRow,
  args: readonly Argument[],
): void {
  for (const kind of kindsOf(row)) {
    if (!canOccur(context, kind, args)) continue;
    for (const overload of fixedOverloads(name, row, kind)) found.push(overload);
  }
  const vector = firstWideVector(args);
  if (vector) found.push(...expandForVector(name, row, vector));
}

/** Null when the shader has no built-in function of this name, even with an `#extension` line. */
export function builtinCandidates(
  context: Context,
  name: string,
  args: readonly Argument[],
): BuiltinFunction[] | null {
  const rows = findRows(name);
  if (!rows) return null;
  // Once the shader has declared the name, it means no function of an extension that is off.
  const test = context.symbols.find(name) ? isAvailable : isReachable;
  const first = args.length > 0 ? args[0].type : null;
  let found: BuiltinFunction[] | null = null;
  for (const row of rows) {
    if (!isOffered(context, row, test)) continue;
    found ??= [];
    if ("sig" in row) {
      addFixed(found, context, name, row, args);
    } else if (first?.kind === "image") {
      for (const overload of derivedOverloads(name, row, first)) {
        if (test(context, overload.row)) found.push(overload);
      }
    }
  }
  return (
    found && found.map((overload) => (overload.generic ? instantiate(overload, args) : overload))
  );
}

/** Whether the name is taken by a built-in function, with the extensions that are on now. */
export function isBuiltinFunction(context: Context, name: string): boolean {
  const rows = findRows(name, context.extensions.size === 0);
  if (rows) for (const row of rows) if (isOffered(context, row, isAvailable)) return true;
  return false;
}

export function builtinFunctionNames(context: Context): string[] {
  return [...rowsByName().keys()].filter((name) => isBuiltinFunction(context, name));
}

/** Says why a function of another version, stage or target is missing. False for any other name. */
export function reportAbsentBuiltin(context: Context, name: string, where: Where): boolean {
  const rows = findRows(name);
  if (!rows) return false;
  const ofStage = rows.filter(({ stages }) => !stages || stages.includes(context.stage));
  const nearest = ofStage.find((row) => (context.es ? row.es : row.desktop) !== undefined);
  return !requireFeature(context, nearest ?? ofStage[0] ?? rows[0], `'${name}'`, where);
}
