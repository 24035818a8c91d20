/** Expressions. All conversions are explicit nodes, and constant subtrees are already folded. */
import type { Position } from "@x/diagnostics";
import type { BuiltinOperation } from "../operations/builtin.js";
import type { AssignmentOperator, BinaryOperator, UnaryOperator } from "../operations/operators.js";
import type { Precision, Qualifier } from "../types/qualifier.js";
import type { Type } from "../types/type.js";
import type { SelectionControl, Statement } from "./statement.js";
import type { Signature, Variable } from "./symbols.js";

/** 64-bit integers are `bigint`. Floats of every width are held as doubles until emitted, but see nan.ts. */
export type Scalar = number | bigint | boolean | string;

export type Expression =
  | SymbolReference
  | Constant
  | Unary
  | Binary
  | Assignment
  | Conversion
  | Construction
  | Index
  | MemberAccess
  | Swizzle
  | Conditional
  | Call
  | BuiltinCall
  | Compound;

interface Typed {
  type: Type;
  qualifier: Qualifier;
  /** Checkers push precision down into operands that have none, so it changes after creation. */
  precision: Precision;
  at: Position;
}

/** `qualifier` is the one at this use; back ends take decorations from the variable's. */
export interface SymbolReference extends Typed {
  readonly kind: "symbol";
  variable: Variable;
}

export interface Constant extends Typed {
  readonly kind: "constant";
  /** Every component, in order: matrices by column, structures and arrays flattened. */
  readonly values: readonly Scalar[];
  /** Whether it was written as a literal, which some rules of both languages ask. */
  literal: boolean;
}

export interface Unary extends Typed {
  readonly kind: "unary";
  readonly op: UnaryOperator;
  operand: Expression;
}

export interface Binary extends Typed {
  readonly kind: "binary";
  readonly op: BinaryOperator;
  left: Expression;
  right: Expression;
  /** Whether `&&` or `||` skips `right` when `left` decides. Otherwise both are evaluated. */
  shortCircuit: boolean;
}

export interface Assignment extends Typed {
  readonly kind: "assign";
  readonly op: AssignmentOperator;
  left: Expression;
  right: Expression;
}

/** The same shape with other components, or a reference to or from an integer. */
export interface Conversion extends Typed {
  readonly kind: "convert";
  operand: Expression;
}

export interface Construction extends Typed {
  readonly kind: "construct";
  /** What the tree dump names: the type, or for two of HLSL's lowerings a structure or floats. */
  heading: "type" | "structure" | "floats";
  readonly args: Expression[];
}

/** Direct when `index` is a constant node. One-component swizzles are indexes too. */
export interface Index extends Typed {
  readonly kind: "index";
  base: Expression;
  index: Expression;
}

/** `base` is a structure, a block or a reference to a block. */
export interface MemberAccess extends Typed {
  readonly kind: "member";
  base: Expression;
  member: number;
  /** Whether the source reaches it without a `.`, as an HLSL method does a field. */
  implied: boolean;
}

export interface Swizzle extends Typed {
  readonly kind: "swizzle";
  base: Expression;
  readonly components: readonly number[];
}

export interface Conditional extends Typed {
  readonly kind: "conditional";
  condition: Expression;
  whenTrue: Expression;
  whenFalse: Expression;
  /** False where both sides are evaluated, as in HLSL before 2021. */
  shortCircuit: boolean;
  control: SelectionControl;
}

/** The callee's definition is the function with the same mangled name. */
export interface Call extends Typed {
  readonly kind: "call";
  callee: Signature;
  readonly args: Expression[];
}

export interface BuiltinCall extends Typed {
  readonly kind: "builtin";
  readonly op: BuiltinOperation;
  readonly args: Expression[];
  /** The precision that it is computed at, where that is not the result's. */
  operationPrecision: Precision;
}

/** Steps that a front end put in place of one expression. The last one gives the value. */
export interface Compound extends Typed {
  readonly kind: "compound";
  /** How the tree dump heads it: "Sequence", "Comma" with its type, or not at all. */
  readonly form: "sequence" | "comma" | "bare";
  readonly steps: Statement[];
}
