/** The syntax tree is plain data that survives JSON. Every node has a `kind` and a span. */
import type { SourceTable, Span } from "@x/diagnostics";
import type { Stage, Target } from "@x/intermediate";
import type { Comment, Directive, Unparsed } from "@x/preprocessor";
import type { Declarator, Parameter, TemplateParameter } from "./declarations.js";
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
  kind: "translationUnit";
  /** Only a snippet, which is parsed without a stage, has statements that are no declarations. */
  declarations: Statement[];
  comments: Comment[];
  /** With `directives: "keep"`: every directive but `#pragma`, in order. */
  directives: Directive[];
  /** With `directives: "keep"`: the text that could not stand in the tree. */
  unparsed: Unparsed[];
  /** Whether the text was read as written, with `directives: "keep"`. */
  asWritten: boolean;
  /** The macros that the caller defined, or undefined with null. */
  defines: Record<string, string | number | null>;
  stage: Stage | null;
  target: Target;
  hlslVersion: HlslVersion | null;
  enable16BitTypes: boolean;
  dx9: boolean;
  sources: SourceTable;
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
  | Suffix
  | Comment
  | Directive
  | Unparsed;
