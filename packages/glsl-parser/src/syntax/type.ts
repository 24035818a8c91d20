/** Type specifiers and qualifiers: chapter 4 of the GLSL specification. */
import type { Span } from "@x/diagnostics";
import type { QualifierKeyword } from "../qualifiers.js";
import type { Declarator } from "./declaration.js";
import type { ErrorNode, Expression, Identifier } from "./expression.js";

/** `vec3`, `Light[4]`, `coopmat<float, ...>`, `struct { ... }`. Anchored as its base is. */
export interface TypeSpecifier extends Span {
  kind: "type";
  /** An identifier is whatever name stood there: it may not be a type's. */
  base: BuiltInType | Identifier | StructSpecifier | SpirvTypeSpecifier | ErrorNode;
  /** What stands in angle brackets, or null without them. */
  parameters: (TypeSpecifier | Expression)[] | null;
  /** Outermost first. */
  dimensions: readonly ArrayDimension[];
}

/** A type's keyword, such as `void`, `mat3x2` or `usampler2DArray`. */
export interface BuiltInType extends Span {
  kind: "built-in-type";
  name: string;
}

/** `[size]` or `[]`, anchored at the `[`. */
export interface ArrayDimension extends Span {
  kind: "dimension";
  size: Expression | null;
}

/**
 * Anchored at `struct`. The member `buffer { ... } name;` of a descriptor heap also has one as its
 * type, without a name and anchored at the `{`.
 */
export interface StructSpecifier extends Span {
  kind: "struct";
  name: Identifier | null;
  members: MemberDeclaration[];
}

/** One line of a struct or a block. Anchored at its type. */
export interface MemberDeclaration extends Span {
  kind: "member-declaration";
  qualifiers: readonly Qualifier[];
  type: TypeSpecifier;
  /** None has an initializer. */
  declarators: Declarator[];
}

export type Qualifier = KeywordQualifier | LayoutQualifier | SubroutineQualifier | SpirvQualifier;

export type PrecisionKeyword = "lowp" | "mediump" | "highp";

export type { QualifierKeyword };

export interface KeywordQualifier extends Span {
  kind: "qualifier";
  keyword: QualifierKeyword;
}

/** `layout(...)`, anchored at `layout`. */
export interface LayoutQualifier extends Span {
  kind: "layout";
  ids: LayoutId[];
}

/** `name` or `name = value`, anchored at the name, which keeps the case it was written in. */
export interface LayoutId extends Span {
  kind: "layout-id";
  name: string;
  value: Expression | null;
}

/** `subroutine`, or `subroutine(A, B)`. */
export interface SubroutineQualifier extends Span {
  kind: "subroutine";
  types: Identifier[];
}

export type SpirvQualifierKeyword =
  | "spirv_instruction"
  | "spirv_execution_mode"
  | "spirv_execution_mode_id"
  | "spirv_decorate"
  | "spirv_decorate_id"
  | "spirv_decorate_string"
  | "spirv_storage_class";

/** GL_EXT_spirv_intrinsics: `spirv_decorate(extensions = ["SPV_X"], 11, 5)`. */
export interface SpirvQualifier extends Span {
  kind: "spirv-qualifier";
  keyword: SpirvQualifierKeyword;
  named: SpirvNamedArgument[];
  operands: (TypeSpecifier | Expression)[];
}

/** GL_EXT_spirv_intrinsics: `spirv_type(id = 21, 32, 0)`. */
export interface SpirvTypeSpecifier extends Span {
  kind: "spirv-type";
  named: SpirvNamedArgument[];
  /** A lone identifier may name a struct or a constant. */
  operands: (TypeSpecifier | Expression)[];
}

/** `id = 21`, `set = "GLSL.std.450"`, or a list: `capabilities = [5, 6]`. */
export interface SpirvNamedArgument extends Span {
  kind: "spirv-argument";
  name: string;
  /** Whether the values stand in square brackets. Without them there is exactly one. */
  bracketed: boolean;
  values: Expression[];
}

/** One item of `[[unroll, dependency_length(4)]]`. */
export interface Attribute extends Span {
  kind: "attribute";
  name: string;
  arguments: Expression[];
}
