/** Expressions. Unless a node says otherwise, its anchor `at` is its first token. */
import type { Span } from "@x/diagnostics";
import type { QualifiedName, TemplateArgument, TypeId } from "./types.js";

export type Expression =
  | Identifier
  | Literal
  | This
  | Parenthesized
  | Prefix
  | Postfix
  | Binary
  | Assignment
  | Conditional
  | Cast
  | Construction
  | Call
  | Member
  | Index
  | SizeOf
  | InitializerList
  | InvalidExpression;

/** A variable, function or enumerator: `x`, `N::f`, `max3<float>`. */
export interface Identifier extends Span, QualifiedName {
  kind: "identifier";
}

export interface Literal extends Span {
  kind: "literal";
  form: "integer" | "float" | "boolean" | "character" | "string";
  /** As written, with its prefix, suffix or quotes. */
  text: string;
}

export interface This extends Span {
  kind: "this";
}

export interface Parenthesized extends Span {
  kind: "parenthesized";
  expression: Expression;
}

export type PrefixOperator = "+" | "-" | "!" | "~" | "++" | "--";

export interface Prefix extends Span {
  kind: "prefix";
  operator: PrefixOperator;
  operand: Expression;
}

/** Anchored at the operator. */
export interface Postfix extends Span {
  kind: "postfix";
  operator: "++" | "--";
  operand: Expression;
}

export type ArithmeticOperator = "+" | "-" | "*" | "/" | "%" | "<<" | ">>" | "&" | "|" | "^";
export type ComparisonOperator = "<" | ">" | "<=" | ">=" | "==" | "!=";
export type BinaryOperator = ArithmeticOperator | ComparisonOperator | "&&" | "||" | "^^" | ",";

/** Anchored at the operator. A chain nests to the left, and may be very long. */
export interface Binary extends Span {
  kind: "binary";
  operator: BinaryOperator;
  left: Expression;
  right: Expression;
}

export type AssignmentOperator = "=" | `${ArithmeticOperator}=`;

/** Anchored at the operator. */
export interface Assignment extends Span {
  kind: "assignment";
  operator: AssignmentOperator;
  left: Expression;
  right: Expression;
}

/** Anchored at the colon. */
export interface Conditional extends Span {
  kind: "conditional";
  condition: Expression;
  whenTrue: Expression;
  whenFalse: Expression;
}

/** `(float3)x`, anchored at the closing parenthesis. */
export interface Cast extends Span {
  kind: "cast";
  type: TypeId;
  operand: Expression;
}

/** `float3(x, y, z)`, anchored at the closing parenthesis. */
export interface Construction extends Span {
  kind: "construction";
  type: TypeId;
  arguments: Expression[];
}

/** Anchored where its callee is: an identifier, a member for a method, or an object. */
export interface Call extends Span {
  kind: "call";
  callee: Expression;
  arguments: Expression[];
}

/** A field, swizzle or method, anchored at its name. */
export interface Member extends Span {
  kind: "member";
  object: Expression;
  /** The base class in `object.Base::name`. */
  base: QualifiedName | null;
  name: string;
  /** As in `buffer.Load<float4>`. */
  templateArguments: TemplateArgument[] | null;
}

/** Anchored at the index. */
export interface Index extends Span {
  kind: "index";
  object: Expression;
  index: Expression;
}

export interface SizeOf extends Span {
  kind: "sizeof";
  operand: TypeId | Expression;
}

/** `{ a, b }`: an initializer, a default argument, an element of a list, or assigned. */
export interface InitializerList extends Span {
  kind: "initializerList";
  elements: Expression[];
}

/** Where a syntax error was reported. */
export interface InvalidExpression extends Span {
  kind: "invalidExpression";
}
