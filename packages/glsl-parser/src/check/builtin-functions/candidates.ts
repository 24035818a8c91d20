/** The overloads that a call may choose from. Rows are expanded on first use, and then shared. */
import type { Where } from "@x/diagnostics/internal";
import {
  type BuiltinOperation,
  type Expression,
  type ImageType,
  type ParameterizedType,
  type ScalarKind,
  scalarKindOf,
} from "@x/intermediate/internal";
import { isAvailable, isReachable, requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { typeKeyword } from "../types/keywords.js";
import type { BuiltinFunction, FixedRow, ImageRow, Row } from "./row.js";
import { expandForVector, expandSignature, IN } from "./signature.js";
import { rowsByName } from "./table.js";

const NO_ROWS: readonly Row[] = [];

/** A row's overloads, by the name and then by the component type or the image type. */
const expansions = new Map<Row, Map<string, Map<ScalarKind | ImageType, BuiltinFunction[]>>>();

function expansionsOf(row: Row, name: string): Map<ScalarKind | ImageType, BuiltinFunction[]> {
  let byName = expansions.get(row);
  if (!byName) expansions.set(row, (byName = new Map()));
  let byType = byName.get(name);
  if (!byType) byName.set(name, (byType = new Map()));
  return byType;
}

function isCommon(kind: ScalarKind): boolean {
  return kind === "float" || kind === "int" || kind === "uint" || kind === "bool";
}

/** The wider types that 32-bit values convert to, by their keywords. */
const WIDE_KEYWORDS: Partial<Record<ScalarKind, string>> = {
  double: "double",
  int64: "int64_t",
  uint64: "uint64_t",
};

/** Whether a call could fit overloads of this component type. Most rows are never expanded for it. */
function canOccur(context: Context, kind: ScalarKind, args: readonly Argument[]): boolean {
  if (isCommon(kind) || !args.every(({ type }) => isCommon(scalarKindOf(type) ?? "float")))
    return true;
  const keyword = WIDE_KEYWORDS[kind];
  return (
    keyword !== undefined && typeKeyword(keyword)!.needs.every((need) => isAvailable(context, need))
  );
}

const NO_VARIABLES: readonly ScalarKind[] = ["float"];

function addFixed(
  found: BuiltinFunction[],
  context: Context,
  name: string,
  row: FixedRow,
  args: readonly Argument[],
): void {
  const byKind = expansionsOf(row, name);
  for (const kind of row.over ?? NO_VARIABLES) {
    if (!canOccur(context, kind, args)) continue;
    let overloads = byKind.get(kind);
    if (!overloads) byKind.set(kind, (overloads = expandSignature(name, row, kind)));
    for (const overload of overloads) found.push(overload);
  }
}

function derivedOverloads(name: string, row: ImageRow, image: ImageType): BuiltinFunction[] {
  const byImage = expansionsOf(row, name);
  let overloads = byImage.get(image);
  if (!overloads) {
    overloads = row
      .derive(image, row.op ?? (name as BuiltinOperation))
      .flatMap((derived) => expandSignature(name, { ...row, ...derived }, image.scalar))
      .map((overload) => instantiate(overload, [{ type: image }]));
    byImage.set(image, overloads);
  }
  return overloads;
}

type Argument = Pick<Expression, "type">;

/** Gives generic parameters the types of their arguments, and a variadic function enough of them. */
function instantiate(overload: BuiltinFunction, args: readonly Argument[]): BuiltinFunction {
  const parameters = overload.parameters.map((parameter, i) =>
    i < args.length && parameter.covers?.(args[i].type)
      ? { ...parameter, type: args[i].type, covers: null }
      : parameter,
  );
  for (const { type } of overload.variadic ? args.slice(parameters.length) : []) {
    parameters.push({ type, qualifier: IN, precision: "none", constant: null, covers: null });
  }
  return { ...overload, parameters, generic: parameters.some(({ covers }) => covers) };
}

function fitsRules(context: Context, row: Row): boolean {
  return !row.relaxed || context.target.relaxed;
}

function firstWideVector(args: readonly Argument[]): ParameterizedType | null {
  for (const { type } of args) {
    if (type.kind !== "parameterized") continue;
    if (type.family === "longVector" || type.family === "coopvecNV") return type;
  }
  return null;
}

/** Null when the shader has no built-in function of this name, even with an `#extension` line. */
export function builtinCandidates(
  context: Context,
  name: string,
  args: readonly Argument[],
): BuiltinFunction[] | null {
  const rows = rowsByName().get(name);
  if (!rows) return null;
  // Once the shader has declared the name, it means no function of an extension that is off.
  const offered = context.symbols.find(name) ? isAvailable : isReachable;
  const vector = firstWideVector(args);
  const image = args.length > 0 && args[0].type.kind === "image" ? args[0].type : null;
  const found: BuiltinFunction[] = [];
  let known = false;
  for (const row of rows) {
    if (!fitsRules(context, row) || !offered(context, row)) continue;
    known = true;
    if ("sig" in row) {
      if (row.vectors !== "onlyLong") addFixed(found, context, name, row, args);
      if (vector) found.push(...expandForVector(name, row, vector));
    } else if (image) {
      for (const overload of derivedOverloads(name, row, image)) {
        if (offered(context, overload.row)) found.push(overload);
      }
    }
  }
  for (let i = 0; i < found.length; i++)
    if (found[i].generic) found[i] = instantiate(found[i], args);
  return known ? found : null;
}

/** Whether the name is taken by a built-in function, with the extensions that are on now. */
export function isBuiltinFunction(context: Context, name: string): boolean {
  return (rowsByName().get(name) ?? NO_ROWS).some(
    (row) => fitsRules(context, row) && isAvailable(context, row),
  );
}

export function builtinFunctionNames(context: Context): string[] {
  return [...rowsByName().keys()].filter((name) => isBuiltinFunction(context, name));
}

/** Says why a function of another version, stage or target is missing. False for any other name. */
export function reportAbsentBuiltin(context: Context, name: string, where: Where): boolean {
  const rows = rowsByName().get(name);
  if (!rows) return false;
  const nearest = rows.find((row) => (context.es ? row.es : row.desktop) !== undefined) ?? rows[0];
  return !requireFeature(context, nearest, `'${name}'`, where);
}
