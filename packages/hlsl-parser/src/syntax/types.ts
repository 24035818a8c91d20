/** Types as they are written, and what qualifies a declaration. */
import type { Span } from "@x/diagnostics";
import type { Declaration } from "./declarations.js";
import type { Expression } from "./expressions.js";

/** `name`, `name<arguments>` or `scope::name`. */
export interface QualifiedName {
  /** What stands before the last `::`. A leading `::` is a scope whose name is empty. */
  scope: TypeName | null;
  name: string;
  templateArguments: TemplateArgument[] | null;
}

export type TemplateArgument = TypeId | Expression;

export type TypeSpecifier = TypeName | StructSpecifier | EnumSpecifier;

/** A built-in or declared type. `unsigned int` is the name `int` with the modifier `unsigned`. */
export interface TypeName extends Span, QualifiedName {
  kind: "typeName";
}

/** A type without a declared name: in a cast, a constructor or a template argument. */
export interface TypeId extends Span {
  kind: "typeId";
  modifiers: Modifier[];
  specifier: TypeSpecifier;
  dimensions: Dimension[];
}

export interface Dimension extends Span {
  kind: "dimension";
  size: Expression | null;
}

export interface StructSpecifier extends Span {
  kind: "struct";
  /** Set where the name is qualified: `struct ns::Traits<int>`. */
  scope?: TypeName;
  keyword: "struct" | "class" | "interface";
  /** After the keyword. */
  attributes: Attribute[];
  /** Empty when it has none. */
  name: string;
  /** Those of a template's specialization: `struct S<int>`. */
  templateArguments: TemplateArgument[] | null;
  bases: TypeName[];
  /** Null in a forward declaration, and in a mention such as `struct S s;`. */
  members: Declaration[] | null;
}

export interface EnumSpecifier extends Span {
  kind: "enum";
  /** `enum class` or `enum struct`. */
  scoped: boolean;
  name: string;
  underlying: TypeId | null;
  enumerators: Enumerator[] | null;
}

export interface Enumerator extends Span {
  kind: "enumerator";
  name: string;
  value: Expression | null;
}

export type Modifier = Keyword | LayoutModifier;

/** `static`, `inout`, `row_major`, `triangle` and the like. */
export interface Keyword extends Span {
  kind: "keyword";
  name: string;
}

/** `layout(binding = 1, std430)`, which glslang's dialect takes from GLSL. */
export interface LayoutModifier extends Span {
  kind: "layout";
  entries: LayoutEntry[];
}

export interface LayoutEntry extends Span {
  kind: "layoutEntry";
  name: string;
  value: Expression | null;
}

/** `[numthreads(8, 8, 1)]` or `[[vk::binding(0)]]`. */
export interface Attribute extends Span {
  kind: "attribute";
  doubleBrackets: boolean;
  namespace: string | null;
  name: string;
  arguments: Expression[] | null;
}

/** What may follow a declared name. */
export type Suffix = Semantic | Register | PackOffset | LayoutModifier | Annotations;

export interface Semantic extends Span {
  kind: "semantic";
  name: string;
  /** The stages of a payload access qualifier: `: read(caller, miss)`. */
  stages: string[] | null;
}

/** `: register(ps_5_0, t3[2], space1)`. */
export interface Register extends Span {
  kind: "register";
  profile: string | null;
  /** Null in `register(space1)`. */
  slot: string | null;
  offset: Expression | null;
  space: string | null;
}

/** `: packoffset(c1.y)`. */
export interface PackOffset extends Span {
  kind: "packoffset";
  slot: string;
  component: string | null;
}

/** The effect framework's `< string name = "x"; >`, which means nothing to a compiler. */
export interface Annotations extends Span {
  kind: "annotations";
  declarations: Declaration[];
}
