/** Expressions, by precedence climbing. */
import type { Token } from "@x/preprocessor/internal";
import type {
  AssignmentOperator,
  BinaryOperator,
  CallExpression,
  Expression,
  Initializer,
  TypeSpecifier,
  UnaryOperator,
} from "../syntax/index.js";
import { literal, stringLiteral } from "./literals.js";
import { hasTypeParameters, isTypeKeyword, typeEnd } from "./lookahead.js";
import type { Parser } from "./parser.js";
import { ASSIGNMENT, CONDITIONAL, PRECEDENCE, SHIFT, UNARY } from "./precedence.js";
import { close } from "./recovery.js";
import { typeSpecifier } from "./types.js";

/** An expression with commas in it. */
export function expression(p: Parser): Expression {
  const { start } = p.token;
  let left = operation(p, ASSIGNMENT);
  while (p.kind === "," && !p.lost) {
    const { at } = p.advance();
    const right = operation(p, ASSIGNMENT);
    left = { kind: "sequence", left, right, start, end: p.end, at };
  }
  return left;
}

export function assignmentExpression(p: Parser): Expression {
  return operation(p, ASSIGNMENT);
}

export function conditionalExpression(p: Parser): Expression {
  return operation(p, CONDITIONAL);
}

/** An expression that a `>` ends, as in a type's parameters. */
export function shiftExpression(p: Parser): Expression {
  return operation(p, SHIFT);
}

/** What a rule reads, or an error node if it has a mistake: checking half of it would add noise. */
export function whole<Node>(p: Parser, rule: (p: Parser) => Node): Node | Expression {
  const first = p.token;
  const node = rule(p);
  return p.lost ? p.errorNode(first) : node;
}

/** Reads operators that bind at least as tightly as `weakest`. */
function operation(p: Parser, weakest: number): Expression {
  const { start } = p.token;
  p.descend();
  let left = unary(p);
  // Most operands end their expression, which is quicker to see than to look up.
  while (!p.lost && p.kind !== ";" && p.kind !== ")" && p.kind !== ",") {
    const precedence = PRECEDENCE.get(p.kind) ?? 0;
    if (precedence < weakest) break;
    const { kind, at } = p.advance();
    if (precedence > CONDITIONAL) {
      const right = operation(p, precedence + 1);
      left = {
        kind: "binary",
        operator: kind as BinaryOperator,
        left,
        right,
        start,
        end: p.end,
        at,
      };
    } else if (precedence === ASSIGNMENT) {
      const operator = kind as AssignmentOperator;
      const right = operation(p, ASSIGNMENT);
      left = { kind: "assignment", operator, left, right, start, end: p.end, at };
    } else {
      const whenTrue = expression(p);
      const whenFalse = p.expect(":") ? operation(p, ASSIGNMENT) : p.errorNode();
      left = { kind: "conditional", condition: left, whenTrue, whenFalse, start, end: p.end, at };
    }
  }
  p.ascend();
  return left;
}

function unary(p: Parser): Expression {
  const { token } = p;
  switch (p.kind) {
    case "identifier":
      return postfix(p, token, p.identifier());
    case "float":
    case "integer":
    case "boolean":
      return postfix(p, token, literal(p));
    case "(":
      return startsCast(p) ? cast(p) : postfix(p, token, parenthesized(p));
    case "type":
    case "type-or-name":
    case "spirv_type":
      return postfix(p, token, constructorOrName(p));
    case "-":
    case "+":
    case "!":
    case "~":
    case "++":
    case "--": {
      const operator = p.advance().kind as UnaryOperator;
      const operand = operation(p, UNARY);
      return { kind: "unary", operator, operand, start: token.start, end: p.end, at: token.at };
    }
    case "string":
      return stringLiteral(p);
    default:
      if (token.text === "nonuniformEXT" || p.misusedKeywords.has(token.text)) {
        return postfix(p, token, p.identifier());
      }
      p.fail("an expression");
      return p.errorNode();
  }
}

function parenthesized(p: Parser): Expression {
  const opening = p.advance();
  const inner = expression(p);
  close(p, ")", opening);
  return {
    kind: "parenthesized",
    expression: inner,
    start: opening.start,
    end: p.end,
    at: opening.at,
  };
}

function startsCast(p: Parser): boolean {
  const { castsFrom } = p.terminals;
  if (castsFrom === null || p.index < castsFrom) return false;
  const isType = isTypeKeyword(p.peek(1)) || p.typeNames.includes(p.tokens[p.index + 1].text);
  return isType && p.kindAt(typeEnd(p, p.index + 1)) === ")";
}

function cast(p: Parser): CallExpression {
  const opening = p.advance();
  const callee = typeSpecifier(p);
  const { at } = p.token;
  close(p, ")", opening);
  const operand = operation(p, UNARY);
  return {
    kind: "call",
    callee,
    arguments: [operand],
    cast: true,
    start: opening.start,
    end: p.end,
    at,
  };
}

function constructorOrName(p: Parser): Expression {
  const first = p.token;
  const mayBeName =
    p.kind === "type-or-name" || (p.log.errorCount > 0 && p.misusedKeywords.has(first.text));
  if (mayBeName && !hasTypeParameters(p, p.index) && p.kindAt(typeEnd(p, p.index)) !== "(") {
    return p.identifier();
  }
  const type = typeSpecifier(p);
  if (p.kind === "(" && !p.lost) return call(p, first, type);
  p.fail(`'(' after the type '${first.text}'`);
  return p.errorNode(first);
}

function call(p: Parser, first: Token, callee: TypeSpecifier | Expression): CallExpression {
  const opening = p.advance();
  if (p.peek(1) === ")" && p.token.text === "void") p.advance();
  const list = p.kind === ")" ? [] : p.commaList(assignmentExpression);
  const { at } = p.token;
  close(p, ")", opening);
  return { kind: "call", callee, arguments: list, cast: false, start: first.start, end: p.end, at };
}

function postfix(p: Parser, first: Token, operand: Expression): Expression {
  const { start } = first;
  const index = p.index - 1;
  let levels = 0;
  for (; !p.lost; levels++) {
    const { kind, token } = p;
    if (kind === ".") {
      p.advance();
      if (p.token.id < 0) p.fail("the name of a field or a swizzle");
      if (p.lost) break;
      const member = p.identifier();
      operand = { kind: "member", object: operand, member, start, end: p.end, at: member.at };
    } else if (kind === "(") {
      operand = call(p, first, operand);
    } else if (kind === "[") {
      if (levels === 0 && operand.kind === "identifier" && p.kindAt(typeEnd(p, index)) === "(") {
        operand = arrayConstructor(p, index);
      } else {
        p.advance();
        const subscript = expression(p);
        close(p, "]", token);
        operand = {
          kind: "index",
          object: operand,
          index: subscript,
          start,
          end: p.end,
          at: token.at,
        };
      }
    } else if (kind === "++" || kind === "--") {
      p.advance();
      operand = { kind: "postfix", operator: kind, operand, start, end: p.end, at: token.at };
    } else {
      break;
    }
    p.descend();
  }
  p.ascend(levels);
  return operand;
}

/** `S[2](a, b)`, whose name, at `index`, was first taken for a variable's. */
function arrayConstructor(p: Parser, index: number): Expression {
  p.rewind(index);
  const first = p.token;
  const type = typeSpecifier(p);
  return p.at("(") && !p.lost ? call(p, first, type) : p.errorNode(first);
}

export function initializer(p: Parser): Initializer {
  if (p.kind !== "{") return operation(p, ASSIGNMENT);
  const opening = p.advance();
  const elements: Initializer[] = [];
  p.descend();
  while (!p.at("}")) {
    elements.push(initializer(p));
    if (!p.accept(",")) break;
  }
  p.ascend();
  close(p, "}", opening);
  if (p.lost) skipToBrace(p);
  return { kind: "initializer-list", elements, start: opening.start, end: p.end, at: opening.at };
}

/** Leaves a broken list, so that its `}` is not taken for the end of a block. */
function skipToBrace(p: Parser): void {
  let depth = 1;
  while (depth > 0 && !p.at(";") && !p.at("end")) {
    const { kind } = p.advance();
    if (kind === "{") depth++;
    else if (kind === "}") depth--;
  }
}

/** A type where one is certain, and else an expression. */
export function typeOrExpression(
  p: Parser,
  rule: (p: Parser) => Expression,
): TypeSpecifier | Expression {
  const isType =
    p.at("spirv_type") || (isTypeKeyword(p.kind) && p.kindAt(typeEnd(p, p.index)) !== "(");
  return isType ? typeSpecifier(p) : rule(p);
}
