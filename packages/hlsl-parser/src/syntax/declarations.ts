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
  | Template
  | Alias
  | Using
  | StaticAssertion
  | Pragma;

/** Variables, fields or typedefs; with no declarators, a structure or an enumeration alone. */
export interface VariableDeclaration extends Span {
  readonly kind: "variables";
  readonly attributes: Attribute[];
  /** `typedef` is one of them. */
  readonly modifiers: Modifier[];
  readonly specifier: TypeSpecifier;
  readonly declarators: Declarator[];
}

/** Anchored at its name. */
export interface Declarator extends Span, QualifiedName {
  readonly kind: "declarator";
  readonly dimensions: Dimension[];
  readonly bitWidth: Expression | null;
  readonly suffixes: Suffix[];
  readonly initializer: Expression | null;
  /** The effect framework's `{ Filter = LINEAR; }` or `= sampler_state { ... }`, as written. */
  readonly state: string | null;
}

/** Anchored at its name, which for an operator is `operator+`, `operator[]` and so on. */
export interface FunctionDeclaration extends Span, QualifiedName {
  readonly kind: "function";
  readonly attributes: Attribute[];
  readonly modifiers: Modifier[];
  /** For a conversion, `operator float()`, the name is `operator` and this is the target. */
  readonly specifier: TypeSpecifier;
  readonly parameters: Parameter[];
  /** A method with `const` after its parameters. */
  readonly constant: boolean;
  readonly suffixes: Suffix[];
  readonly body: Block | null;
}

export interface Parameter extends Span {
  readonly kind: "parameter";
  readonly attributes: Attribute[];
  readonly modifiers: Modifier[];
  readonly specifier: TypeSpecifier;
  /** Empty when it has none. */
  readonly name: string;
  readonly dimensions: Dimension[];
  readonly suffixes: Suffix[];
  readonly defaultValue: Expression | null;
}

export interface BufferDeclaration extends Span {
  readonly kind: "buffer";
  readonly attributes: Attribute[];
  readonly modifiers: Modifier[];
  readonly keyword: "cbuffer" | "tbuffer";
  readonly name: string;
  readonly suffixes: Suffix[];
  readonly members: Declaration[];
}

export interface Namespace extends Span {
  readonly kind: "namespace";
  readonly name: string;
  readonly declarations: Declaration[];
}

/** An explicit specialization has no parameters. */
export interface Template extends Span {
  readonly kind: "template";
  readonly parameters: TemplateParameter[];
  readonly declaration: Declaration;
}

export interface TemplateParameter extends Span {
  readonly kind: "templateParameter";
  /** Null for `typename T`; the value's type for `uint N`. */
  readonly type: TypeId | null;
  readonly name: string;
  readonly defaultValue: TemplateArgument | null;
}

/** `using Name = Type;` */
export interface Alias extends Span {
  readonly kind: "alias";
  readonly name: string;
  readonly type: TypeId;
}

/** `using N::name;` or `using namespace N;` */
export interface Using extends Span {
  readonly kind: "using";
  readonly namespace: boolean;
  readonly target: TypeName;
}

export interface StaticAssertion extends Span {
  readonly kind: "staticAssertion";
  readonly condition: Expression;
  readonly message: Expression | null;
}

export interface Pragma extends Span {
  readonly kind: "pragma";
  readonly tokens: string[];
}
