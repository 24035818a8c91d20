/**
 * The minifier's own tree. Names are resolved and expressions typed, parentheses and braces are
 * gone, and a declaration has one variable. Nodes have one shape, so one loop visits any of them.
 */
import type { NumericType, Type } from "@x/intermediate";

/** "input" is read-only for the shader. "shared" may be seen or changed from outside it. */
export type Role = "local" | "global" | "input" | "shared" | "function" | "type" | "field";

/** Precisions are ranks. A constant has none, and takes that of the operation around it. */
export const PRECISIONS: Readonly<Record<string, number>> = { lowp: 1, mediump: 2, highp: 3 };
export const NO_PRECISION = 0;

/** Something that a shader declares, or a built-in variable. */
export interface Entity {
  name: string;
  readonly role: Role;
  /** Whether its name must stay. */
  fixed: boolean;
  /** Whether its declaration must stay, even without a use. */
  pinned: boolean;
  /** "uniform", "in", "out", "const" and so on, or empty. */
  storage: string;
  /** Of a variable, or of what a function returns. */
  precision: number;
  /** Whether calling it may do more than give a value. */
  effects: boolean;
  /** The statements outside functions that declare it. */
  readonly declarations: Statement[];
  reads: number;
  writes: number;
}

export type ExpressionKind =
  | "name" // an entity
  | "word" // a keyword
  | "words" // operands side by side: qualifiers and a type
  | "literal"
  | "prefix"
  | "postfix"
  | "binary"
  | "assign"
  | "sequence"
  | "conditional"
  | "index"
  | "member" // a field, which has an entity, or a swizzle
  | "call" // of an entity, a built-in function or a constructor
  | "apply" // the first operand is the callee: `float[2](a, b)`, `a.length()`
  | "list";

export interface Expression {
  readonly kind: ExpressionKind;
  /** The operator, the literal, or the name where there is no entity. */
  text: string;
  readonly entity: Entity | null;
  operands: Expression[];
  readonly type: Type | null;
}

/** What each kind has in `values`; and in `bodies`. */
export type StatementKind =
  | "variable" // head, declarator, perhaps initializer
  | "struct" // ; members
  | "interface" // head, perhaps instance; members
  | "function" // head; parameters, and a definition's body
  | "words" // qualifiers, or a precision and its type
  | "lines" // directives, in `text`
  | "expression"
  | "block"
  | "if" // condition; both branches
  | "for" // condition, step; initializer, body
  | "do" // condition; body
  | "switch" // selector; body
  | "case" // perhaps a value
  | "jump"; // perhaps a value

export interface Statement {
  readonly kind: StatementKind;
  readonly text: string;
  readonly entity: Entity | null;
  values: Expression[];
  bodies: Statement[][];
}

export interface Module {
  /** The `#version` line, or nothing. */
  readonly header: string;
  items: Statement[];
  readonly entities: Entity[];
  /** Whether results must be computed exactly as written: `invariant`, `precise`, doubles. */
  readonly exact: boolean;
}

export function expression(
  kind: ExpressionKind,
  text: string,
  operands: Expression[] = [],
  type: Type | null = null,
  entity: Entity | null = null,
): Expression {
  return { kind, text, entity, operands, type };
}

export function statement(
  kind: StatementKind,
  values: Expression[] = [],
  bodies: Statement[][] = [],
  text = "",
  entity: Entity | null = null,
): Statement {
  return { kind, text, entity, values, bodies };
}

/** Stands where the grammar allows nothing: in `[]`, and in `for (;;)`. */
export const NOTHING: Expression = /* @__PURE__ */ expression("word", "");

export function isNumeric(type: Type | null): type is NumericType {
  return type?.kind === "scalar" || type?.kind === "vector" || type?.kind === "matrix";
}

export function some(node: Expression, test: (node: Expression) => boolean): boolean {
  if (test(node)) return true;
  for (const operand of node.operands) if (some(operand, test)) return true;
  return false;
}

export function entitiesOf(list: readonly Statement[]): Entity[] {
  const entities: Entity[] = [];
  for (const { entity } of list) if (entity) entities.push(entity);
  return entities;
}

export function someStatement(
  list: readonly Statement[],
  test: (node: Statement) => boolean,
): boolean {
  return list.some((node) => test(node) || node.bodies.some((body) => someStatement(body, test)));
}

export function same(a: Expression, b: Expression): boolean {
  return (
    a.kind === b.kind &&
    a.text === b.text &&
    a.entity === b.entity &&
    a.operands.length === b.operands.length &&
    a.operands.every((operand, index) => same(operand, b.operands[index]))
  );
}
