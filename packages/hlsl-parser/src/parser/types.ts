/** Names, types and the modifiers before them. */
import type * as syntax from "../syntax/index.js";
import { DECLTYPE } from "../type-names.js";
import {
  bracketed,
  parseConditional,
  parseExpression,
  parseTemplateArgument,
} from "./expressions.js";
import { fileScope, isModifierAt, meaningAfter, skipBrackets } from "./lookahead.js";
import { type Meaning, meaningOf, VALUE } from "./names.js";
import type { Parser } from "./parser.js";
import { atEnum, atStruct, parseEnum, parseStruct } from "./structs.js";

/** Gives "" after an error. */
export function parseName(parser: Parser, what = "a name"): string {
  if (parser.isName(parser.token)) return parser.next().text;
  parser.fail(what);
  return "";
}

export function parseTemplateArguments(parser: Parser): syntax.TemplateArgument[] {
  const args: syntax.TemplateArgument[] = [];
  parser.next();
  parser.enter();
  if (!parser.is(">")) {
    do args.push(parseTemplateArgument(parser));
    while (parser.accept(","));
  }
  parser.leave();
  parser.expectClosingAngle();
  return args;
}

function parseDecltype(parser: Parser): syntax.Expression[] {
  parser.next();
  const expression = bracketed(parser, false, parseExpression);
  parser.expect(")");
  return [expression];
}

/** What follows the word `operator`; "" where that is an ordinary name. */
function parseOperatorSymbol(parser: Parser): string {
  const { kind } = parser.token;
  const second = parser.peek().kind;
  if ((kind === "(" && second === ")") || (kind === "[" && second === "]")) {
    return parser.next().text + parser.next().text;
  }
  return second === "(" && /^[-+*/%<>=!&|^~,]/.test(kind) ? parser.next().text : "";
}

/** Takes a name that has neither a scope nor template arguments. Null if another stands here. */
function acceptLoneName(parser: Parser): syntax.TypeName | null {
  if (!parser.isPlainName(parser.token)) return null;
  const { kind } = parser.peek();
  if (kind === "::" || kind === "<") return null;
  const { text: name, start, end, at } = parser.next();
  return { kind: "typeName", start, end, at, scope: null, name, templateArguments: null };
}

/** `inDeclarator`: `<` may also open annotations there, which end with `;` or are empty. */
export function parseQualifiedName(parser: Parser, inDeclarator = false): syntax.TypeName {
  const lone = acceptLoneName(parser);
  if (lone) return lone;
  const { start } = parser.token;
  let scope: syntax.TypeName | null = null;
  let meaning: Meaning | null = null;
  if (parser.accept("::")) {
    const templateArguments = null;
    scope = { kind: "typeName", start, end: start, at: start, scope, name: "", templateArguments };
    meaning = fileScope(parser);
  }
  for (let levels = 0; ; levels++) {
    const isTemplate = scope !== null && parser.acceptWord("template");
    const { at } = parser.token;
    let name = parseName(parser);
    if (name === "operator") name += parseOperatorSymbol(parser);
    meaning = meaningAfter(parser, meaning, name);
    const hasArguments =
      parser.is("<") &&
      (isTemplate || meaning.isTemplate) &&
      !(inDeclarator && parser.tokenAt(skipBrackets(parser, parser.index)).kind === ";");
    const templateArguments = hasArguments
      ? parseTemplateArguments(parser)
      : name === DECLTYPE && parser.is("(")
        ? parseDecltype(parser)
        : null;
    scope = { kind: "typeName", start, end: parser.end, at, scope, name, templateArguments };
    if (!parser.accept("::")) {
      parser.leave(levels);
      return scope;
    }
    parser.enter();
  }
}

export function meaningOfName(parser: Parser, name: syntax.QualifiedName): Meaning {
  if (name.name === "") return name.scope ? VALUE : fileScope(parser);
  return meaningAfter(parser, name.scope && meaningOfName(parser, name.scope), name.name);
}

export function parseLayout(parser: Parser): syntax.LayoutModifier {
  const { start, at } = parser.next();
  const entries: syntax.LayoutEntry[] = [];
  parser.expect("(");
  while (parser.is("identifier")) {
    const { text: name, start, at } = parser.next();
    const value = parser.accept("=") ? parseConditional(parser) : null;
    entries.push({ kind: "layoutEntry", start, end: parser.end, at, name, value });
    if (!parser.accept(",")) break;
  }
  parser.expect(")");
  return { kind: "layout", start, end: parser.end, at, entries };
}

export function atLayout(parser: Parser): boolean {
  return parser.isWord("layout") && parser.peek().kind === "(";
}

function parseKeyword(parser: Parser): syntax.Keyword {
  const { text: name, start, end, at } = parser.next();
  return { kind: "keyword", start, end, at, name };
}

export function parseModifiers(parser: Parser, modifiers: syntax.Modifier[]): syntax.Modifier[] {
  while (!parser.isPlainName(parser.token)) {
    if (isModifierAt(parser, parser.index)) modifiers.push(parseKeyword(parser));
    else if (atLayout(parser)) modifiers.push(parseLayout(parser));
    else break;
  }
  return modifiers;
}

/** Modifiers that follow the type, as in `float const x`, join `modifiers`. */
export function parseSpecifier(parser: Parser, modifiers: syntax.Modifier[]): syntax.TypeSpecifier {
  const last = modifiers.length > 0 ? modifiers[modifiers.length - 1] : null;
  const isUnsigned = last?.kind === "keyword" && last.name === "unsigned";
  if (isUnsigned && !meaningOf(parser.names, parser.token.text).isType) {
    const { end, at } = last;
    return {
      kind: "typeName",
      start: end,
      end,
      at,
      scope: null,
      name: "int",
      templateArguments: null,
    };
  }
  let specifier = acceptLoneName(parser);
  if (!specifier) {
    if (atStruct(parser)) return parseStruct(parser, false);
    if (atEnum(parser)) return parseEnum(parser);
    if (parser.isName(parser.peek())) parser.acceptWord("typename");
    if (!parser.isName(parser.token) && !parser.is("::")) parser.fail("a type");
    specifier = parseQualifiedName(parser);
  }
  while (parser.token.text === "const") modifiers.push(parseKeyword(parser));
  return specifier;
}

export function parseDimensions(parser: Parser): syntax.Dimension[] {
  const dimensions: syntax.Dimension[] = [];
  while (parser.token.kind === "[" && parser.peek().kind !== "[") {
    const { start, at } = parser.next();
    const size = parser.is("]") ? null : bracketed(parser, false, parseExpression);
    parser.expect("]");
    dimensions.push({ kind: "dimension", start, end: parser.end, at, size });
  }
  return dimensions;
}

export function parseTypeId(parser: Parser): syntax.TypeId {
  const { start, at } = parser.token;
  const modifiers = parseModifiers(parser, []);
  const specifier = parseSpecifier(parser, modifiers);
  const dimensions = parseDimensions(parser);
  return { kind: "typeId", start, end: parser.end, at, modifiers, specifier, dimensions };
}
