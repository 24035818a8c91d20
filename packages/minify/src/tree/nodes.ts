/**
 * The minifier's own tree. Names are resolved and expressions typed, parentheses and braces are
 * gone, and a declaration has one variable. Nodes have one shape, so one loop visits any of them.
 */
import type { Expression } from "./expression.js";

/** "input" is read-only for the shader. "shared" may be seen or changed from outside it. */
export type Role = "local" | "global" | "input" | "shared" | "function" | "type" | "field";

/** Precisions are ranks. A constant has none, and takes that of the operation around it. */
export const Precision = { none: 0, lowp: 1, mediump: 2, mediumOrHigh: 3, highp: 4 } as const;

/** Something that a shader declares, or a built-in variable. */
export interface Entity {
  name: string;
  readonly role: Role;
  /** One bit, for `Expression.names`. Other entities may have the same. */
  readonly bit: number;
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
  /** The statements that declare a function or a structure. */
  declarations: readonly Statement[];
  /** The passes keep both counts as they work. A count may be too high, but never too low. */
  reads: number;
  writes: number;
  /** A constant's value or a function's result, while that is worth writing at each use. */
  value: Expression | null;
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
  readonly values: Expression[];
  readonly bodies: Statement[][];
  /** Outside functions: whether the shader needs it, so that its uses are counted. */
  needed: boolean;
}

export interface Module {
  /** The `#version` line, or nothing. */
  readonly header: string;
  items: Statement[];
  readonly entities: Entity[];
  /** Whether results must be computed exactly as written: `invariant`, `precise`, doubles. */
  readonly exact: boolean;
  /** The names that nothing may be given. */
  readonly reserved: readonly string[];
}

/** For every list of a node that is empty, and stays so. */
export const NONE: never[] = [];

export function statement(
  kind: StatementKind,
  values: Expression[],
  bodies: Statement[][] = NONE,
  text = "",
  entity: Entity | null = null,
): Statement {
  return { kind, text, entity, values, bodies, needed: false };
}

export function someStatement(
  list: readonly Statement[],
  test: (node: Statement) => boolean,
): boolean {
  for (let index = 0; index < list.length; index++) {
    const node = list[index];
    if (test(node)) return true;
    for (let body = 0; body < node.bodies.length; body++)
      if (someStatement(node.bodies[body], test)) return true;
  }
  return false;
}
