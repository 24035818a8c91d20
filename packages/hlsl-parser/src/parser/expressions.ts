/** Expressions, by precedence climbing. */
import type { Span } from "@x/diagnostics";
import type { Token, TokenKind } from "@x/preprocessor/internal";
import type * as syntax from "../syntax/index.js";
import { atTypeId, mayContinueType, skipType } from "./lookahead.js";
import { meaningOf } from "./names.js";
import type { Parser } from "./parser.js";
import { parseQualifiedName, parseTemplateArguments, parseTypeId } from "./types.js";

// prettier-ignore
export const PRECEDENCE: Partial<Record<TokenKind, number>> = {
  "||": 1, "^^": 2, "&&": 3, "|": 4, "^": 5, "&": 6, "==": 7, "!=": 7,
  "<": 8, ">": 8, "<=": 8, ">=": 8, "<<": 9, ">>": 9, "+": 10, "-": 10, "*": 11, "/": 11, "%": 11,
};

// prettier-ignore
const ASSIGNMENTS = new Set(["=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "^=", "|="]);

/** Most operands end their expression, which is quicker to see than to look up. */
const endsOperand = (kind: TokenKind): boolean => kind === ")" || kind === "," || kind === ";";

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
  while (parser.token.kind === ",")
    left = binary(parser, parser.next(), left, parseAssignment(parser));
  return left;
}

export function parseAssignment(parser: Parser): syntax.Expression {
  parser.enter();
  const isList = parser.token.kind === "{";
  let result = isList ? parseInitializerList(parser) : parseUnary(parser);
  if (endsOperand(parser.token.kind)) {
    parser.leave();
    return result;
  }
  if (!isList) result = continueConditional(parser, result);
  if (!endsOperand(parser.token.kind) && ASSIGNMENTS.has(parser.token.kind)) {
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
  return continueConditional(parser, parseUnary(parser));
}

function continueConditional(parser: Parser, first: syntax.Expression): syntax.Expression {
  const condition = continueBinary(parser, first, 1);
  if (!parser.accept("?")) return condition;
  const whenTrue = parseExpression(parser);
  const { at } = parser.expect(":");
  const whenFalse = parseAssignment(parser);
  const { start } = condition;
  return { kind: "conditional", start, end: parser.end, at, condition, whenTrue, whenFalse };
}

function continueBinary(
  parser: Parser,
  first: syntax.Expression,
  lowest: number,
): syntax.Expression {
  for (let left = first; ;) {
    const { kind } = parser.token;
    if (endsOperand(kind)) return left;
    const precedence = PRECEDENCE[kind] ?? 0;
    if (precedence < lowest || (parser.inAngles && (kind === ">" || kind === ">>"))) return left;
    const operator = parser.next();
    left = binary(
      parser,
      operator,
      left,
      continueBinary(parser, parseUnary(parser), precedence + 1),
    );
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
  const { token } = parser;
  const { kind } = token;
  switch (kind) {
    case "identifier":
      if (parser.isPlainName(token)) return continuePostfix(parser, parsePlainName(parser));
      break;
    case "float":
      return continuePostfix(parser, parseFloatLiteral(parser));
    case "(":
      if (atParenthesizedType(parser)) return parseCast(parser);
      break;
    case "-":
    case "+":
    case "!":
    case "~":
    case "++":
    case "--": {
      const { start, at } = parser.next();
      const operand = parseOperand(parser);
      return { kind: "prefix", start, end: parser.end, at, operator: kind, operand };
    }
  }
  return parser.isWord("sizeof")
    ? parseSizeOf(parser)
    : continuePostfix(parser, parsePrimary(parser));
}

function parseCast(parser: Parser): syntax.Cast {
  const { start } = parser.next();
  const type = parseTypeId(parser);
  const { at } = parser.expect(")");
  const operand = parseOperand(parser);
  return { kind: "cast", start, end: parser.end, at, type, operand };
}

function parseSizeOf(parser: Parser): syntax.SizeOf {
  const { start, at } = parser.next();
  const ofType = atParenthesizedType(parser) && parser.accept("(");
  const operand = ofType ? parseTypeId(parser) : parseOperand(parser);
  if (ofType) parser.expect(")");
  return { kind: "sizeof", start, end: parser.end, at, operand };
}

/** Each suffix wraps the expression before it, so each counts as a level of nesting. */
function continuePostfix(parser: Parser, primary: syntax.Expression): syntax.Expression {
  const { depth, token } = parser;
  const { kind } = token;
  if (kind !== "." && kind !== "(" && kind !== "[" && kind !== "++" && kind !== "--")
    return primary;
  let expression = primary;
  for (let wrapped; (wrapped = parseSuffix(parser, expression)); parser.enter()) {
    expression = parser.failed ? invalidAt(wrapped) : wrapped;
  }
  parser.depth = depth;
  return expression;
}

function invalidAt({ start, end, at }: Span): syntax.Expression {
  return { kind: "invalidExpression", start, end, at };
}

function parseSuffix(parser: Parser, object: syntax.Expression): syntax.Expression | null {
  const { kind } = parser.token;
  switch (kind) {
    case ".":
      return parseMember(parser, object);
    case "(": {
      const args = parseArguments(parser);
      return {
        kind: "call",
        start: object.start,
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
      return { kind: "index", start: object.start, end: parser.end, at: index.at, object, index };
    }
    case "++":
    case "--": {
      const { end, at } = parser.next();
      return { kind: "postfix", start: object.start, end, at, operator: kind, operand: object };
    }
    default:
      return null;
  }
}

function parseMember(parser: Parser, object: syntax.Expression): syntax.Member {
  parser.next();
  const { start } = object;
  const after = parser.peek().kind;
  if (parser.isPlainName(parser.token) && after !== "::" && after !== "<") {
    const { text: name, at, end } = parser.next();
    return { kind: "member", start, end, at, object, base: null, name, templateArguments: null };
  }
  const isTemplate = parser.token.text === "template" && parser.isName(parser.peek());
  if (isTemplate) parser.next();
  const { at, text } = parser.token;
  if (parser.peek().kind === "::" || (text === "operator" && parser.peek().kind !== ";")) {
    const { scope: base, name, templateArguments } = parseQualifiedName(parser);
    return { kind: "member", start, end: parser.end, at, object, base, name, templateArguments };
  }
  if (!parser.accept("identifier")) parser.fail("the name of a member");
  const hasArguments = parser.token.kind === "<" && (isTemplate || parser.isMemberTemplate(text));
  const templateArguments = hasArguments ? parseTemplateArguments(parser) : null;
  const { end } = parser;
  return { kind: "member", start, end, at, object, base: null, name: text, templateArguments };
}

export function parseArguments(parser: Parser): syntax.Expression[] {
  const { inAngles } = parser;
  parser.inAngles = false;
  parser.expect("(");
  const args = parser.token.kind === ")" ? [] : [parseAssignment(parser)];
  while (parser.accept(",")) args.push(parseAssignment(parser));
  parser.inAngles = inAngles;
  parser.expect(")");
  return args;
}

function parsePrimary(parser: Parser): syntax.Expression {
  const { kind, text, start, end, at } = parser.token;
  switch (kind) {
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
  return parseNamed(parser);
}

/** `1.xxx` swizzles the integer, though the preprocessor has read `1.` as one number. */
function parseFloatLiteral(parser: Parser): syntax.Expression {
  const { text, start, end, at } = parser.next();
  const { token } = parser;
  if (token.kind !== "identifier" || token.spaced || !text.endsWith(".")) {
    return { kind: "literal", start, end, at, form: "float", text };
  }
  parser.next();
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

/** Only before a parenthesis or a bracket does it matter what the name means. */
function parsePlainName(parser: Parser): syntax.Expression {
  const { token } = parser;
  const after = parser.peek();
  if (mayContinueType(after)) return parseNamed(parser);
  const { text: name, start, end, at } = token;
  if (after.kind === "(" && meaningOf(parser.names, name).isType) return parseConstruction(parser);
  parser.next();
  return { kind: "identifier", start, end, at, scope: null, name, templateArguments: null };
}

function parseConstruction(parser: Parser): syntax.Expression {
  const first = parser.token;
  const type = parseTypeId(parser);
  const args = parseArguments(parser);
  if (parser.failed) return invalidAt(first);
  const { at } = parser.tokens[parser.index - 1];
  return { kind: "construction", start: first.start, end: parser.end, at, type, arguments: args };
}

function parseNamed(parser: Parser): syntax.Expression {
  const first = parser.token;
  const afterType = skipType(parser, parser.index);
  if (afterType >= 0 && parser.tokenAt(afterType).kind === "(") return parseConstruction(parser);
  if (!parser.isName(first) && first.kind !== "::") return invalidAt(parser.fail("an expression"));
  const { start, at } = first;
  const { scope, name, templateArguments } = parseQualifiedName(parser);
  if (parser.failed) return invalidAt(first);
  return { kind: "identifier", start, end: parser.end, at, scope, name, templateArguments };
}

export function parseTemplateArgument(parser: Parser): syntax.TemplateArgument {
  return atTypeId(parser) ? parseTypeId(parser) : bracketed(parser, true, parseConditional);
}
