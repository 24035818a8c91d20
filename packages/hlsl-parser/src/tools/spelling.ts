/** The text of each kind of node, for nodes that an edit made or reshaped. */
import { braced, commas, words, type Part, type Spelling } from "@x/syntax";
import type * as syntax from "../syntax/index.js";
import { DECLTYPE } from "../type-names.js";
import { needsParentheses } from "./parentheses.js";

type Node = syntax.Node;

function angled(list: readonly Node[] | null): Part {
  // The space keeps two closing brackets apart.
  return list && ["<", commas(list), list.length > 0 && " ", ">"];
}

function qualified({ scope, name, templateArguments }: syntax.QualifiedName): Part {
  if (name === DECLTYPE && templateArguments) return [name, "(", templateArguments, ")"];
  return [scope && [scope, "::"], name, angled(templateArguments)];
}

function head(node: { attributes: Node[]; modifiers: Node[] }): Part {
  return [words(node.attributes), words(node.modifiers)];
}

function suffixes(list: readonly syntax.Suffix[]): Part {
  return list.map((suffix) => [suffix.kind === "annotations" ? " " : " : ", suffix]);
}

function assigned(value: Node | null): Part {
  return value && [" = ", value];
}

function spellFunction(node: syntax.FunctionDeclaration): Part {
  const name =
    node.name === "operator"
      ? ["operator ", node.specifier]
      : [node.specifier, " ", qualified(node)];
  const parameters = [
    "(",
    commas(node.parameters),
    ")",
    node.dimensions,
    node.constant && " const",
  ];
  return [
    head(node),
    name,
    parameters,
    suffixes(node.suffixes),
    node.body ? [" ", node.body] : ";",
  ];
}

function spellRegister({ profile, slot, offset, space }: syntax.Register): Part {
  const operands = [profile, slot && [slot, offset && ["[", offset, "]"]], space];
  return ["register(", commas(operands.filter((operand) => operand)), ")"];
}

function spellAttribute(node: syntax.Attribute): Part {
  const list = node.arguments && ["(", commas(node.arguments), ")"];
  const body = [node.namespace && `${node.namespace}::`, node.name, list];
  return node.doubleBrackets ? ["[[", body, "]]"] : ["[", body, "]"];
}

const isJoined = (node: Node): boolean => node.kind === "namespace" && node.joined;

type Spell<Kind> = (node: Node & { kind: Kind }, field: string) => Part;

// prettier-ignore
const SPELLINGS: { [Kind in Node["kind"]]: Spell<Kind> } = {
  translationUnit: ({ declarations }) => declarations.map((item) => [item, "\n"]),
  comment: ({ text }) => text,
  directive: ({ text }) => text,
  unparsed: ({ text }) => text,
  pragma: ({ tokens }) => `#pragma ${tokens.join(" ")}`,

  identifier: qualified,
  literal: ({ text }) => text,
  this: () => "this",
  invalidExpression: () => "",
  parenthesized: ({ expression }) => ["(", expression, ")"],
  prefix: ({ operator, operand }) => [operator, operand.kind === "prefix" && " ", operand],
  postfix: ({ operator, operand }) => [operand, operator],
  binary: ({ left, operator, right }) => [left, operator === "," ? ", " : ` ${operator} `, right],
  assignment: ({ left, operator, right }) => [left, ` ${operator} `, right],
  conditional: (node) => [node.condition, " ? ", node.whenTrue, " : ", node.whenFalse],
  cast: ({ type, operand }) => ["(", type, ")", operand],
  construction: (node) => [node.type, "(", commas(node.arguments), ")"],
  call: (node) => [node.callee, "(", commas(node.arguments), ")"],
  member: (node) => [
    node.object, node.object.kind === "literal" && " ", ".", node.base && [qualified(node.base), "::"],
    node.name, angled(node.templateArguments),
  ],
  index: ({ object, index }) => [object, "[", index, "]"],
  sizeof: ({ operand }) => (operand.kind === "typeId" ? ["sizeof(", operand, ")"] : ["sizeof ", operand]),
  initializerList: ({ elements }) => ["{", commas(elements), "}"],

  typeName: qualified,
  typeId: (node) => [words(node.modifiers), node.specifier, node.dimensions],
  dimension: ({ size }) => ["[", size, "]"],
  struct: (node) => [
    node.keyword, " ", words(node.attributes), node.scope ? [node.scope, "::"] : null, node.name, angled(node.templateArguments),
    node.bases.length > 0 && [" : ", commas(node.bases)], node.members && [" ", braced(node.members)],
  ],
  enum: (node) => [
    node.scoped ? "enum class " : "enum ", node.name, node.underlying && [" : ", node.underlying],
    node.enumerators && [" { ", commas(node.enumerators), " }"],
  ],
  enumerator: ({ name, value }) => [name, assigned(value)],
  keyword: ({ name }) => name,
  layout: ({ entries }) => ["layout(", commas(entries), ")"],
  layoutEntry: ({ name, value }) => [name, assigned(value)],
  attribute: spellAttribute,
  semantic: ({ name, stages }) => [name, stages && `(${stages.join(", ")})`],
  register: spellRegister,
  packoffset: ({ slot, component }) => `packoffset(${slot}${component ? `.${component}` : ""})`,
  annotations: ({ declarations }) => ["< ", words(declarations), ">"],

  variables: (node, field) => [
    head(node), node.specifier, node.declarators.length > 0 && " ", commas(node.declarators),
    field !== "condition" && field !== "selector" && ";",
  ],
  declarator: (node) => [
    qualified(node), node.dimensions, node.bitWidth && [" : ", node.bitWidth], suffixes(node.suffixes),
    assigned(node.initializer), node.state && [" ", node.state],
  ],
  function: spellFunction,
  parameter: (node) => [
    head(node), node.specifier, node.name && ` ${node.name}`, node.dimensions, suffixes(node.suffixes),
    assigned(node.defaultValue),
  ],
  buffer: (node) => [head(node), `${node.keyword} ${node.name}`, suffixes(node.suffixes), " ", braced(node.members)],
  namespace: ({ name, joined, declarations }) => [
    joined ? "::" : "namespace ", name,
    declarations.some(isJoined) ? declarations : [" ", braced(declarations)],
  ],
  namespaceAlias: ({ name, target }) => [`namespace ${name} = `, target, ";"],
  template: ({ parameters, instantiates, declaration }) => ["template ", !instantiates && [angled(parameters), " "], declaration],
  templateParameter: ({ parameters, type, name, defaultValue }) => [
    parameters ? ["template ", angled(parameters), " class"] : (type ?? "typename"),
    ` ${name}`, assigned(defaultValue),
  ],
  alias: ({ name, type }) => [`using ${name} = `, type, ";"],
  using: ({ namespace, target }) => [namespace ? "using namespace " : "using ", target, ";"],
  staticAssertion: ({ condition, message }) => ["_Static_assert(", condition, message && [", ", message], ");"],

  block: ({ statements }) => braced(statements),
  expressionStatement: ({ expression }) => [expression, ";"],
  if: (node) => [words(node.attributes), "if (", node.condition, ") ", node.whenTrue, node.whenFalse && [" else ", node.whenFalse]],
  switch: (node) => [words(node.attributes), "switch (", node.selector, ") ", node.body],
  case: ({ value }) => (value ? ["case ", value, ":"] : "default:"),
  while: (node) => [words(node.attributes), "while (", node.condition, ") ", node.body],
  do: (node) => [words(node.attributes), "do ", node.body, " while (", node.condition, ");"],
  for: (node) => [words(node.attributes), "for (", node.initializer, " ", node.condition, "; ", node.step, ") ", node.body],
  jump: ({ keyword, value }) => [keyword, value && [" ", value], ";"],
};

const SEPARATORS: Readonly<Record<string, ", " | " " | "\n">> = {
  declarations: "\n",
  statements: "\n",
  members: "\n",
  modifiers: " ",
  arguments: ", ",
  declarators: ", ",
  elements: ", ",
  entries: ", ",
  enumerators: ", ",
  parameters: ", ",
};

export const HLSL_SPELLING: Spelling<Node> = {
  spell: (node, field) => (SPELLINGS[node.kind] as Spelling<Node>["spell"])(node, field),
  branches: ["whenTrue", "whenFalse"],
  needsParentheses,
  separator: ({ kind }, field) => (kind === "annotations" ? null : (SEPARATORS[field] ?? null)),
};
