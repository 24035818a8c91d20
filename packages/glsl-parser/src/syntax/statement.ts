/** Statements: chapter 6 of the GLSL specification. Each is anchored at its first keyword. */
import type { Position, Span } from "@x/diagnostics";
import type { Declaration, VariableDeclaration } from "./declaration.js";
import type { ErrorNode, Expression } from "./expression.js";
import type { ExtensionDirective, PragmaDirective } from "./tree.js";
import type { Attribute } from "./type.js";

export type Statement =
  | Declaration
  | CompoundStatement
  | ExpressionStatement
  | EmptyStatement
  | IfStatement
  | SwitchStatement
  | CaseLabel
  | WhileStatement
  | DoStatement
  | ForStatement
  | JumpStatement
  | ReturnStatement
  | ExtensionDirective
  | PragmaDirective
  | ErrorNode;

/** `{ ... }`, anchored at the `{`. The `}` is at `end - 1`. */
export interface CompoundStatement extends Span {
  kind: "compound";
  statements: Statement[];
}

export interface ExpressionStatement extends Span {
  kind: "expression-statement";
  expression: Expression;
}

/** A lone `;`. */
export interface EmptyStatement extends Span {
  kind: "empty";
}

/** `else if` is an `if` in `otherwise`. Such chains can be long: follow them with a loop. */
export interface IfStatement extends Span {
  kind: "if";
  attributes: readonly Attribute[];
  condition: Expression;
  consequent: Statement;
  otherwise: Statement | null;
}

export interface SwitchStatement extends Span {
  kind: "switch";
  attributes: readonly Attribute[];
  selector: Expression;
  /** Labels stand among its statements. */
  body: CompoundStatement;
}

/** `case value:`, or `default:` when the value is null. The parser accepts one anywhere. */
export interface CaseLabel extends Span {
  kind: "case";
  value: Expression | null;
}

/** A loop's test. A declaration here has one declarator, which has an initializer. */
export type Condition = Expression | VariableDeclaration;

export interface WhileStatement extends Span {
  kind: "while";
  attributes: readonly Attribute[];
  condition: Condition;
  body: Statement;
}

export interface DoStatement extends Span {
  kind: "do";
  attributes: readonly Attribute[];
  body: Statement;
  /** The position of `while`. */
  whileAt: Position;
  condition: Expression;
}

export interface ForStatement extends Span {
  kind: "for";
  attributes: readonly Attribute[];
  initializer: Declaration | ExpressionStatement | EmptyStatement | ErrorNode;
  condition: Condition | null;
  step: Expression | null;
  body: Statement;
}

export type JumpKeyword =
  | "break"
  | "continue"
  | "discard"
  | "demote"
  | "terminateInvocation"
  | "terminateRayEXT"
  | "ignoreIntersectionEXT";

export interface JumpStatement extends Span {
  kind: "jump";
  keyword: JumpKeyword;
}

export interface ReturnStatement extends Span {
  kind: "return";
  value: Expression | null;
}
