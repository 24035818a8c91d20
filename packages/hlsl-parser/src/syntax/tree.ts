/** The syntax tree is plain data that survives JSON. Every node has a `kind` and a span. */
import type { SourceTable, Span } from "@x/diagnostics";
import type { Stage, Target } from "@x/intermediate";
import type { Declaration, Declarator, Parameter, TemplateParameter } from "./declarations.js";
import type { Expression } from "./expressions.js";
import type { Statement } from "./statements.js";
import type {
  Attribute,
  Dimension,
  Enumerator,
  LayoutEntry,
  Modifier,
  Suffix,
  TypeId,
  TypeSpecifier,
} from "./types.js";

/** A version of DXC's language. Without one, a shader is in glslang's dialect. */
export type HlslVersion = "2018" | "2021" | "202x";

/** A source file, with the options that it was parsed under. */
export interface TranslationUnit extends Span {
  readonly kind: "translationUnit";
  readonly declarations: Declaration[];
  readonly stage: Stage | null;
  readonly target: Target;
  readonly hlslVersion: HlslVersion | null;
  readonly enable16BitTypes: boolean;
  readonly dx9: boolean;
  readonly sources: SourceTable;
}

export type Node =
  | TranslationUnit
  | Statement
  | Expression
  | Declarator
  | Parameter
  | TemplateParameter
  | TypeSpecifier
  | TypeId
  | Dimension
  | Enumerator
  | Modifier
  | LayoutEntry
  | Attribute
  | Suffix;
