/** Variables and functions, which start alike. */
import type * as syntax from "../syntax/index.js";
import { parseAttributes, parseSuffixes } from "./attributes.js";
import type { Head } from "./declarations.js";
import { parseAssignment, parseConditional } from "./expressions.js";
import { parseFunctionBody } from "./function-body.js";
import { nameAhead } from "./lookahead.js";
import { createLocalScope, importNames, TYPE, VALUE, VALUE_TEMPLATE, setMeaning } from "./names.js";
import type { Parser } from "./parser.js";
import { atStruct, parseStruct } from "./structs.js";
import {
  meaningOfName,
  parseDimensions,
  parseModifiers,
  parseQualifiedName,
  parseSpecifier,
} from "./types.js";

export function parseVariablesOrFunction(parser: Parser, head: Head): syntax.Declaration | null {
  if (parser.token.text === "operator") {
    const { at, start, end } = parser.next();
    const target = parseSpecifier(parser, head.modifiers);
    const name = { start, end, at, scope: null, name: "operator", templateArguments: null };
    return parseFunction(parser, head, target, { kind: "typeName", ...name });
  }
  const specifier =
    head.isTemplate && atStruct(parser)
      ? parseStruct(parser, true)
      : parseSpecifier(parser, head.modifiers);
  if (parser.failed && specifier.kind === "typeName") return null;
  let declarators: syntax.Declarator[] = [];
  if (!parser.is(";") && !parser.failed) {
    const name = parseDeclaredName(parser);
    if (parser.is("(")) return parseFunction(parser, head, specifier, name);
    declarators = [parseDeclarator(parser, head, specifier, name)];
    while (parser.accept(",")) {
      declarators.push(parseDeclarator(parser, head, specifier, parseDeclaredName(parser)));
    }
  }
  const isTechnique = declarators[0]?.state && specifier.name.startsWith("technique");
  if (!isTechnique) parser.expectSemicolon();
  return variables(parser, head, specifier, declarators);
}

/** A bit-field that only pads has no name. */
function parseDeclaredName(parser: Parser): syntax.TypeName {
  if (!parser.is(":")) return parseQualifiedName(parser, true);
  const { start, at } = parser.token;
  return {
    kind: "typeName",
    start,
    end: start,
    at,
    scope: null,
    name: "",
    templateArguments: null,
  };
}

const isDeclared = ({ name, bitWidth }: syntax.Declarator): boolean => name !== "" || !!bitWidth;

const isTypedef = (modifier: syntax.Modifier): boolean =>
  modifier.kind === "keyword" && modifier.name === "typedef";

function variables(
  parser: Parser,
  { first, attributes, modifiers }: Head,
  specifier: syntax.TypeSpecifier,
  all: syntax.Declarator[],
): syntax.VariableDeclaration {
  const { start, at } = first;
  const declarators = all.every(isDeclared) ? all : all.filter(isDeclared);
  return {
    kind: "variables",
    start,
    end: parser.end,
    at,
    attributes,
    modifiers,
    specifier,
    declarators,
  };
}

/** The declaration in `if (int n = count())`. */
export function parseConditionVariable(parser: Parser): syntax.VariableDeclaration {
  const first = parser.token;
  const head = { first, attributes: [], modifiers: parseModifiers(parser, []), isTemplate: false };
  const specifier = parseSpecifier(parser, head.modifiers);
  const declarator = parseDeclarator(parser, head, specifier, parseQualifiedName(parser, true));
  if (!declarator.initializer) parser.fail("'='");
  return variables(parser, head, specifier, [declarator]);
}

function declareName(parser: Parser, name: syntax.QualifiedName, isTemplate: boolean): void {
  if (name.scope) return;
  if (isTemplate) {
    setMeaning(parser.names.parent ?? parser.names, name.name, VALUE_TEMPLATE);
    parser.memberTemplates.add(name.name);
  } else if (parser.names.meanings.get(name.name) !== VALUE_TEMPLATE) {
    setMeaning(parser.names, name.name, VALUE);
  }
}

function parseDeclarator(
  parser: Parser,
  head: Head,
  specifier: syntax.TypeSpecifier,
  qualified: syntax.TypeName,
): syntax.Declarator {
  const { start, at, scope, name, templateArguments } = qualified;
  const dimensions = parseDimensions(parser);
  const hasWidth = parser.token.kind === ":" && (name === "" || atBitWidth(parser));
  const bitWidth = hasWidth && parser.accept(":") ? parseConditional(parser) : null;
  const suffixes = parseSuffixes(parser);
  const state = parseState(parser);
  const initializer = parser.accept("=") ? parseAssignment(parser) : null;
  if (head.modifiers.length > 0 && head.modifiers.some(isTypedef)) {
    const { members } = specifier.kind === "typeName" ? meaningOfName(parser, specifier) : TYPE;
    setMeaning(parser.names, name, { ...TYPE, members });
  } else declareName(parser, qualified, head.isTemplate);
  return {
    kind: "declarator",
    start,
    end: parser.end,
    at,
    scope,
    name,
    templateArguments,
    dimensions,
    bitWidth,
    suffixes,
    initializer,
    state,
  };
}

/** A lone name after the colon is a semantic. */
function atBitWidth(parser: Parser): boolean {
  if (parser.peek().kind !== "identifier") return true;
  const name = nameAhead(parser, parser.index + 1);
  return name !== null && name.next > parser.index + 2;
}

function parseState(parser: Parser): string | null {
  const { kind } = parser.token;
  if (kind !== "{" && (kind !== "=" || parser.peek().text !== "sampler_state")) return null;
  const words: string[] = [];
  for (let depth = 0; !parser.is("end") && !(parser.is("}") && --depth <= 0);) {
    if (parser.is("{")) depth++;
    words.push(parser.next().text);
  }
  words.push(parser.expect("}").text);
  return words.join(" ");
}

function parseParameter(parser: Parser): syntax.Parameter {
  const { start } = parser.token;
  const attributes = parseAttributes(parser);
  const modifiers = parseModifiers(parser, []);
  const specifier = parseSpecifier(parser, modifiers);
  const { at } = parser.token;
  const name = parser.isName(parser.token) ? parser.next().text : "";
  const dimensions = parseDimensions(parser);
  const suffixes = parseSuffixes(parser);
  const defaultValue = parser.accept("=") ? parseAssignment(parser) : null;
  return {
    kind: "parameter",
    start,
    end: parser.end,
    at,
    attributes,
    modifiers,
    specifier,
    name,
    dimensions,
    suffixes,
    defaultValue,
  };
}

function parseParameters(parser: Parser): syntax.Parameter[] {
  parser.expect("(");
  if (parser.peek().kind === ")") parser.acceptWord("void");
  const parameters = parser.is(")") ? [] : [parseParameter(parser)];
  while (parser.accept(",")) parameters.push(parseParameter(parser));
  parser.expect(")");
  for (let i = 0; i < parameters.length; i++) setMeaning(parser.names, parameters[i].name, VALUE);
  return parameters;
}

function parseFunction(
  parser: Parser,
  { first, attributes, modifiers, isTemplate }: Head,
  specifier: syntax.TypeSpecifier,
  qualified: syntax.TypeName,
): syntax.FunctionDeclaration | null {
  const { at, scope, name, templateArguments } = qualified;
  declareName(parser, qualified, isTemplate);
  const outer = parser.names;
  const owner = scope && meaningOfName(parser, scope).members;
  parser.names = createLocalScope(outer);
  if (owner) importNames(parser.names, owner);
  const parameters = parseParameters(parser);
  const dimensions = parseDimensions(parser);
  const constant = parser.acceptWord("const");
  const suffixes = parseSuffixes(parser);
  const { failed } = parser;
  const body = parser.is("{") ? parseFunctionBody(parser) : null;
  parser.names = outer;
  if (failed) return null;
  if (!body) parser.expectSemicolon();
  return {
    kind: "function",
    start: first.start,
    end: parser.end,
    at,
    attributes,
    modifiers,
    specifier,
    scope,
    name,
    templateArguments,
    parameters,
    dimensions,
    constant,
    suffixes,
    body,
  };
}
