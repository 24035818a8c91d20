/** Statements. */
import type { Token } from "@x/preprocessor/internal";
import type { PlacedDirective } from "../lexical/classify.js";
import type {
  Attribute,
  CompoundStatement,
  Condition,
  DoStatement,
  Expression,
  ForStatement,
  IfStatement,
  JumpKeyword,
  Statement,
  WhileStatement,
} from "../syntax/index.js";
import { conditionDeclaration, declaration } from "./declarations.js";
import { expression, whole } from "./expressions.js";
import { startsDeclaration, startsFunctionDefinition } from "./lookahead.js";
import * as messages from "./messages.js";
import { NONE, type Parser } from "./parser.js";
import { attributes } from "./qualifiers.js";
import { close, closeHeader, endStatement, skipStatement, startsColumn } from "./recovery.js";

/** Adds what a rule reads to a list, after the directives that come before its end. */
export function append<Node>(
  p: Parser,
  list: (Node | PlacedDirective["node"])[],
  rule: (p: Parser) => Node,
): void {
  const node = rule(p);
  p.takeDirectives(list, p.index - 1);
  list.push(node);
}

export function compound(p: Parser): CompoundStatement {
  const opening = p.advance();
  const statements: Statement[] = [];
  for (;;) {
    p.takeDirectives(statements, p.index);
    if (p.kind === "}" || p.kind === "end" || endsUnclosedFunction(p)) break;
    append(p, statements, statement);
  }
  close(p, "}", opening);
  p.lost = false;
  return { kind: "compound", statements, start: opening.start, end: p.end, at: opening.at };
}

/** A definition at the left margin means that a `}` is missing, not that it is nested. */
function endsUnclosedFunction(p: Parser): boolean {
  return startsFunctionDefinition(p) && startsColumn(p);
}

function parenthesized<Node>(p: Parser, rule: (p: Parser) => Node): Node | Expression {
  const opening = p.index;
  const node = p.expect("(") ? whole(p, rule) : p.errorNode();
  closeHeader(p, opening);
  return node;
}

function condition(p: Parser): Condition {
  return startsDeclaration(p) ? conditionDeclaration(p) : expression(p);
}

/** The body of an `if` or a loop. */
function body(p: Parser): Statement {
  if (p.at("}") || p.at("end")) p.fail("a statement");
  if (!p.lost) return statement(p);
  p.lost = false;
  return p.errorNode();
}

function ifHead(p: Parser, start: number, list: readonly Attribute[]): IfStatement {
  const { at } = p.advance();
  const test = parenthesized(p, expression);
  const consequent = body(p);
  return {
    kind: "if",
    attributes: list,
    condition: test,
    consequent,
    otherwise: null,
    start,
    end: p.end,
    at,
  };
}

/** A chain of `else if` is read in a loop, so that its length is no nesting. */
function ifStatement(p: Parser, start: number, list: readonly Attribute[]): IfStatement {
  const head = ifHead(p, start, list);
  let last = head;
  while (!last.otherwise && p.accept("else")) {
    if (p.at("if")) last = last.otherwise = ifHead(p, p.token.start, NONE);
    else last.otherwise = body(p);
  }
  for (let link: Statement | null = head; link?.kind === "if"; link = link.otherwise)
    (link as { end: number }).end = p.end;
  return head;
}

function switchStatement(p: Parser, first: Token, list: readonly Attribute[]): Statement {
  const { at } = p.advance();
  const selector = parenthesized(p, expression);
  if (!p.at("{")) return abandon(p, first, "'{'");
  const block = compound(p);
  return {
    kind: "switch",
    attributes: list,
    selector,
    body: block,
    start: first.start,
    end: p.end,
    at,
  };
}

function whileStatement(p: Parser, start: number, list: readonly Attribute[]): WhileStatement {
  const { at } = p.advance();
  const test = parenthesized(p, condition);
  return { kind: "while", attributes: list, condition: test, body: body(p), start, end: p.end, at };
}

function doStatement(p: Parser, start: number, list: readonly Attribute[]): DoStatement {
  const { at } = p.advance();
  const loopBody = body(p);
  const whileAt = p.token.at;
  const test = p.expect("while") ? parenthesized(p, expression) : p.errorNode();
  endStatement(p);
  return {
    kind: "do",
    attributes: list,
    body: loopBody,
    whileAt,
    condition: test,
    start,
    end: p.end,
    at,
  };
}

function forStatement(p: Parser, start: number, list: readonly Attribute[]): ForStatement {
  const { at } = p.advance();
  const opening = p.index;
  const initializer = p.expect("(") ? simpleStatement(p, p.token, NONE) : p.errorNode();
  // Recovery may have skipped a `;`, so what is left of the header is not to be trusted.
  if (p.failedSince(opening)) p.lost = true;
  const test = p.at(";") || p.lost ? null : whole(p, condition);
  const step = !p.expect(";") || p.at(")") ? null : whole(p, expression);
  closeHeader(p, opening, true);
  return {
    kind: "for",
    attributes: list,
    initializer,
    condition: test,
    step,
    body: body(p),
    start,
    end: p.end,
    at,
  };
}

function abandon(p: Parser, first: Token, expected: string): Statement {
  p.fail(expected);
  skipStatement(p);
  return p.errorNode(first);
}

function simpleStatement(
  p: Parser,
  first: Token,
  list: readonly Attribute[],
): ForStatement["initializer"] {
  const { start, at } = first;
  p.statementStart = p.index;
  if (p.accept(";")) return { kind: "empty", start, end: p.end, at };
  if (startsDeclaration(p)) {
    const node = declaration(p, first, list);
    if (node.kind !== "function-definition") return node;
    const { name } = node.prototype;
    p.log.report(messages.nestedFunction, { ...name, at: node.body.at }, name.name);
    return p.errorNode(first);
  }
  const value = expression(p);
  const { lost } = p;
  const last = p.index;
  endStatement(p);
  // A lone name before a mistake is more likely a misspelt keyword than a variable.
  if (lost || (p.failedSince(last) && value.kind === "identifier")) return p.errorNode(first);
  return { kind: "expression-statement", expression: value, start, end: p.end, at };
}

function unattributed(p: Parser): Statement {
  const { start, at, text } = p.token;
  switch (p.kind) {
    case "{":
      return compound(p);
    case "return": {
      p.advance();
      const value = p.at(";") ? null : whole(p, expression);
      endStatement(p);
      return { kind: "return", value, start, end: p.end, at };
    }
    case "jump":
      p.advance();
      endStatement(p);
      return { kind: "jump", keyword: text as JumpKeyword, start, end: p.end, at };
    case "case":
    case "default": {
      const value = p.advance().text === "case" ? whole(p, expression) : null;
      if (!p.expect(":")) skipStatement(p);
      return { kind: "case", value, start, end: p.end, at };
    }
    default:
      return simpleStatement(p, p.token, NONE);
  }
}

function attributable(p: Parser): Statement {
  const first = p.token;
  const list = attributes(p);
  if (p.lost) return abandon(p, first, "a statement");
  switch (p.kind) {
    case "if":
      return ifStatement(p, first.start, list);
    case "for":
      return forStatement(p, first.start, list);
    case "while":
      return whileStatement(p, first.start, list);
    case "do":
      return doStatement(p, first.start, list);
    case "switch":
      return switchStatement(p, first, list);
    default:
      if (list.length === 0) return unattributed(p);
      if (startsDeclaration(p)) return simpleStatement(p, first, list);
      return abandon(p, first, "'if', 'switch' or a loop after the attributes");
  }
}

export function statement(p: Parser): Statement {
  p.statementStart = p.index;
  p.descend();
  const node = attributable(p);
  p.ascend();
  return node;
}
