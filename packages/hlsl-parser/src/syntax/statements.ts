/** Statements. Each is anchored at its keyword or first token, after any attributes. */
import type { Span } from "@x/diagnostics";
import type { Declaration, VariableDeclaration } from "./declarations.js";
import type { Expression } from "./expressions.js";
import type { Attribute } from "./types.js";

export type Statement =
  | Declaration
  | Block
  | ExpressionStatement
  | If
  | Switch
  | Case
  | While
  | For
  | Jump;

/** A condition may declare one variable: `if (int n = count())`. */
export type Condition = Expression | VariableDeclaration;

export interface Block extends Span {
  readonly kind: "block";
  readonly statements: Statement[];
}

export interface ExpressionStatement extends Span {
  readonly kind: "expressionStatement";
  /** Null for a lone semicolon. */
  readonly expression: Expression | null;
}

/** A chain of `else if` nests through `whenFalse`, and may be very long. */
export interface If extends Span {
  readonly kind: "if";
  readonly attributes: Attribute[];
  readonly condition: Condition;
  readonly whenTrue: Statement;
  readonly whenFalse: Statement | null;
}

export interface Switch extends Span {
  readonly kind: "switch";
  readonly attributes: Attribute[];
  readonly selector: Condition;
  readonly body: Block;
}

/** A label, which stands among the statements of a switch. */
export interface Case extends Span {
  readonly kind: "case";
  /** Null for `default`. */
  readonly value: Expression | null;
}

export interface While extends Span {
  readonly kind: "while" | "do";
  readonly attributes: Attribute[];
  readonly condition: Condition;
  readonly body: Statement;
}

export interface For extends Span {
  readonly kind: "for";
  readonly attributes: Attribute[];
  readonly initializer: Statement;
  readonly condition: Condition | null;
  readonly step: Expression | null;
  readonly body: Statement;
}

/** Anchored at its semicolon. */
export interface Jump extends Span {
  readonly kind: "jump";
  readonly keyword: "break" | "continue" | "discard" | "return";
  readonly value: Expression | null;
}
