/** Expressions, named as in chapter 5 of the GLSL specification. */
import type { Span } from "@x/diagnostics";
import type { TypeSpecifier } from "./type.js";

export type Expression =
  | Identifier
  | Literal
  | StringLiteral
  | ParenthesizedExpression
  | UnaryExpression
  | PostfixExpression
  | BinaryExpression
  | AssignmentExpression
  | ConditionalExpression
  | SequenceExpression
  | IndexExpression
  | MemberExpression
  | CallExpression
  | ErrorNode;

/** Text that could not be read, or a part that is missing. It has been reported. */
export interface ErrorNode extends Span {
  kind: "error";
}

/** A name, where it is used or where it is declared. */
export interface Identifier extends Span {
  kind: "identifier";
  name: string;
}

/** The type that a literal's form and suffix give it. */
export type LiteralType =
  | "bool"
  | "int"
  | "uint"
  | "int16"
  | "uint16"
  | "int64"
  | "uint64"
  | `float${"e2m1" | "e2m3" | "e3m2" | "ue8m0" | "mxint8"}`
  | "float16"
  | "float"
  | "double";

/** JSON cannot hold every value, so the node keeps the spelling; `literalValue` reads it. */
export interface Literal extends Span {
  kind: "literal";
  type: LiteralType;
  text: string;
}

export interface StringLiteral extends Span {
  kind: "string";
  /** Without the quotes, and with escapes resolved. */
  value: string;
}

export interface ParenthesizedExpression extends Span {
  kind: "parenthesized";
  expression: Expression;
}

export type UnaryOperator = "+" | "-" | "!" | "~" | "++" | "--";

/** Anchored at the operator, as are all operations below. */
export interface UnaryExpression extends Span {
  kind: "unary";
  operator: UnaryOperator;
  operand: Expression;
}

export interface PostfixExpression extends Span {
  kind: "postfix";
  operator: "++" | "--";
  operand: Expression;
}

type ArithmeticOperator = "*" | "/" | "%" | "+" | "-" | "<<" | ">>" | "&" | "^" | "|";
type ComparisonOperator = "<" | ">" | "<=" | ">=" | "==" | "!=";
export type BinaryOperator = ArithmeticOperator | ComparisonOperator | "&&" | "^^" | "||";
export type AssignmentOperator = "=" | `${ArithmeticOperator}=`;

/** A long sum is a long chain of `left` operands: follow it with a loop. */
export interface BinaryExpression extends Span {
  kind: "binary";
  operator: BinaryOperator;
  left: Expression;
  right: Expression;
}

export interface AssignmentExpression extends Span {
  kind: "assignment";
  operator: AssignmentOperator;
  left: Expression;
  right: Expression;
}

/** `condition ? whenTrue : whenFalse`, anchored at the `?`. */
export interface ConditionalExpression extends Span {
  kind: "conditional";
  condition: Expression;
  whenTrue: Expression;
  whenFalse: Expression;
}

/** `left, right`. Like a sum, a longer one chains through `left`. */
export interface SequenceExpression extends Span {
  kind: "sequence";
  left: Expression;
  right: Expression;
}

/** `object[index]`, anchored at the `[`. */
export interface IndexExpression extends Span {
  kind: "index";
  object: Expression;
  index: Expression;
}

/** A field, a swizzle, or the `a.length` of `a.length()`. Anchored at the member's name. */
export interface MemberExpression extends Span {
  kind: "member";
  object: Expression;
  member: Identifier;
}

/**
 * A call or a constructor, anchored at the `)`. The callee is a type specifier for a built-in type
 * and for an array (`S[2](a, b)`). It is an identifier for a function and for a plain struct.
 */
export interface CallExpression extends Span {
  kind: "call";
  callee: TypeSpecifier | Expression;
  /** Empty for `f(void)`. */
  arguments: Expression[];
  /** Whether it is written `(type) value`, with GL_NV_explicit_typecast. */
  cast: boolean;
}

export type Initializer = Expression | InitializerList;

/** `{ a, b }`, anchored at the `{`. */
export interface InitializerList extends Span {
  kind: "initializer-list";
  elements: Initializer[];
}
