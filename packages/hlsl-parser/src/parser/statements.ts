import type * as syntax from "../syntax/index.js";
import { parseAttributes } from "./attributes.js";
import { parseAfterAttributes } from "./declarations.js";
import { parseConditionVariable } from "./declarators.js";
import { parseConditional, parseExpression } from "./expressions.js";
import { atDeclaration, skipBrackets } from "./lookahead.js";
import { createLocalScope } from "./names.js";
import type { Parser } from "./parser.js";

export function parseBlock(parser: Parser): syntax.Block {
  const { start, at } = parser.expect("{");
  const statements = parser.scopedList(createLocalScope(parser.names), parseStatement);
  parser.expect("}");
  return { kind: "block", start, end: parser.end, at, statements };
}

const FILE_SCOPE_WORDS = new Set(["template", "using", "typedef", "enum", "interface"]);
const STATEMENT_WORDS = new Set(["if", "for", "while", "do", "switch", "return"]);

/** Outside a function: whether what comes next, after any attributes, is no declaration. */
export function atStatement(parser: Parser): boolean {
  let { index } = parser;
  while (parser.tokenAt(index).kind === "[") index = skipBrackets(parser, index);
  if (STATEMENT_WORDS.has(parser.tokenAt(index).text)) return true;
  if (index > parser.index || parser.is(";") || FILE_SCOPE_WORDS.has(parser.token.text))
    return false;
  return !atDeclaration(parser);
}

/** Null for text that is no statement either. */
export function parseLooseStatement(parser: Parser): syntax.Statement | null {
  const statement = parseStatement(parser);
  return parser.failed && statement.kind === "expressionStatement" ? null : statement;
}

function parseStatement(parser: Parser): syntax.Statement {
  const first = parser.token;
  parser.enter();
  const attributes = parseAttributes(parser);
  const statement =
    (parser.isPlainName(parser.token) ? null : parseKeywordStatement(parser, attributes)) ??
    (atDeclaration(parser) ? parseAfterAttributes(parser, first, attributes, false) : null) ??
    parseExpressionStatement(parser);
  parser.leave();
  return attributes.length > 0 ? { ...statement, start: first.start } : statement;
}

function parseExpressionStatement(parser: Parser): syntax.ExpressionStatement {
  const { start, at } = parser.token;
  const expression = parser.is(";") ? null : parseExpression(parser);
  parser.expectSemicolon();
  return {
    kind: "expressionStatement",
    start,
    end: parser.end,
    at,
    expression: parser.failed ? null : expression,
  };
}

function parseKeywordStatement(
  parser: Parser,
  attributes: syntax.Attribute[],
): syntax.Statement | null {
  const { text } = parser.token;
  switch (text) {
    case "return":
    case "break":
    case "continue":
    case "discard":
      return parseJump(parser, text);
    case "{":
      return parseBlock(parser);
    case "if":
      return parseIf(parser, attributes);
    case "switch":
      return parseSwitch(parser, attributes);
    case "while":
      return parseWhile(parser, attributes);
    case "do":
      return parseDo(parser, attributes);
    case "for":
      return parseFor(parser, attributes);
    case "case":
    case "default":
      return parseCase(parser);
    default:
      return null;
  }
}

function parseCondition(parser: Parser): syntax.Condition {
  return atDeclaration(parser) ? parseConditionVariable(parser) : parseExpression(parser);
}

function parseParenthesizedCondition(parser: Parser): syntax.Condition {
  parser.expect("(");
  const condition = parseCondition(parser);
  parser.expect(")");
  return condition;
}

/** An `if` whose end is still to be found. */
type Arm = syntax.If & { end: number };

/** Reads a chain of `else if` with a loop. */
function parseIf(parser: Parser, attributes: syntax.Attribute[]): syntax.If {
  const arms = [parseArm(parser, attributes)];
  for (let last = arms[0]; parser.acceptWord("else"); arms.push(last)) {
    if (!parser.isWord("if")) {
      last.whenFalse = parseStatement(parser);
      break;
    }
    last = last.whenFalse = parseArm(parser, []);
  }
  for (const arm of arms) arm.end = parser.end;
  return arms[0];
}

function parseArm(parser: Parser, attributes: syntax.Attribute[]): Arm {
  const { start, at } = parser.next();
  const condition = parseParenthesizedCondition(parser);
  const whenTrue = parseStatement(parser);
  return {
    kind: "if",
    start,
    end: parser.end,
    at,
    attributes,
    condition,
    whenTrue,
    whenFalse: null,
  };
}

function parseSwitch(parser: Parser, attributes: syntax.Attribute[]): syntax.Switch {
  const { start, at } = parser.next();
  const selector = parseParenthesizedCondition(parser);
  const body = parseBlock(parser);
  return { kind: "switch", start, end: parser.end, at, attributes, selector, body };
}

function parseCase(parser: Parser): syntax.Case {
  const { text, start, at } = parser.next();
  const value = text === "case" ? parseConditional(parser) : null;
  parser.expect(":");
  return { kind: "case", start, end: parser.end, at, value };
}

function parseWhile(parser: Parser, attributes: syntax.Attribute[]): syntax.While {
  const { start, at } = parser.next();
  const condition = parseParenthesizedCondition(parser);
  const body = parseStatement(parser);
  return { kind: "while", start, end: parser.end, at, attributes, condition, body };
}

function parseDo(parser: Parser, attributes: syntax.Attribute[]): syntax.While {
  const { start, at } = parser.next();
  const body = parseStatement(parser);
  if (!parser.acceptWord("while")) parser.fail("'while'");
  const condition = parseParenthesizedCondition(parser);
  parser.expectSemicolon();
  return { kind: "do", start, end: parser.end, at, attributes, condition, body };
}

function parseFor(parser: Parser, attributes: syntax.Attribute[]): syntax.For {
  const { start, at } = parser.next();
  const { names } = parser;
  parser.names = createLocalScope(names);
  parser.expect("(");
  const initializer =
    (atDeclaration(parser) ? parseAfterAttributes(parser, parser.token, [], false) : null) ??
    parseExpressionStatement(parser);
  const condition = parser.is(";") ? null : parseCondition(parser);
  parser.expect(";");
  const step = parser.is(")") ? null : parseExpression(parser);
  parser.expect(")");
  const body = parseStatement(parser);
  parser.names = names;
  return {
    kind: "for",
    start,
    end: parser.end,
    at,
    attributes,
    initializer,
    condition,
    step,
    body,
  };
}

function parseJump(parser: Parser, keyword: syntax.Jump["keyword"]): syntax.Jump {
  const { start } = parser.next();
  const value = keyword === "return" && !parser.is(";") ? parseExpression(parser) : null;
  const { at } = parser.expectSemicolon();
  return { kind: "jump", start, end: parser.end, at, keyword, value };
}
