/** Statements. An expression is a statement as it stands; an empty statement is left out. */
import type { Position } from "@x/diagnostics";
import type { Fields, FieldTable } from "../fields.js";
import type { BranchOperator } from "../operations/operators.js";
import type { Constant, Expression } from "./expression.js";
import type { Signature, Variable } from "./symbols.js";

export type Statement = Expression | Sequence | Declaration | If | Switch | Case | Loop | Branch;

export type Node = Statement | FunctionDefinition;

export const SELECTION_CONTROLS = ["none", "flatten", "dontFlatten"] as const;
export type SelectionControl = (typeof SELECTION_CONTROLS)[number];

export const FUNCTION_CONTROLS = ["none", "inline", "dontInline"] as const;
export type FunctionControl = (typeof FUNCTION_CONTROLS)[number];

export const LOOP_CONTROL_FIELDS = {
  unroll: "flag",
  dontUnroll: "flag",
  dependencyInfinite: "flag",
  dependencyLength: "number",
  minIterations: "number",
  maxIterations: "number",
  iterationMultiple: "number",
  peelCount: "number",
  partialCount: "number",
  multipleWaitQueues: "number",
} as const satisfies FieldTable;

export type LoopControl = Readonly<Fields<typeof LOOP_CONTROL_FIELDS>>;

export interface Sequence {
  readonly kind: "sequence";
  readonly statements: Statement[];
  /** Whether it is a braced scope of the source, rather than a mere list. */
  scope: boolean;
  at: Position;
}

/** Where a variable comes into scope. Present only in a unit checked with `declarations`. */
export interface Declaration {
  readonly kind: "declaration";
  variable: Variable;
  /** The assignment of its initial value. */
  initializer: Expression | null;
  at: Position;
}

export interface If {
  readonly kind: "if";
  condition: Expression;
  whenTrue: Statement | null;
  whenFalse: Statement | null;
  control: SelectionControl;
  at: Position;
}

export interface Switch {
  readonly kind: "switch";
  selector: Expression;
  /** Labels, each run of them followed by one sequence. */
  body: Sequence;
  control: SelectionControl;
  at: Position;
}

export interface Case {
  readonly kind: "case";
  /** Null for `default`. */
  readonly value: Constant | null;
  at: Position;
}

/** A `for` loop's initializer stands before it, in a sequence with it. */
export interface Loop {
  readonly kind: "loop";
  readonly testFirst: boolean;
  condition: Expression | null;
  body: Statement | null;
  step: Expression | null;
  control: LoopControl;
  at: Position;
}

export interface Branch {
  readonly kind: "branch";
  readonly op: BranchOperator;
  value: Expression | null;
  at: Position;
}

export interface FunctionDefinition {
  readonly kind: "function";
  readonly signature: Signature;
  /** Null when the body has no statements. */
  body: Sequence | null;
  control: FunctionControl;
  at: Position;
  /** The closing brace. */
  endAt: Position;
}
