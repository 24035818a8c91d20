/** The text of each kind of node, for nodes that an edit made or reshaped. */
import { braced, commas, quoted, separated, words, type Part, type Spelling } from "@x/syntax";
import {
  ASSIGNMENT,
  CONDITIONAL,
  POSTFIX,
  PRECEDENCE,
  SEQUENCE,
  UNARY,
} from "../parser/precedence.js";
import type { Attribute, FunctionPrototype, Node, SyntaxTree } from "../syntax/index.js";

function attributes(list: readonly Attribute[]): Part {
  return list.length > 0 && ["[[", commas(list), "]] "];
}

function header(node: FunctionPrototype): Part {
  const parameters = commas(node.variadic ? [...node.parameters, "..."] : node.parameters);
  return [
    attributes(node.attributes),
    words(node.qualifiers),
    node.returnType,
    " ",
    node.name,
    "(",
    parameters,
    ")",
  ];
}

function versionLine({ versionDirective, version, profile }: SyntaxTree): Part {
  return versionDirective && [`#version ${version}${version >= 150 ? ` ${profile}` : ""}`, "\n"];
}

// prettier-ignore
const SPELLINGS: { [Kind in Node["kind"]]: (node: Extract<Node, { kind: Kind }>, field: string) => Part } = {
  "translation-unit": (node) => [versionLine(node), node.items.map((item) => [item, "\n"])],
  comment: ({ text }) => text,
  directive: ({ text }) => text,
  unparsed: ({ text }) => text,
  error: () => "",
  extension: ({ name, behavior }) => `#extension ${name} : ${behavior}`,
  pragma: ({ tokens }) => `#pragma ${tokens.join(" ")}`,

  identifier: ({ name }) => name,
  literal: ({ text }) => text,
  string: ({ value }) => quoted(value),
  parenthesized: ({ expression }) => ["(", expression, ")"],
  unary: ({ operator, operand }) => [operator, operand.kind === "unary" && " ", operand],
  postfix: ({ operator, operand }) => [operand, operator],
  binary: ({ left, operator, right }) => [left, ` ${operator} `, right],
  assignment: ({ left, operator, right }) => [left, ` ${operator} `, right],
  conditional: (node) => [node.condition, " ? ", node.whenTrue, " : ", node.whenFalse],
  sequence: ({ left, right }) => [left, ", ", right],
  index: ({ object, index }) => [object, "[", index, "]"],
  member: ({ object, member }) => [object, ".", member],
  call: ({ callee, arguments: list, cast }) => (cast ? ["(", callee, ")", list] : [callee, "(", commas(list), ")"]),
  "initializer-list": ({ elements }) => ["{", commas(elements), "}"],

  type: ({ base, parameters, dimensions }) => [base, parameters && ["<", commas(parameters), ">"], dimensions],
  "built-in-type": ({ name }) => name,
  dimension: ({ size }) => ["[", size, "]"],
  struct: ({ name, members }) => ["struct ", name && [name, " "], braced(members)],
  "member-declaration": (node) => [words(node.qualifiers), node.type, " ", commas(node.declarators), ";"],
  qualifier: ({ keyword }) => keyword,
  layout: ({ ids }) => ["layout(", commas(ids), ")"],
  "layout-id": ({ name, value }) => [name, value && [" = ", value]],
  subroutine: ({ types }) => ["subroutine", types.length > 0 && ["(", commas(types), ")"]],
  "spirv-qualifier": ({ keyword, named, operands }) => [keyword, "(", commas([...named, ...operands]), ")"],
  "spirv-type": ({ named, operands }) => ["spirv_type(", commas([...named, ...operands]), ")"],
  "spirv-argument": ({ name, bracketed, values }) => [name, " = ", bracketed ? ["[", commas(values), "]"] : values],
  attribute: ({ name, arguments: list }) => [name, list.length > 0 && ["(", commas(list), ")"]],

  "variable-declaration": (node, field) => [
    words(node.qualifiers), node.type, node.declarators.length > 0 && " ", commas(node.declarators),
    field !== "condition" && ";",
  ],
  declarator: ({ name, dimensions, initializer }) => [name, dimensions, initializer && [" = ", initializer]],
  "block-declaration": (node) => [
    words(node.qualifiers), node.name, " ", braced(node.members),
    node.instance && [" ", node.instance, node.dimensions], ";",
  ],
  "qualifier-declaration": ({ qualifiers, names }) => [separated(qualifiers, " "), names.length > 0 && " ", commas(names), ";"],
  "precision-declaration": ({ precision, type }) => [`precision ${precision} `, type, ";"],
  "function-prototype": (node, field) => [header(node), field !== "prototype" && ";"],
  parameter: (node) => [
    words(node.qualifiers), node.type, node.name && [" ", node.name], node.dimensions,
    node.defaultValue && [" = ", node.defaultValue],
  ],
  "function-definition": ({ prototype, body }) => [prototype, " ", body],

  compound: ({ statements }) => braced(statements),
  "expression-statement": ({ expression }) => [expression, ";"],
  empty: () => ";",
  if: (node) => [attributes(node.attributes), "if (", node.condition, ") ", node.consequent, node.otherwise && [" else ", node.otherwise]],
  switch: (node) => [attributes(node.attributes), "switch (", node.selector, ") ", node.body],
  case: ({ value }) => (value ? ["case ", value, ":"] : "default:"),
  while: (node) => [attributes(node.attributes), "while (", node.condition, ") ", node.body],
  do: (node) => [attributes(node.attributes), "do ", node.body, " while (", node.condition, ");"],
  for: (node) => [attributes(node.attributes), "for (", node.initializer, " ", node.condition, "; ", node.step, ") ", node.body],
  jump: ({ keyword }) => `${keyword};`,
  return: ({ value }) => ["return", value && [" ", value], ";"],
};

function precedenceOf(node: Node): number {
  if (node.kind === "binary") return PRECEDENCE.get(node.operator) ?? SEQUENCE;
  if (node.kind === "unary" || (node.kind === "call" && node.cast)) return UNARY;
  if (node.kind === "conditional") return CONDITIONAL;
  return node.kind === "assignment" ? ASSIGNMENT : node.kind === "sequence" ? SEQUENCE : POSTFIX;
}

/** The loosest expression that may stand in a field. */
function weakestIn(parent: Node, field: string): number {
  switch (parent.kind) {
    case "binary":
      return precedenceOf(parent) + (field === "right" ? 1 : 0);
    case "unary":
      return UNARY;
    case "postfix":
    case "member":
    case "index":
      return field === "index" ? SEQUENCE : POSTFIX;
    case "conditional":
      return field === "condition" ? CONDITIONAL + 1 : field === "whenTrue" ? SEQUENCE : ASSIGNMENT;
    case "call":
      return parent.cast ? UNARY : ASSIGNMENT;
    case "sequence":
      return field === "left" ? SEQUENCE : ASSIGNMENT;
    case "assignment":
    case "declarator":
    case "initializer-list":
      return ASSIGNMENT;
    case "dimension":
    case "layout-id":
      return CONDITIONAL;
    default:
      return SEQUENCE;
  }
}

const SEPARATORS: Readonly<Record<string, ", " | " " | "\n">> = {
  items: "\n",
  statements: "\n",
  members: "\n",
  qualifiers: " ",
  arguments: ", ",
  declarators: ", ",
  elements: ", ",
  ids: ", ",
  names: ", ",
  parameters: ", ",
};

export const GLSL_SPELLING: Spelling<Node> = {
  spell: (node, field) => (SPELLINGS[node.kind] as Spelling<Node>["spell"])(node, field),
  branches: ["consequent", "otherwise"],
  needsParentheses: (child, parent, field) => precedenceOf(child) < weakestIn(parent, field),
  separator: (_, field) => SEPARATORS[field] ?? null,
};
