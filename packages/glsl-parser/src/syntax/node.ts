import type { Comment, Directive, Unparsed } from "@x/preprocessor";
import type { Declarator, FunctionDefinition, Parameter } from "./declaration.js";
import type { Initializer } from "./expression.js";
import type { Statement } from "./statement.js";
import type { SyntaxTree } from "./tree.js";
import type {
  ArrayDimension,
  Attribute,
  LayoutId,
  MemberDeclaration,
  Qualifier,
  SpirvNamedArgument,
  TypeSpecifier,
} from "./type.js";

/** Any node of a syntax tree. */
export type Node =
  | SyntaxTree
  | FunctionDefinition
  | Statement
  | Initializer
  | Declarator
  | Parameter
  | TypeSpecifier
  | TypeSpecifier["base"]
  | ArrayDimension
  | MemberDeclaration
  | Qualifier
  | LayoutId
  | SpirvNamedArgument
  | Attribute
  | Comment
  | Directive
  | Unparsed;
