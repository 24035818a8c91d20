/** WGSL statements and declarations. `at` is the place in the source that one comes from. */
import type { Position } from "@x/diagnostics";
import type { BinarySymbol, Expr } from "./expression.js";

export type Block = readonly Stmt[];

/** What can stand in the header of a `for`. */
export type SimpleStmt =
  | {
      readonly kind: "let" | "var";
      readonly name: string;
      readonly type?: string;
      readonly value?: Expr;
    }
  | {
      readonly kind: "assign";
      readonly target: Expr;
      readonly symbol?: BinarySymbol;
      readonly value: Expr;
    }
  | { readonly kind: "increment" | "decrement"; readonly target: Expr }
  | { readonly kind: "call"; readonly call: Expr };

export interface SwitchClause {
  /** Null is `default`. */
  readonly labels: readonly (Expr | null)[];
  readonly body: Block;
}

export type BareStmt =
  | SimpleStmt
  | {
      readonly kind: "if";
      readonly condition: Expr;
      readonly body: Block;
      readonly otherwise: Block;
    }
  | { readonly kind: "switch"; readonly selector: Expr; readonly clauses: readonly SwitchClause[] }
  | {
      readonly kind: "for";
      readonly first?: SimpleStmt;
      readonly condition?: Expr;
      readonly step?: SimpleStmt;
      readonly body: Block;
    }
  | { readonly kind: "loop"; readonly body: Block; readonly continuing: Block }
  | { readonly kind: "return" | "break if"; readonly value?: Expr }
  | { readonly kind: "break" | "continue" | "discard" };

export type Stmt = BareStmt & { readonly at: Position };

/** A member of a structure, or a parameter. */
export interface Field {
  readonly attributes?: readonly string[];
  readonly name: string;
  readonly type: string;
}

export type Item = { readonly name: string; readonly at: Position } & (
  | { readonly kind: "struct"; readonly fields: readonly Field[] }
  | {
      readonly kind: "global";
      readonly attributes?: readonly string[];
      /** `const`, `override`, or `var` with its address space. */
      readonly keyword: string;
      readonly type: string;
      readonly value?: Expr;
    }
  | {
      readonly kind: "function";
      readonly attributes?: readonly string[];
      readonly parameters: readonly Field[];
      readonly result?: string;
      /** The emitter's own helpers are written out as text. */
      readonly body: Block | string;
    }
);
