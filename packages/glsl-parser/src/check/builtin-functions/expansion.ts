/** Rows become overloads on first use, for one name and one type at a time. All compiles share them. */
import type { BuiltinOperation, Expression, ImageType, ScalarKind } from "@x/intermediate";
import type { BuiltinFunction, FixedRow, ImageRow, Row } from "./row.js";
import { expandSignature, IN } from "./signature.js";

export type Argument = Pick<Expression, "type">;

type ByType = Map<ScalarKind | ImageType, readonly BuiltinFunction[]>;

const expansions = new Map<Row, Map<string, ByType>>();

function expansionsOf(row: Row, name: string): ByType {
  let byName = expansions.get(row);
  if (!byName) expansions.set(row, (byName = new Map()));
  let byType = byName.get(name);
  if (!byType) byName.set(name, (byType = new Map()));
  return byType;
}

const NO_VARIABLES: readonly ScalarKind[] = ["float"];

/** The component types for which a row has overloads of scalars, vectors or matrices. */
export function kindsOf(row: FixedRow): readonly ScalarKind[] {
  return row.vectors === "onlyLong" ? [] : (row.over ?? NO_VARIABLES);
}

export function fixedOverloads(
  name: string,
  row: FixedRow,
  kind: ScalarKind,
): readonly BuiltinFunction[] {
  const byKind = expansionsOf(row, name);
  let overloads = byKind.get(kind);
  if (!overloads) byKind.set(kind, (overloads = expandSignature(name, row, kind)));
  return overloads;
}

export function derivedOverloads(
  name: string,
  row: ImageRow,
  image: ImageType,
): readonly BuiltinFunction[] {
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

/** Gives generic parameters the types of their arguments, and a variadic function enough of them. */
export function instantiate(overload: BuiltinFunction, args: readonly Argument[]): BuiltinFunction {
  const parameters = overload.parameters.map((parameter, i) =>
    i < args.length && parameter.covers?.(args[i].type)
      ? {
          type: args[i].type,
          qualifier: parameter.qualifier,
          precision: parameter.precision,
          constant: parameter.constant,
          covers: null,
        }
      : parameter,
  );
  for (const { type } of overload.variadic ? args.slice(parameters.length) : []) {
    parameters.push({ type, qualifier: IN, precision: "none", constant: null, covers: null });
  }
  const { name, op, variadic, returnType, returnPrecision, row, texel, plain } = overload;
  const generic = parameters.some(({ covers }) => covers);
  return {
    name,
    op,
    parameters,
    variadic,
    generic,
    returnType,
    returnPrecision,
    row,
    texel,
    plain,
  };
}
