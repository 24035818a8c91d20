/** What stands around a declaration: attributes before it; semantics and registers after. */
import type * as syntax from "../syntax/index.js";
import { parseDeclaration } from "./declarations.js";
import { bracketed, parseArguments, parseExpression } from "./expressions.js";
import { createNameScope } from "./names.js";
import type { Parser } from "./parser.js";
import { atLayout, parseLayout } from "./types.js";

/** Any word will do here, a keyword too. */
function parseWord(parser: Parser, what: string): string {
  return (parser.is("identifier") ? parser.next() : parser.fail(what)).text;
}

function parseAttribute(parser: Parser, doubleBrackets: boolean): syntax.Attribute {
  const { start, at } = parser.token;
  const first = parseWord(parser, "the name of an attribute");
  const namespace = parser.accept("::") ? first : null;
  const name = namespace === null ? first : parseWord(parser, "the name of an attribute");
  const args = parser.is("(") ? parseArguments(parser) : null;
  const { end } = parser;
  return { kind: "attribute", start, end, at, doubleBrackets, namespace, name, arguments: args };
}

export function parseAttributes(parser: Parser): syntax.Attribute[] {
  const attributes: syntax.Attribute[] = [];
  while (parser.token.kind === "[") {
    parser.next();
    const doubleBrackets = parser.accept("[");
    if (!parser.is("]")) {
      do attributes.push(parseAttribute(parser, doubleBrackets));
      while (parser.accept(","));
    }
    parser.expect("]");
    if (doubleBrackets) parser.expect("]");
  }
  return parser.failed ? [] : attributes;
}

const SPACE = /^space\d+$/i;

function parseRegister(parser: Parser): syntax.Register {
  const { start, at } = parser.next();
  parser.expect("(");
  const hasProfile = parser.peek().kind === "," && !/^[a-z]\d+$/i.test(parser.token.text);
  const profile = hasProfile ? parseWord(parser, "a profile") : null;
  if (hasProfile) parser.next();
  const slot = SPACE.test(parser.token.text) ? null : parseWord(parser, "a register");
  const offset = parser.accept("[") ? parseExpression(parser) : null;
  if (offset) parser.expect("]");
  const space = slot === null || parser.accept(",") ? parseWord(parser, "a space") : null;
  parser.expect(")");
  return { kind: "register", start, end: parser.end, at, profile, slot, offset, space };
}

function parsePackOffset(parser: Parser): syntax.PackOffset {
  const { start, at } = parser.next();
  parser.expect("(");
  const slot = parseWord(parser, "a register");
  const component = parser.accept(".") ? parseWord(parser, "a component") : null;
  parser.expect(")");
  return { kind: "packoffset", start, end: parser.end, at, slot, component };
}

function parseSemantic(parser: Parser): syntax.Semantic {
  const { start, at } = parser.token;
  const name = parseWord(parser, "a semantic");
  let stages: string[] | null = null;
  if ((name === "read" || name === "write") && parser.accept("(")) {
    stages = [];
    do if (parser.is("identifier")) stages.push(parser.next().text);
    while (parser.accept(","));
    parser.expect(")");
  }
  return { kind: "semantic", start, end: parser.end, at, name, stages };
}

function parseAnnotations(parser: Parser): syntax.Annotations {
  const { start, at } = parser.next();
  const readList = () => parser.list(">", parseDeclaration);
  const declarations = parser.inScope(createNameScope(parser.names), () =>
    bracketed(parser, false, readList),
  );
  parser.expectClosingAngle();
  return { kind: "annotations", start, end: parser.end, at, declarations };
}

function parseAfterColon(parser: Parser): syntax.Suffix {
  if (parser.isWord("register")) return parseRegister(parser);
  if (parser.isWord("packoffset")) return parsePackOffset(parser);
  return atLayout(parser) ? parseLayout(parser) : parseSemantic(parser);
}

export function parseSuffixes(parser: Parser): syntax.Suffix[] {
  const suffixes: syntax.Suffix[] = [];
  for (;;) {
    if (parser.token.kind === "<") suffixes.push(parseAnnotations(parser));
    else if (parser.accept(":")) suffixes.push(parseAfterColon(parser));
    else return parser.failed ? [] : suffixes;
  }
}
