/** What the server needs of a language. The features know nothing else of GLSL or HLSL. */
import type { CompileOptions } from "@x/compiler";
import type { Diagnostic, Position, SourceTable, Span } from "@x/diagnostics";
import type { Type } from "@x/intermediate";
import type { Builtins, Members } from "@x/semantics";
import type { EditResult } from "@x/syntax/edit";

export type DeclarationKind =
  | "variable"
  | "constant"
  | "parameter"
  | "field"
  | "function"
  | "method"
  | "struct"
  | "block"
  | "type"
  | "enum"
  | "enumerator"
  | "namespace"
  | "macro";

export interface Declaration {
  readonly name: string;
  readonly kind: DeclarationKind;
  /** On one line, without a body: `uniform vec3 tint`. */
  readonly label: string;
  /** The whole declaration, anchored at its name. */
  readonly span: Span;
  readonly children: Declaration[];
}

/** A node that declares or uses a name. */
export interface Name {
  readonly name: string;
  readonly span: Span;
  /** Of a prototype and a definition, the definition. Null for a built-in or a mistake. */
  readonly declaration: Declaration | null;
  readonly declares: boolean;
  readonly type: string | undefined;
  /** What stands before the dot, if this is a member. */
  readonly object: { readonly type: Type | undefined; members(): Members } | undefined;
}

export interface Semantics {
  readonly names: Name[];
  /** The declarations outside functions, nested. */
  readonly outline: Declaration[];
  /** The declarations in scope, the innermost of each name or of one, with all overloads. */
  visibleAt(position: Position, name?: string): Declaration[];
  builtins(): Builtins;
}

export interface Checked {
  readonly sources: SourceTable;
  readonly diagnostics: readonly Diagnostic[];
  /** Those of `diagnostics` that parsing gave. */
  readonly syntaxErrors: readonly Diagnostic[];
  /** Checks again and keeps what it learns, which costs more than diagnostics alone. */
  analyze(): Semantics;
}

export interface Language {
  check(text: string, options: CompileOptions, isHeader: boolean): Checked;
  /** Renames the name at an offset of a text that stands alone, in every branch and macro. */
  rename(text: string, offset: number, to: string): EditResult;
  /** The checker's codes that no includer's declarations, version or stage could make wrong. */
  readonly selfEvident: ReadonlySet<string>;
}
