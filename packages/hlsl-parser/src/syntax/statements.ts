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
  kind: "block";
  statements: Statement[];
}

export interface ExpressionStatement extends Span {
  kind: "expressionStatement";
  /** Null for a lone semicolon. */
  expression: Expression | null;
}

/** A chain of `else if` nests through `whenFalse`, and may be very long. */
export interface If extends Span {
  kind: "if";
  attributes: Attribute[];
  condition: Condition;
  whenTrue: Statement;
  whenFalse: Statement | null;
}

export interface Switch extends Span {
  kind: "switch";
  attributes: Attribute[];
  selector: Condition;
  body: Block;
}

/** A label, which stands among the statements of a switch. */
export interface Case extends Span {
  kind: "case";
  /** Null for `default`. */
  value: Expression | null;
}

export interface While extends Span {
  kind: "while" | "do";
  attributes: Attribute[];
  condition: Condition;
  body: Statement;
}

export interface For extends Span {
  kind: "for";
  attributes: Attribute[];
  initializer: Statement;
  condition: Condition | null;
  step: Expression | null;
  body: Statement;
}

/** Anchored at its semicolon. */
export interface Jump extends Span {
  kind: "jump";
  keyword: "break" | "continue" | "discard" | "return";
  value: Expression | null;
}
