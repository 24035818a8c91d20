/** Types as they are written, and what qualifies a declaration. */
import type { Span } from "@x/diagnostics";
import type { Declaration } from "./declarations.js";
import type { Expression } from "./expressions.js";

/** `name`, `name<arguments>` or `scope::name`. */
export interface QualifiedName {
  /** What stands before the last `::`. A leading `::` is a scope whose name is empty. */
  readonly scope: TypeName | null;
  readonly name: string;
  readonly templateArguments: TemplateArgument[] | null;
}

export type TemplateArgument = TypeId | Expression;

export type TypeSpecifier = TypeName | StructSpecifier | EnumSpecifier;

/** A built-in or declared type. `unsigned int` is the name `int` with the modifier `unsigned`. */
export interface TypeName extends Span, QualifiedName {
  readonly kind: "typeName";
}

/** A type without a declared name: in a cast, a constructor or a template argument. */
export interface TypeId extends Span {
  readonly kind: "typeId";
  readonly modifiers: Modifier[];
  readonly specifier: TypeSpecifier;
  readonly dimensions: Dimension[];
}

export interface Dimension extends Span {
  readonly kind: "dimension";
  readonly size: Expression | null;
}

export interface StructSpecifier extends Span {
  readonly kind: "struct";
  readonly keyword: "struct" | "class" | "interface";
  /** After the keyword. */
  readonly attributes: Attribute[];
  /** Empty when it has none. */
  readonly name: string;
  /** Those of a template's specialization: `struct S<int>`. */
  readonly templateArguments: TemplateArgument[] | null;
  readonly bases: TypeName[];
  /** Null in a forward declaration, and in a mention such as `struct S s;`. */
  readonly members: Declaration[] | null;
}

export interface EnumSpecifier extends Span {
  readonly kind: "enum";
  /** `enum class` or `enum struct`. */
  readonly scoped: boolean;
  readonly name: string;
  readonly underlying: TypeId | null;
  readonly enumerators: Enumerator[] | null;
}

export interface Enumerator extends Span {
  readonly kind: "enumerator";
  readonly name: string;
  readonly value: Expression | null;
}

export type Modifier = Keyword | LayoutModifier;

/** `static`, `inout`, `row_major`, `triangle` and the like. */
export interface Keyword extends Span {
  readonly kind: "keyword";
  readonly name: string;
}

/** `layout(binding = 1, std430)`, which glslang's dialect takes from GLSL. */
export interface LayoutModifier extends Span {
  readonly kind: "layout";
  readonly entries: LayoutEntry[];
}

export interface LayoutEntry extends Span {
  readonly kind: "layoutEntry";
  readonly name: string;
  readonly value: Expression | null;
}

/** `[numthreads(8, 8, 1)]` or `[[vk::binding(0)]]`. */
export interface Attribute extends Span {
  readonly kind: "attribute";
  readonly doubleBrackets: boolean;
  readonly namespace: string | null;
  readonly name: string;
  readonly arguments: Expression[] | null;
}

/** What may follow a declared name. */
export type Suffix = Semantic | Register | PackOffset | LayoutModifier | Annotations;

export interface Semantic extends Span {
  readonly kind: "semantic";
  readonly name: string;
  /** The stages of a payload access qualifier: `: read(caller, miss)`. */
  readonly stages: string[] | null;
}

/** `: register(ps_5_0, t3[2], space1)`. */
export interface Register extends Span {
  readonly kind: "register";
  readonly profile: string | null;
  /** Null in `register(space1)`. */
  readonly slot: string | null;
  readonly offset: Expression | null;
  readonly space: string | null;
}

/** `: packoffset(c1.y)`. */
export interface PackOffset extends Span {
  readonly kind: "packoffset";
  readonly slot: string;
  readonly component: string | null;
}

/** The effect framework's `< string name = "x"; >`, which means nothing to a compiler. */
export interface Annotations extends Span {
  readonly kind: "annotations";
  readonly declarations: Declaration[];
}
