/** Rewrites an expression to a shorter one with the same bits. Nothing is reassociated. */
import { isOrdinaryFloat, SMALL, spellFloat } from "../literals.js";
import {
  assignment,
  binary,
  literal,
  member,
  rootOf,
  unary,
  withOperands,
  type Expression,
} from "../tree/expression.js";
import { isConstructor, isNumeric, isPure, same } from "../tree/facts.js";
import { count } from "./uses.js";

type Operation = (a: number, b: number) => number | boolean;

const OPERATIONS: Readonly<Record<string, Operation | undefined>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};
const COMPOUND = ["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"];
const COMPONENTS = "xyzwrgbastpq";

function scalarOf({ type }: Expression): string {
  return isNumeric(type) ? type.scalar : "";
}

function isNegation({ kind, text }: Expression): boolean {
  return kind === "prefix" && text === "-";
}

/** The value of a decimal int or float, perhaps negated. */
function numberOf(node: Expression): number | null {
  const negated = isNegation(node);
  const { kind, text } = negated ? node.operands[0] : node;
  if (kind !== "literal" || (text[0] === "0" && text !== "0" && text !== "0.")) return null;
  const value = Number(text);
  if (scalarOf(node) === "float" ? !isOrdinaryFloat(value) : !(value < SMALL)) return null;
  return Math.fround(negated ? -value : value);
}

function isOne({ kind, text }: Expression): boolean {
  return kind === "literal" && (text === "1." || text === "1");
}

export function truthOf({ kind, text }: Expression): boolean | null {
  return kind === "literal" && (text === "true" || text === "false") ? text === "true" : null;
}

/** A literal of the type of `like`, if there is one that every device reads as the value. */
function constant(value: number | boolean, like: Expression): Expression | null {
  if (typeof value === "boolean") return literal(String(value), like.type);
  const size = Math.abs(value);
  const isFloat = scalarOf(like) === "float";
  if (isFloat ? !isOrdinaryFloat(value) : !Number.isInteger(value) || size >= SMALL) return null;
  if (Object.is(value, -0)) return null;
  const node = literal(isFloat ? spellFloat(size) : String(size), like.type);
  return value < 0 ? unary("prefix", "-", node, like.type) : node;
}

/** Drops the digits that a 32-bit float cannot hold. */
function foldLiteral(node: Expression): Expression {
  const value = scalarOf(node) === "float" ? numberOf(node) : null;
  const short = value ? constant(value, node) : null;
  return short && short.size < node.size ? short : node;
}

function commutes({ text, operands }: Expression): boolean {
  if (text !== "*") return text === "+";
  return operands[0].type?.kind !== "matrix" && operands[1].type?.kind !== "matrix";
}

/** The `s` of `vec3(s)`, if it needs no conversion. */
function spreadScalar(node: Expression): Expression | null {
  if (!isConstructor(node) || node.operands.length !== 1) return null;
  const scalar = node.operands[0];
  return scalar.type?.kind === "scalar" && scalarOf(scalar) === scalarOf(node) ? scalar : null;
}

/** `v * vec3(s)` is `v * s`. */
function unspread(node: Expression, left: Expression, right: Expression): Expression | null {
  if (left.type !== right.type || node.type?.kind !== "vector") return null;
  const first = spreadScalar(left);
  if (first) return withOperands(node, [first, right]);
  const second = spreadScalar(right);
  return second && withOperands(node, [left, second]);
}

function evaluate(node: Expression, left: Expression, right: Expression): Expression | null {
  const a = left.type === right.type ? numberOf(left) : null;
  const b = a === null ? null : numberOf(right);
  const operation = b === null ? undefined : OPERATIONS[node.text];
  const folded = a !== null && b !== null && operation ? constant(operation(a, b), node) : null;
  return folded && (folded.type !== left.type || folded.size <= node.size) ? folded : null;
}

function foldLogical(node: Expression, left: Expression, right: Expression): Expression {
  const neutral = node.text === "&&";
  const truth = truthOf(left);
  if (truth === null) return truthOf(right) === neutral ? left : node;
  if (truth === neutral) return right;
  count(right, -1);
  return left;
}

function foldBinary(node: Expression): Expression {
  const { text, operands, type, precedence } = node;
  const left = operands[0];
  const right = operands[1];
  if (text === "&&" || text === "||") return foldLogical(node, left, right);
  const value = node.names === 0 ? evaluate(node, left, right) : null;
  if (value) return value;
  const scales = text === "*" || text === "/";
  if (!scales && text !== "+" && text !== "-") return node;
  const narrow = unspread(node, left, right);
  if (narrow) return narrow;
  if (!scales && isNegation(right) && scalarOf(right) === scalarOf(node))
    return binary(text === "+" ? "-" : "+", left, right.operands[0], type);
  if (scales && left.type === type && isOne(right)) return left;
  if (text === "*" && right.type === type && isOne(left)) return right;
  // `a*(b/c)` is `b/c*a`.
  const swaps = right.precedence === precedence && left.precedence > precedence;
  return swaps && commutes(node) && isPure(node) ? withOperands(node, [right, left]) : node;
}

function isSwizzle({ kind, entity, operands, type }: Expression): boolean {
  return kind === "member" && !entity && type !== null && operands[0].type?.kind === "vector";
}

/** Picks from `letters` the components that a swizzle names. */
function pick(letters: string, swizzle: string): string {
  let text = "";
  for (let index = 0; index < swizzle.length; index++)
    text += letters[COMPONENTS.indexOf(swizzle[index]) % 4];
  return text;
}

function foldSwizzle(node: Expression): Expression {
  if (!isSwizzle(node)) return node;
  const { text, type } = node;
  const object = node.operands[0];
  if (isSwizzle(object)) return member(object.operands[0], pick(object.text, text), type);
  // The other two sets of letters come before `w`.
  if (text[0] < "w") return member(object, pick(COMPONENTS, text), type);
  return object.type === type && COMPONENTS.startsWith(text) ? object : node;
}

function givesEachComponent({ operands, type }: Expression): boolean {
  let given = 0;
  for (let index = 0; index < operands.length; index++) {
    const part = operands[index].type;
    if (!isNumeric(part)) return false;
    given += part.rows * part.columns;
  }
  return type?.kind === "vector" && given === type.rows;
}

function listsComponents(part: Expression, scalar: string): boolean {
  const { type } = part;
  if (!isConstructor(part) || type?.kind !== "vector") return false;
  return type.scalar === scalar && part.operands.length === type.rows;
}

/** A constructor's arguments are a run of components, however they are grouped. */
function foldComponents(node: Expression): Expression {
  const { operands } = node;
  const first = operands[0];
  const scalar = scalarOf(node);
  let repeats = first.type?.kind === "scalar";
  let selects = isSwizzle(first) && scalarOf(first) === scalar;
  for (let index = 0; index < operands.length; index++) {
    const part = operands[index];
    if (listsComponents(part, scalar))
      return withOperands(node, operands.toSpliced(index, 1, ...part.operands));
    repeats &&= same(part, first);
    selects &&= isSwizzle(part) && same(part.operands[0], first.operands[0]);
  }
  if (operands.length < 2 || !(repeats || selects) || !isPure(node)) return node;
  let letters = first.text;
  for (let index = 1; index < operands.length; index++) {
    count(operands[index], -1);
    letters += operands[index].text;
  }
  return repeats ? withOperands(node, [first]) : member(first.operands[0], letters, node.type);
}

function foldConstructor(node: Expression): Expression {
  const first = node.operands[0];
  if (node.operands.length === 1 && first.type === node.type) return first;
  if (givesEachComponent(node)) return foldComponents(node);
  const value = node.text === "float" || node.text === "int" ? numberOf(first) : null;
  return (value === null ? null : constant(value, node)) ?? node;
}

/** `a = a + b` is `a += b`. */
function foldAssignment(node: Expression): Expression {
  const target = node.operands[0];
  const value = node.operands[1];
  if (node.text !== "=" || value.kind !== "binary" || value.type !== target.type) return node;
  const { operands } = value;
  const at = same(operands[0], target) ? 0 : commutes(value) && same(operands[1], target) ? 1 : -1;
  if (at < 0 || !COMPOUND.includes(value.text) || !rootOf(target) || !isPure(value)) return node;
  count(operands[at], -1);
  return assignment(`${value.text}=`, target, operands[1 - at], node.type);
}

/** The opposite of a condition, if it needs no `!`. */
function opposite(node: Expression): Expression | null {
  const { kind, text, operands, type } = node;
  const truth = truthOf(node);
  if (truth !== null) return literal(String(!truth), type);
  if (kind === "prefix" && text === "!") return operands[0];
  // `!(a < b)` is not `a >= b` where one is NaN.
  if (kind !== "binary" || (text !== "==" && text !== "!=")) return null;
  return binary(text === "==" ? "!=" : "==", operands[0], operands[1], type);
}

export function negate(node: Expression): Expression {
  return opposite(node) ?? unary("prefix", "!", node, node.type);
}

function foldPrefix(node: Expression): Expression {
  const operand = node.operands[0];
  if (node.text === "!") return opposite(operand) ?? node;
  return node.text === "-" && isNegation(operand) ? operand.operands[0] : node;
}

function foldConditional(node: Expression): Expression {
  const { operands } = node;
  const condition = operands[0];
  if (truthOf(operands[1]) === true && truthOf(operands[2]) === false) return condition;
  if (condition.kind !== "prefix" || condition.text !== "!") return node;
  return withOperands(node, [condition.operands[0], operands[2], operands[1]]);
}

/** Takes one step, or gives the node itself if there is none. Its operands have been folded. */
export function fold(node: Expression): Expression {
  switch (node.kind) {
    case "binary":
      return foldBinary(node);
    case "call":
      return isConstructor(node) ? foldConstructor(node) : node;
    case "member":
      return foldSwizzle(node);
    case "assign":
      return foldAssignment(node);
    case "prefix":
      return foldPrefix(node);
    case "conditional":
      return foldConditional(node);
    case "literal":
      return foldLiteral(node);
    default:
      return node;
  }
}
