/**
 * An intrinsic is a row: a signature, the kinds of number that it is generic over, and a lowering.
 *
 * In a signature, the generic parameters share one kind and one shape:
 *
 * - `T` is a scalar, a vector, or a matrix that is lowered row by row; `V` is no matrix, and `M`
 *   is passed whole. `T|S` stays a scalar if it is one.
 * - `S` and `S3` are a scalar and a vector of the generic kind.
 * - `uint#` has the generic shape, and `uint` and `uint2` are themselves.
 * - `any`, any other word, and what follows `out` reach the lowering as they are. `...` repeats `any`.
 */
import type { BuiltinOperation, Expression, ScalarKind, Type } from "@x/intermediate";
import type { DialectColumn } from "../dialect.js";
import type { Invocation } from "../expressions/calls.js";
import type { Site } from "../expressions/site.js";
import type { Signature } from "./signatures.js";

/** Gives null when the arguments do not fit after all. Steps may be added to the site. */
export type Lowering = (
  site: Site,
  args: Expression[],
  type: Type,
  call: Invocation,
) => Expression | null;

export interface Row {
  readonly signature: string;
  readonly kinds: readonly ScalarKind[];
  readonly lowering: BuiltinOperation | Lowering;
  /** Null when both dialects have it. */
  readonly dialect: DialectColumn | null;
  /** The signature, once a call has had it read. */
  parsed: Signature | null;
}

/** Where a name has several rows, the first that fits is taken. */
export type IntrinsicTable = Record<string, Row | Row[]>;

export const FLOAT32: readonly ScalarKind[] = ["float"];
export const FLOATS: readonly ScalarKind[] = ["float16", "float"];
export const ALL_FLOATS: readonly ScalarKind[] = ["float16", "float", "double"];
export const INTEGERS: readonly ScalarKind[] = [
  "int16",
  "uint16",
  "int",
  "uint",
  "int64",
  "uint64",
];
export const NUMBERS: readonly ScalarKind[] = /* @__PURE__ */ INTEGERS.concat(ALL_FLOATS);
export const ANY_KIND: readonly ScalarKind[] = /* @__PURE__ */ NUMBERS.concat("bool");

export function generic(
  signature: string,
  kinds: readonly ScalarKind[],
  lowering: Row["lowering"],
): Row {
  return { signature, kinds, lowering, dialect: null, parsed: null };
}

export function fixed(signature: string, lowering: Row["lowering"]): Row {
  return generic(signature, FLOAT32, lowering);
}

export function inGlslang(row: Row): Row {
  return { ...row, dialect: "glslang" };
}

/** Rows that differ only in their lowering. */
export function family(
  signature: string,
  kinds: readonly ScalarKind[],
  lowerings: Record<string, Row["lowering"]>,
): IntrinsicTable {
  const rows = Object.entries(lowerings).map(([name, lowering]) => [
    name,
    generic(signature, kinds, lowering),
  ]);
  return Object.fromEntries(rows);
}
