import type { Span } from "@x/diagnostics";
import type { Identifier, Initializer } from "./expression.js";
import type { CompoundStatement } from "./statement.js";
import type {
  ArrayDimension,
  Attribute,
  MemberDeclaration,
  PrecisionKeyword,
  Qualifier,
  TypeSpecifier,
} from "./type.js";

/** What ends in a semicolon, and may stand outside a function or inside one. */
export type Declaration =
  | VariableDeclaration
  | BlockDeclaration
  | QualifierDeclaration
  | PrecisionDeclaration
  | FunctionPrototype;

/** `const float a = 1.0, b[2];`. A lone `struct S { ... };` has no declarators. Anchored at its type. */
export interface VariableDeclaration extends Span {
  kind: "variable-declaration";
  qualifiers: readonly Qualifier[];
  type: TypeSpecifier;
  declarators: Declarator[];
}

/** `name[2] = value`. Anchored at the `=` if there is one, and else at the name. */
export interface Declarator extends Span {
  kind: "declarator";
  name: Identifier;
  dimensions: readonly ArrayDimension[];
  initializer: Initializer | null;
}

/** `uniform Name { ... } instance[2];`, anchored at the block's name. */
export interface BlockDeclaration extends Span {
  kind: "block-declaration";
  qualifiers: readonly Qualifier[];
  name: Identifier;
  members: MemberDeclaration[];
  instance: Identifier | null;
  dimensions: readonly ArrayDimension[];
}

/**
 * Qualifiers without a type: `layout(early_fragment_tests) in;`, `invariant a, b;`, and the forward
 * declaration `layout(buffer_reference) buffer Node;`. Anchored at the first qualifier.
 */
export interface QualifierDeclaration extends Span {
  kind: "qualifier-declaration";
  qualifiers: readonly Qualifier[];
  names: Identifier[];
}

/** `precision highp float;`, anchored at `precision`. */
export interface PrecisionDeclaration extends Span {
  kind: "precision-declaration";
  precision: PrecisionKeyword;
  type: TypeSpecifier;
}

/** A function's header, alone or in a definition. Anchored at the `)`. */
export interface FunctionPrototype extends Span {
  kind: "function-prototype";
  /** From before the header and after it. */
  attributes: readonly Attribute[];
  qualifiers: readonly Qualifier[];
  returnType: TypeSpecifier;
  name: Identifier;
  /** Empty for `f(void)`. Any other `void` parameter is kept. */
  parameters: Parameter[];
  /** Whether the parameters end in `...`. */
  variadic: boolean;
}

/** Anchored at its name, or at its type if it has none. */
export interface Parameter extends Span {
  kind: "parameter";
  qualifiers: readonly Qualifier[];
  type: TypeSpecifier;
  name: Identifier | null;
  dimensions: readonly ArrayDimension[];
  /** `float x = 1.0`, which only some extensions' functions may have. */
  defaultValue: Initializer | null;
}

/** Anchored as its prototype is. */
export interface FunctionDefinition extends Span {
  kind: "function-definition";
  prototype: FunctionPrototype;
  body: CompoundStatement;
}
