/** Declarations, at file scope, in a structure or in a function. */
import type { Span } from "@x/diagnostics";
import type { Expression } from "./expressions.js";
import type { Block } from "./statements.js";
import type {
  Attribute,
  Dimension,
  Modifier,
  QualifiedName,
  Suffix,
  TemplateArgument,
  TypeId,
  TypeName,
  TypeSpecifier,
} from "./types.js";

export type Declaration =
  | VariableDeclaration
  | FunctionDeclaration
  | BufferDeclaration
  | Namespace
  | NamespaceAlias
  | Template
  | Alias
  | Using
  | StaticAssertion
  | Pragma;

/** Variables, fields or typedefs; with no declarators, a structure or an enumeration alone. */
export interface VariableDeclaration extends Span {
  kind: "variables";
  attributes: Attribute[];
  /** `typedef` is one of them. */
  modifiers: Modifier[];
  specifier: TypeSpecifier;
  declarators: Declarator[];
}

/** Anchored at its name. */
export interface Declarator extends Span, QualifiedName {
  kind: "declarator";
  dimensions: Dimension[];
  bitWidth: Expression | null;
  suffixes: Suffix[];
  initializer: Expression | null;
  /** The effect framework's `{ Filter = LINEAR; }` or `= sampler_state { ... }`, as written. */
  state: string | null;
}

/** Anchored at its name, which for an operator is `operator+`, `operator[]` and so on. */
export interface FunctionDeclaration extends Span, QualifiedName {
  kind: "function";
  attributes: Attribute[];
  modifiers: Modifier[];
  /** For a conversion, `operator float()`, the name is `operator` and this is the target. */
  specifier: TypeSpecifier;
  parameters: Parameter[];
  /** Of a result that is an array: `float f()[2]`. */
  dimensions: Dimension[];
  /** A method with `const` after its parameters. */
  constant: boolean;
  suffixes: Suffix[];
  body: Block | null;
}

export interface Parameter extends Span {
  kind: "parameter";
  attributes: Attribute[];
  modifiers: Modifier[];
  specifier: TypeSpecifier;
  /** Empty when it has none. */
  name: string;
  dimensions: Dimension[];
  suffixes: Suffix[];
  defaultValue: Expression | null;
}

export interface BufferDeclaration extends Span {
  kind: "buffer";
  attributes: Attribute[];
  modifiers: Modifier[];
  keyword: "cbuffer" | "tbuffer";
  name: string;
  suffixes: Suffix[];
  members: Declaration[];
}

export interface Namespace extends Span {
  kind: "namespace";
  name: string;
  /** It is the `::b { ... }` of `namespace a::b { ... }`, and the one declaration of `a`. */
  joined: boolean;
  declarations: Declaration[];
}

/** `namespace name = target;` */
export interface NamespaceAlias extends Span {
  kind: "namespaceAlias";
  name: string;
  target: TypeName;
}

/** An explicit specialization has no parameters. */
export interface Template extends Span {
  kind: "template";
  parameters: TemplateParameter[];
  /** Set for an explicit instantiation, which has no angle brackets: `template struct Box<int>;` */
  instantiates?: boolean;
  declaration: Declaration;
}

export interface TemplateParameter extends Span {
  kind: "templateParameter";
  /** Set for a parameter that is a template itself: `template <typename> class C`. */
  parameters?: TemplateParameter[];
  /** Null for `typename T`; the value's type for `uint N`. */
  type: TypeId | null;
  name: string;
  defaultValue: TemplateArgument | null;
}

/** `using Name = Type;` */
export interface Alias extends Span {
  kind: "alias";
  name: string;
  type: TypeId;
}

/** `using N::name;` or `using namespace N;` */
export interface Using extends Span {
  kind: "using";
  namespace: boolean;
  target: TypeName;
}

export interface StaticAssertion extends Span {
  kind: "staticAssertion";
  condition: Expression;
  message: Expression | null;
}

export interface Pragma extends Span {
  kind: "pragma";
  tokens: string[];
}
