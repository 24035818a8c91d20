/** Expressions, by precedence climbing. */
import type { Token, TokenKind } from "@x/preprocessor/internal";
import type * as syntax from "../syntax/index.js";
import { atTypeId, isName, skipType } from "./lookahead.js";
import type { Parser } from "./parser.js";
import { parseQualifiedName, parseTemplateArguments, parseTypeId } from "./types.js";

// prettier-ignore
export const PRECEDENCE: Partial<Record<TokenKind, number>> = {
  "||": 1, "^^": 2, "&&": 3, "|": 4, "^": 5, "&": 6, "==": 7, "!=": 7,
  "<": 8, ">": 8, "<=": 8, ">=": 8, "<<": 9, ">>": 9, "+": 10, "-": 10, "*": 11, "/": 11, "%": 11,
};

// prettier-ignore
const ASSIGNMENTS = new Set(["=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "^=", "|="]);
const PREFIXES = new Set(["+", "-", "!", "~", "++", "--"]);

function binary(
  parser: Parser,
  token: Token,
  left: syntax.Expression,
  right: syntax.Expression,
): syntax.Binary {
  const operator = token.kind as syntax.BinaryOperator;
  return {
    kind: "binary",
    start: left.start,
    end: parser.end,
    at: token.at,
    operator,
    left,
    right,
  };
}

/** Runs a rule inside brackets, or inside template arguments, where `>` is no operator. */
export function bracketed<Result>(
  parser: Parser,
  inAngles: boolean,
  rule: (parser: Parser) => Result,
): Result {
  const outer = parser.inAngles;
  parser.inAngles = inAngles;
  const result = rule(parser);
  parser.inAngles = outer;
  return result;
}

export function parseExpression(parser: Parser): syntax.Expression {
  let left = parseAssignment(parser);
  while (parser.is(",")) left = binary(parser, parser.next(), left, parseAssignment(parser));
  return left;
}

export function parseAssignment(parser: Parser): syntax.Expression {
  parser.enter();
  let result = parser.is("{") ? parseInitializerList(parser) : parseConditional(parser);
  if (ASSIGNMENTS.has(parser.token.kind)) {
    const { kind, at } = parser.next();
    const operator = kind as syntax.AssignmentOperator;
    const right = parseAssignment(parser);
    const { start } = result;
    result = { kind: "assignment", start, end: parser.end, at, operator, left: result, right };
  }
  parser.leave();
  return result;
}

function parseInitializerList(parser: Parser): syntax.Expression {
  const { start, at } = parser.next();
  const elements: syntax.Expression[] = [];
  do {
    if (!parser.is("}")) elements.push(parseAssignment(parser));
  } while (parser.accept(","));
  parser.expect("}");
  if (parser.failed) return { kind: "invalidExpression", start, end: parser.end, at };
  return { kind: "initializerList", start, end: parser.end, at, elements };
}

export function parseConditional(parser: Parser): syntax.Expression {
  const condition = parseBinary(parser, 1);
  if (!parser.accept("?")) return condition;
  const whenTrue = parseExpression(parser);
  const { at } = parser.expect(":");
  const whenFalse = parseAssignment(parser);
  const { start } = condition;
  return { kind: "conditional", start, end: parser.end, at, condition, whenTrue, whenFalse };
}

function parseBinary(parser: Parser, lowest: number): syntax.Expression {
  let left = parseUnary(parser);
  for (;;) {
    const { kind } = parser.token;
    // Most operands end their expression, which is quicker to see than to look up.
    if (kind === ";" || kind === ")" || kind === ",") return left;
    const precedence = PRECEDENCE[kind] ?? 0;
    if (precedence < lowest || (parser.inAngles && (kind === ">" || kind === ">>"))) return left;
    left = binary(parser, parser.next(), left, parseBinary(parser, precedence + 1));
  }
}

function parseOperand(parser: Parser): syntax.Expression {
  parser.enter();
  const operand = parseUnary(parser);
  parser.leave();
  return operand;
}

function atParenthesizedType(parser: Parser): boolean {
  if (!parser.is("(")) return false;
  const next = skipType(parser, parser.index + 1);
  return next >= 0 && parser.tokenAt(next).kind === ")";
}

function parseUnary(parser: Parser): syntax.Expression {
  const { kind, start, at } = parser.token;
  if (PREFIXES.has(kind)) {
    parser.next();
    const operand = parseOperand(parser);
    const operator = kind as syntax.PrefixOperator;
    return { kind: "prefix", start, end: parser.end, at, operator, operand };
  }
  if (atParenthesizedType(parser)) {
    parser.next();
    const type = parseTypeId(parser);
    const closer = parser.expect(")");
    const operand = parseOperand(parser);
    return { kind: "cast", start, end: parser.end, at: closer.at, type, operand };
  }
  return parser.isWord("sizeof") ? parseSizeOf(parser) : parsePostfix(parser);
}

function parseSizeOf(parser: Parser): syntax.SizeOf {
  const { start, at } = parser.next();
  const ofType = atParenthesizedType(parser) && parser.accept("(");
  const operand = ofType ? parseTypeId(parser) : parseOperand(parser);
  if (ofType) parser.expect(")");
  return { kind: "sizeof", start, end: parser.end, at, operand };
}

/** Each suffix wraps the expression before it, so each counts as a level of nesting. */
function parsePostfix(parser: Parser): syntax.Expression {
  let expression = parsePrimary(parser);
  for (let levels = 0; ; levels++) {
    const wrapped = parseSuffix(parser, expression);
    if (!wrapped) {
      parser.leave(levels);
      return expression;
    }
    const { start, end, at } = wrapped;
    expression = parser.failed ? { kind: "invalidExpression", start, end, at } : wrapped;
    parser.enter();
  }
}

function parseSuffix(parser: Parser, object: syntax.Expression): syntax.Expression | null {
  const { start } = object;
  const { kind, at } = parser.token;
  switch (kind) {
    case ".":
      return parseMember(parser, object);
    case "(": {
      const args = parseArguments(parser);
      return {
        kind: "call",
        start,
        end: parser.end,
        at: object.at,
        callee: object,
        arguments: args,
      };
    }
    case "[": {
      parser.next();
      const index = bracketed(parser, false, parseExpression);
      parser.expect("]");
      return { kind: "index", start, end: parser.end, at: index.at, object, index };
    }
    case "++":
    case "--":
      parser.next();
      return { kind: "postfix", start, end: parser.end, at, operator: kind, operand: object };
    default:
      return null;
  }
}

function parseMember(parser: Parser, object: syntax.Expression): syntax.Member {
  parser.next();
  const isTemplate = isName(parser.peek()) && parser.acceptWord("template");
  const { start } = object;
  const { at, text } = parser.token;
  if (parser.peek().kind === "::" || (text === "operator" && parser.peek().kind !== ";")) {
    const { scope: base, name, templateArguments } = parseQualifiedName(parser);
    return { kind: "member", start, end: parser.end, at, object, base, name, templateArguments };
  }
  if (!parser.accept("identifier")) parser.fail("the name of a member");
  const hasArguments = parser.is("<") && (isTemplate || parser.memberTemplates.has(text));
  const templateArguments = hasArguments ? parseTemplateArguments(parser) : null;
  const { end } = parser;
  return { kind: "member", start, end, at, object, base: null, name: text, templateArguments };
}

export function parseArguments(parser: Parser): syntax.Expression[] {
  const args: syntax.Expression[] = [];
  parser.expect("(");
  if (!parser.is(")")) {
    do args.push(bracketed(parser, false, parseAssignment));
    while (parser.accept(","));
  }
  parser.expect(")");
  return args;
}

function parsePrimary(parser: Parser): syntax.Expression {
  const { kind, text, start, end, at } = parser.token;
  switch (kind) {
    case "float":
      return parseFloatLiteral(parser);
    case "integer":
    case "character":
      parser.next();
      return { kind: "literal", start, end, at, form: kind, text };
    case "string":
      return parseString(parser);
    case "(": {
      parser.next();
      const expression = bracketed(parser, false, parseExpression);
      parser.expect(")");
      return { kind: "parenthesized", start, end: parser.end, at, expression };
    }
  }
  if (parser.acceptWord("true") || parser.acceptWord("false")) {
    return { kind: "literal", start, end, at, form: "boolean", text };
  }
  if (parser.acceptWord("this")) return { kind: "this", start, end, at };
  const result = parseNamed(parser);
  return result && !parser.failed ? result : { kind: "invalidExpression", start, end, at };
}

/** `1.xxx` swizzles the integer, though the preprocessor has read `1.` as one number. */
function parseFloatLiteral(parser: Parser): syntax.Expression {
  const { text, start, end, at } = parser.next();
  const { token } = parser;
  if (!text.endsWith(".") || token.spaced || !parser.accept("identifier")) {
    return { kind: "literal", start, end, at, form: "float", text };
  }
  const object: syntax.Literal = {
    kind: "literal",
    start,
    end,
    at,
    form: "integer",
    text: text.slice(0, -1),
  };
  return {
    kind: "member",
    start,
    end: token.end,
    at: token.at,
    object,
    base: null,
    name: token.text,
    templateArguments: null,
  };
}

/** Adjacent strings are one. */
function parseString(parser: Parser): syntax.Literal {
  const { start, at } = parser.token;
  let { text } = parser.next();
  while (parser.is("string")) text = text.slice(0, -1) + parser.next().text.slice(1);
  return { kind: "literal", start, end: parser.end, at, form: "string", text };
}

function parseNamed(parser: Parser): syntax.Construction | syntax.Identifier | null {
  const { start, at } = parser.token;
  const afterType = skipType(parser, parser.index);
  if (afterType >= 0 && parser.tokenAt(afterType).kind === "(") {
    const type = parseTypeId(parser);
    const args = parseArguments(parser);
    const closer = parser.tokenAt(parser.index - 1);
    return { kind: "construction", start, end: parser.end, at: closer.at, type, arguments: args };
  }
  if (!isName(parser.token) && !parser.is("::")) {
    parser.fail("an expression");
    return null;
  }
  const { scope, name, templateArguments } = parseQualifiedName(parser);
  return { kind: "identifier", start, end: parser.end, at, scope, name, templateArguments };
}

export function parseTemplateArgument(parser: Parser): syntax.TemplateArgument {
  return atTypeId(parser) ? parseTypeId(parser) : bracketed(parser, true, parseConditional);
}
