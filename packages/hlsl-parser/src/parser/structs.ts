/** Structures, classes and enumerations. */
import type * as syntax from "../syntax/index.js";
import { parseAttributes } from "./attributes.js";
import { parseDeclarationList } from "./declarations.js";
import { parseConditional } from "./expressions.js";
import { skipBrackets } from "./lookahead.js";
import {
  createNameScope,
  importNames,
  meaningOf,
  type NameScope,
  VALUE,
  setMeaning,
} from "./names.js";
import type { Parser } from "./parser.js";
import {
  meaningOfName,
  parseName,
  parseQualifiedName,
  parseTemplateArguments,
  parseTypeId,
} from "./types.js";

export function atStruct(parser: Parser): boolean {
  if (parser.isWord("interface"))
    return parser.isName(parser.peek()) && parser.peek(2).kind === "{";
  return parser.isWord("struct") || parser.isWord("class");
}

export function atEnum(parser: Parser): boolean {
  const { kind } = parser.peek();
  return parser.isWord("enum") && (kind === "identifier" || kind === "{" || kind === ":");
}

/** A template is declared outside the scope of its parameters. Returns the scope of its members. */
function declareType(
  parser: Parser,
  name: string,
  isTemplate: boolean,
  owner = (isTemplate && parser.names.parent) || parser.names,
): NameScope {
  // A specialization adds to what is known of the members.
  const earlier = owner.meanings.get(name)?.members;
  const members = earlier ? { ...earlier, parent: parser.names } : createNameScope(parser.names);
  setMeaning(owner, name, { isType: true, isTemplate, members });
  return members;
}

function atQualifiedName(parser: Parser): boolean {
  const next = parser.index + 1;
  const after = parser.peek().kind === "<" ? skipBrackets(parser, next) : next;
  return parser.is("identifier") && parser.tokenAt(after).kind === "::";
}

export function parseStruct(parser: Parser, isTemplate: boolean): syntax.StructSpecifier {
  const { text, start } = parser.next();
  const keyword = text as syntax.StructSpecifier["keyword"];
  const attributes = parseAttributes(parser);
  const qualified = atQualifiedName(parser) ? parseQualifiedName(parser) : null;
  const owner = (qualified?.scope && meaningOfName(parser, qualified.scope).members) ?? undefined;
  const { at } = qualified ?? parser.token;
  const name = qualified?.name ?? (parser.is("{") || parser.is(":") ? "" : parseName(parser));
  const templateArguments =
    qualified?.templateArguments ?? (parser.is("<") ? parseTemplateArguments(parser) : null);
  const isMention =
    !parser.is("{") && !parser.is(":") && meaningOf(owner ?? parser.names, name).isType;
  // The head before `struct Outer<T>::Inner` is that of `Outer`.
  const isOwnTemplate = isTemplate && (!qualified || templateArguments !== null);
  const scope = isMention ? parser.names : declareType(parser, name, isOwnTemplate, owner);
  if (owner && !isMention) importNames(scope, owner);
  const bases = parser.accept(":") ? parseBases(parser, scope) : [];
  const members = parser.is("{") ? parseDeclarationList(parser, scope) : null;
  const { end } = parser;
  const node: syntax.StructSpecifier = {
    kind: "struct",
    start,
    end,
    at,
    keyword,
    attributes,
    name,
    templateArguments,
    bases,
    members,
  };
  return qualified?.scope ? { ...node, scope: qualified.scope } : node;
}

function parseBases(parser: Parser, scope: NameScope): syntax.TypeName[] {
  const bases: syntax.TypeName[] = [];
  do {
    parser.acceptWord("public");
    const base = parseQualifiedName(parser);
    const { members } = meaningOfName(parser, base);
    if (members) importNames(scope, members);
    bases.push(base);
  } while (parser.accept(","));
  return bases;
}

export function parseEnum(parser: Parser): syntax.EnumSpecifier {
  const { start } = parser.next();
  const scoped = parser.acceptWord("class") || parser.acceptWord("struct");
  const { at } = parser.token;
  const name = parser.is("identifier") ? parseName(parser) : "";
  declareType(parser, name, false);
  parser.enter();
  const underlying = parser.accept(":") ? parseTypeId(parser) : null;
  parser.leave();
  const enumerators = parser.accept("{") ? parseEnumerators(parser, scoped) : null;
  return { kind: "enum", start, end: parser.end, at, scoped, name, underlying, enumerators };
}

function parseEnumerators(parser: Parser, scoped: boolean): syntax.Enumerator[] {
  const enumerators: syntax.Enumerator[] = [];
  while (parser.isName(parser.token)) {
    const { text: name, start, at } = parser.next();
    const value = parser.accept("=") ? parseConditional(parser) : null;
    if (!scoped) setMeaning(parser.names, name, VALUE);
    enumerators.push({ kind: "enumerator", start, end: parser.end, at, name, value });
    if (!parser.accept(",")) break;
  }
  parser.expect("}");
  return enumerators;
}
