/** Declarations, other than those of variables and functions. */
import type { Token } from "@x/preprocessor/internal";
import type * as syntax from "../syntax/index.js";
import { parseAttributes, parseSuffixes } from "./attributes.js";
import { parseVariablesOrFunction } from "./declarators.js";
import { parseArguments, parseTemplateArgument } from "./expressions.js";
import {
  createNameScope,
  importNames,
  meaningOf,
  type NameScope,
  TYPE,
  TYPE_TEMPLATE,
  VALUE,
  setMeaning,
} from "./names.js";
import { mayContinueType } from "./lookahead.js";
import type { Parser } from "./parser.js";
import {
  meaningOfName,
  parseModifiers,
  parseName,
  parseQualifiedName,
  parseTypeId,
} from "./types.js";

/** What has been read of a declaration before its type. */
export interface Head {
  readonly first: Token;
  readonly attributes: syntax.Attribute[];
  readonly modifiers: syntax.Modifier[];
  readonly isTemplate: boolean;
}

export function parseDeclarationList(parser: Parser, scope: NameScope): syntax.Declaration[] {
  parser.expect("{");
  const members = parser.scopedList(scope, parseDeclaration);
  parser.expect("}");
  return members;
}

/** Null for a lone semicolon, and where too little could be read. */
export function parseDeclaration(parser: Parser, isTemplate = false): syntax.Declaration | null {
  if (parser.accept(";")) return null;
  const first = parser.token;
  return parseAfterAttributes(parser, first, parseAttributes(parser), isTemplate);
}

export function parseAfterAttributes(
  parser: Parser,
  first: Token,
  attributes: syntax.Attribute[],
  isTemplate: boolean,
): syntax.Declaration | null {
  const modifiers = parseModifiers(parser, []);
  // Attributes are often written after `static` or `inline`, too.
  if (parser.token.kind === "[") {
    attributes = attributes.concat(parseAttributes(parser));
    parseModifiers(parser, modifiers);
  }
  parser.enter();
  const declaration = parseAfterModifiers(parser, { first, attributes, modifiers, isTemplate });
  parser.leave();
  return declaration;
}

function parseAfterModifiers(parser: Parser, head: Head): syntax.Declaration | null {
  if (parser.isPlainName(parser.token)) return parseVariablesOrFunction(parser, head);
  switch (parser.token.text) {
    case "cbuffer":
    case "tbuffer":
      return parseBuffer(parser, head);
    case "namespace":
      return parser.peek(2).kind === "="
        ? parseNamespaceAlias(parser)
        : parseNamespace(parser, parser.next().start, false);
    case "template":
      return parseTemplate(parser);
    case "using":
      return parser.peek(2).kind === "=" ? parseAlias(parser, head) : parseUsing(parser);
    case "_Static_assert":
    case "static_assert":
      return parseStaticAssertion(parser);
    default:
      return parseVariablesOrFunction(parser, head);
  }
}

function parseBuffer(parser: Parser, head: Head): syntax.BufferDeclaration {
  const { attributes, modifiers } = head;
  const keyword = parser.next().text as syntax.BufferDeclaration["keyword"];
  const { at } = parser.token;
  const name = parser.isName(parser.token) ? parser.next().text : "";
  const suffixes = parseSuffixes(parser);
  const members = parseDeclarationList(parser, parser.names);
  const { start } = head.first;
  const { end } = parser;
  return {
    kind: "buffer",
    start,
    end,
    at,
    attributes,
    modifiers,
    keyword,
    name,
    suffixes,
    members,
  };
}

function parseNamespace(parser: Parser, start: number, joined: boolean): syntax.Namespace {
  const { at } = parser.token;
  const name = parser.is("{") && !joined ? "" : parseName(parser);
  const { names } = parser;
  const known = names === parser.fileNames ? meaningOf(names, name) : names.meanings.get(name);
  const members = known?.members?.parent === names ? known.members : createNameScope(names);
  if (known?.members && known.members !== members) importNames(members, known.members);
  if (name) setMeaning(names, name, { ...VALUE, members });
  const declarations = parser.is("::")
    ? [parser.inScope(members, () => parseJoinedNamespace(parser))]
    : parseDeclarationList(parser, name ? members : names);
  return { kind: "namespace", start, end: parser.end, at, name, joined, declarations };
}

function parseJoinedNamespace(parser: Parser): syntax.Namespace {
  parser.enter();
  const namespace = parseNamespace(parser, parser.next().start, true);
  parser.leave();
  return namespace;
}

function parseNamespaceAlias(parser: Parser): syntax.NamespaceAlias | null {
  const { start } = parser.next();
  const { at } = parser.token;
  const name = parseName(parser);
  parser.next();
  const target = parseQualifiedName(parser);
  setMeaning(parser.names, name, meaningOfName(parser, target));
  parser.expectSemicolon();
  return parser.failed
    ? null
    : { kind: "namespaceAlias", start, end: parser.end, at, name, target };
}

function parseTemplateParameter(parser: Parser): syntax.TemplateParameter {
  const { start } = parser.token;
  const parameters = parser.acceptWord("template")
    ? parser.inScope(createNameScope(parser.names), () => parseTemplateParameters(parser))
    : null;
  // `typename A::B n` is a value, whose type depends on other parameters.
  const isDependent = parser.isName(parser.peek())
    ? mayContinueType(parser.peek(2))
    : parser.peek().kind === "::";
  const isType = (parser.isWord("typename") && !isDependent) || parser.isWord("class");
  if (isType) parser.next();
  else if (parameters) parser.fail("'class'");
  const type = isType ? null : parseTypeId(parser);
  const { at } = parser.token;
  const name = parser.isName(parser.token) ? parser.next().text : "";
  const defaultValue = parser.accept("=") ? parseTemplateArgument(parser) : null;
  setMeaning(parser.names, name, parameters ? TYPE_TEMPLATE : isType ? TYPE : VALUE);
  const { end } = parser;
  const head = { kind: "templateParameter", start, end, at } as const;
  return { ...head, ...(parameters && { parameters }), type, name, defaultValue };
}

function parseTemplateParameters(parser: Parser): syntax.TemplateParameter[] {
  const parameters: syntax.TemplateParameter[] = [];
  parser.expect("<");
  parser.enter();
  if (!parser.is(">")) {
    do parameters.push(parseTemplateParameter(parser));
    while (parser.accept(","));
  }
  parser.leave();
  parser.expectClosingAngle();
  return parameters;
}

function parseTemplate(parser: Parser): syntax.Template | null {
  const { start, at } = parser.next();
  const instantiates = parser.is("identifier");
  return parser.inScope(createNameScope(parser.names), () => {
    const parameters = instantiates ? [] : parseTemplateParameters(parser);
    const declaration = parseDeclaration(parser, !instantiates);
    if (!declaration) return null;
    const node = { kind: "template", start, end: parser.end, at, parameters, declaration } as const;
    return instantiates ? { ...node, instantiates } : node;
  });
}

function parseAlias(parser: Parser, { isTemplate }: Head): syntax.Alias | null {
  const { start } = parser.next();
  const { at } = parser.token;
  const name = parseName(parser);
  parser.next();
  const type = parseTypeId(parser);
  const { members } =
    type.specifier.kind === "typeName" ? meaningOfName(parser, type.specifier) : TYPE;
  const owner = (isTemplate && parser.names.parent) || parser.names;
  setMeaning(owner, name, { isType: true, isTemplate, members });
  parser.expectSemicolon();
  return parser.failed ? null : { kind: "alias", start, end: parser.end, at, name, type };
}

function parseUsing(parser: Parser): syntax.Using | null {
  const { start, at } = parser.next();
  const namespace = parser.acceptWord("namespace");
  const target = parseQualifiedName(parser);
  const meaning = meaningOfName(parser, target);
  if (!namespace) setMeaning(parser.names, target.name, meaning);
  else if (meaning.members) importNames(parser.names, meaning.members);
  parser.expectSemicolon();
  return parser.failed ? null : { kind: "using", start, end: parser.end, at, namespace, target };
}

function parseStaticAssertion(parser: Parser): syntax.StaticAssertion | null {
  const { start, at } = parser.next();
  if (parser.peek().kind === ")") parser.fail("a condition");
  const [condition, message = null] = parseArguments(parser);
  parser.expectSemicolon();
  if (parser.failed) return null;
  return { kind: "staticAssertion", start, end: parser.end, at, condition, message };
}
