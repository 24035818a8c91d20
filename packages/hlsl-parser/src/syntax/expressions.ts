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
  readonly kind: "identifier";
}

export interface Literal extends Span {
  readonly kind: "literal";
  readonly form: "integer" | "float" | "boolean" | "character" | "string";
  /** As written, with its prefix, suffix or quotes. */
  readonly text: string;
}

export interface This extends Span {
  readonly kind: "this";
}

export interface Parenthesized extends Span {
  readonly kind: "parenthesized";
  readonly expression: Expression;
}

export type PrefixOperator = "+" | "-" | "!" | "~" | "++" | "--";

export interface Prefix extends Span {
  readonly kind: "prefix";
  readonly operator: PrefixOperator;
  readonly operand: Expression;
}

/** Anchored at the operator. */
export interface Postfix extends Span {
  readonly kind: "postfix";
  readonly operator: "++" | "--";
  readonly operand: Expression;
}

export type ArithmeticOperator = "+" | "-" | "*" | "/" | "%" | "<<" | ">>" | "&" | "|" | "^";
export type ComparisonOperator = "<" | ">" | "<=" | ">=" | "==" | "!=";
export type BinaryOperator = ArithmeticOperator | ComparisonOperator | "&&" | "||" | "^^" | ",";

/** Anchored at the operator. A chain nests to the left, and may be very long. */
export interface Binary extends Span {
  readonly kind: "binary";
  readonly operator: BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

export type AssignmentOperator = "=" | `${ArithmeticOperator}=`;

/** Anchored at the operator. */
export interface Assignment extends Span {
  readonly kind: "assignment";
  readonly operator: AssignmentOperator;
  readonly left: Expression;
  readonly right: Expression;
}

/** Anchored at the colon. */
export interface Conditional extends Span {
  readonly kind: "conditional";
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

/** `(float3)x`, anchored at the closing parenthesis. */
export interface Cast extends Span {
  readonly kind: "cast";
  readonly type: TypeId;
  readonly operand: Expression;
}

/** `float3(x, y, z)`. */
export interface Construction extends Span {
  readonly kind: "construction";
  readonly type: TypeId;
  readonly arguments: Expression[];
}

/** Anchored where its callee is: an identifier, a member for a method, or an object. */
export interface Call extends Span {
  readonly kind: "call";
  readonly callee: Expression;
  readonly arguments: Expression[];
}

/** A field, swizzle or method, anchored at its name. */
export interface Member extends Span {
  readonly kind: "member";
  readonly object: Expression;
  /** The base class in `object.Base::name`. */
  readonly base: QualifiedName | null;
  readonly name: string;
  /** As in `buffer.Load<float4>`. */
  readonly templateArguments: TemplateArgument[] | null;
}

/** Anchored at the index. */
export interface Index extends Span {
  readonly kind: "index";
  readonly object: Expression;
  readonly index: Expression;
}

export interface SizeOf extends Span {
  readonly kind: "sizeof";
  readonly operand: TypeId | Expression;
}

/** `{ a, b }`: an initializer, a default argument, an element of a list, or assigned. */
export interface InitializerList extends Span {
  readonly kind: "initializerList";
  readonly elements: Expression[];
}

/** Where a syntax error was reported. */
export interface InvalidExpression extends Span {
  readonly kind: "invalidExpression";
}
