/** The shape of the tables of built-in functions. `signature.ts` explains the notation. */
import type { Span } from "@x/diagnostics";
import type {
  BuiltinCall,
  BuiltinOperation,
  Expression,
  ImageType,
  Precision,
  Qualifier,
  ScalarKind,
  Type,
} from "@x/intermediate";
import type { Availability } from "../../availability.js";
import type { Context } from "../context.js";

export interface CallSpan extends Span {
  readonly arguments: readonly Span[];
}

/** A call whose overload is chosen and whose arguments are converted. */
export interface CallSite {
  readonly context: Context;
  readonly name: string;
  readonly op: BuiltinOperation;
  readonly args: readonly Expression[];
  readonly span: CallSpan;
  /** Makes the node of an operation, with the precision that the arguments give it. */
  readonly build: (op: BuiltinOperation, type: Type, args: Expression[]) => BuiltinCall;
}

/** The overloads that one signature stands for. */
export interface Overloads extends Availability {
  readonly sig: string;
  /** The component types that `T`, `S` and the other variables of the signature range over. */
  readonly over?: readonly ScalarKind[];
  /** The vectors that `T` covers besides those of up to four components. The default is "long". */
  readonly vectors?: "short" | "long" | "onlyLong" | "cooperative";
  /** The operation, where it is not named after the function. */
  readonly op?: BuiltinOperation;
  /** Whether the result is a texel, which has the precision of the sampler or image. */
  readonly texel?: boolean;
  /** Whether it exists only under relaxed Vulkan rules. */
  readonly relaxed?: boolean;
  /** Builds what a call stands for, where that is not one operation on its arguments. */
  readonly lower?: (site: CallSite) => Expression;
  /** Whether a call goes unreported without the extension, since any use of its types is reported. */
  readonly comesWithTypes?: boolean;
  /** The rules that a call must keep, beyond the types of its arguments. */
  readonly check?: (site: CallSite) => void;
  /** The result's type, where it depends on the values of the arguments. */
  readonly result?: (args: readonly Expression[]) => Type;
}

export interface FixedRow extends Overloads {
  /** Function names, with a space between. */
  readonly names: string;
}

/** Overloads that follow from the type of the first argument. They inherit the row's columns. */
export interface ImageRow extends Omit<FixedRow, "sig"> {
  readonly derive: (image: ImageType, op: BuiltinOperation) => readonly Overloads[];
}

export type Row = FixedRow | ImageRow;

export interface BuiltinParameter {
  readonly type: Type;
  readonly qualifier: Qualifier;
  readonly precision: Precision;
  /** A "literal" is a constant expression that no specialization constant is part of. */
  readonly constant: "const" | "literal" | null;
  /** For a generic parameter: the types that it takes as they are. */
  readonly covers: ((type: Type) => boolean) | null;
}

export interface BuiltinFunction {
  readonly name: string;
  readonly op: BuiltinOperation;
  readonly parameters: readonly BuiltinParameter[];
  /** Whether any further arguments may follow. */
  readonly variadic: boolean;
  /** Whether a call has parameters to fill in. */
  readonly generic: boolean;
  readonly returnType: Type;
  readonly returnPrecision: Precision;
  readonly row: Overloads;
  readonly texel: boolean;
  /** Whether a call has no rule to keep, so that its row, which is slow to read, can be left alone. */
  readonly plain: boolean;
}

/** Gives each row the columns that it does not set itself. */
export function sharing(columns: Omit<Overloads, "sig">, rows: readonly Row[]): Row[] {
  return rows.map((row) => ({ ...columns, ...row }));
}

/** The names made of a prefix, each of the words, and a suffix. */
export function affixed(prefix: string, words: string, suffix = ""): string {
  return words.replace(/\S+/g, `${prefix}$&${suffix}`);
}

/** An argument's range, with the call's line for the one-line form of a message. */
export function argumentSpan({ span }: CallSite, index: number): Span {
  const { start, end } = span.arguments[index] ?? span;
  return { start, end, at: span.at };
}
