/** Rewrites an expression to a shorter one with the same bits. Nothing is reassociated. */
import { isOrdinaryFloat, spellFloat } from "../literals.js";
import { isConstructor, isPure, rootOf } from "../tree/facts.js";
import { expression, isNumeric, same, type Expression } from "../tree/nodes.js";
import { precedenceOf, spell } from "../tree/write.js";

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
/** Integers below this fit every precision that a loop or an index has. */
const SMALL = 2 ** 15;
const ARITHMETIC = ["+", "-", "*", "/"];
const COMPONENTS = "xyzwrgbastpq";

function scalarOf({ type }: Expression): string {
  return isNumeric(type) ? type.scalar : "";
}

/** The value of a decimal int or float, perhaps negated. */
function numberOf(node: Expression): number | null {
  const negated = node.kind === "prefix" && node.text === "-";
  const { kind, text } = negated ? node.operands[0] : node;
  if (kind !== "literal" || /^0[\dx]/i.test(text)) return null;
  const value = Number(text);
  const isFloat = text.includes(".") || text.includes("e");
  if (isFloat ? !isOrdinaryFloat(value) : !(value < SMALL)) return null;
  return Math.fround(negated ? -value : value);
}

export function truthOf({ kind, text }: Expression): boolean | null {
  return kind === "literal" && (text === "true" || text === "false") ? text === "true" : null;
}

function literal(value: number | boolean, like: Expression, asFloat: boolean): Expression | null {
  if (typeof value === "boolean") return expression("literal", String(value), [], like.type);
  const size = Math.abs(value);
  if (asFloat ? !isOrdinaryFloat(value) : !Number.isInteger(value) || size >= SMALL) return null;
  if (Object.is(value, -0)) return null;
  const node = expression("literal", asFloat ? spellFloat(size) : String(size), [], like.type);
  return value < 0 ? expression("prefix", "-", [node], like.type) : node;
}

function commutes({ text, operands }: Expression): boolean {
  return text === "+" || (text === "*" && operands.every(({ type }) => type?.kind !== "matrix"));
}

/** `v * vec3(s)` is `v * s`. Returns whether an operand changed. */
function unspread({ operands, type }: Expression): boolean {
  if (type?.kind !== "vector" || operands[0].type !== operands[1].type) return false;
  const index = operands.findIndex((operand) => {
    const [scalar] = operand.operands;
    return (
      operand.operands.length === 1 &&
      isConstructor(operand) &&
      scalar.type?.kind === "scalar" &&
      scalarOf(scalar) === type.scalar
    );
  });
  if (index >= 0) [operands[index]] = operands[index].operands;
  return index >= 0;
}

function foldBinary(node: Expression): Expression {
  const { text, operands } = node;
  const [left, right] = operands;
  if (text === "&&" || text === "||") {
    const neutral = text === "&&";
    if (truthOf(left) !== null) return truthOf(left) === neutral ? right : left;
    return truthOf(right) === neutral ? left : node;
  }
  if (ARITHMETIC.includes(text) && unspread(node)) return foldBinary(node);
  const a = numberOf(left);
  const b = numberOf(right);
  const operation = OPERATIONS[text];
  if (a !== null && b !== null && operation && left.type === right.type) {
    const folded = literal(operation(a, b), node, scalarOf(node) === "float");
    if (folded && (folded.type !== left.type || spell(folded).length <= spell(node).length))
      return folded;
  }
  if (b === 1 && (text === "*" || text === "/") && left.type === node.type) return left;
  if (a === 1 && text === "*" && right.type === node.type) return right;
  // `a*(b/c)` is `b/c*a`.
  const level = precedenceOf(node);
  if (commutes(node) && precedenceOf(right) === level && precedenceOf(left) > level && isPure(node))
    operands.reverse();
  return node;
}

function isSwizzle({ kind, entity, operands, type }: Expression): boolean {
  return kind === "member" && !entity && type !== null && operands[0].type?.kind === "vector";
}

function foldSwizzle(node: Expression): Expression {
  if (!isSwizzle(node)) return node;
  const [object] = node.operands;
  const nested = isSwizzle(object);
  const letters = nested ? object.text : COMPONENTS;
  let text = "";
  for (const letter of node.text) text += letters[COMPONENTS.indexOf(letter) % 4];
  node.text = text;
  if (nested) node.operands = [object.operands[0]];
  const [whole] = node.operands;
  return whole.type === node.type && COMPONENTS.startsWith(node.text) ? whole : node;
}

/** A constructor's arguments are a run of components, however they are grouped. */
function foldVectorArguments(node: Expression): Expression[] {
  const list: Expression[] = [];
  const given = node.operands.reduce(
    (sum, { type }) => sum + (isNumeric(type) ? type.rows * type.columns : 9),
    0,
  );
  const isWhole = isNumeric(node.type) && given === node.type.rows;
  for (const operand of node.operands) {
    const spreads =
      isWhole &&
      isConstructor(operand) &&
      operand.type?.kind === "vector" &&
      scalarOf(operand) === scalarOf(node) &&
      operand.operands.length === operand.type.rows;
    if (spreads) list.push(...operand.operands);
    else list.push(operand);
  }
  const [first] = list;
  if (list.length < 2 || !isWhole || !isPure(node)) return list;
  if (first.type?.kind === "scalar" && list.every((item) => same(item, first))) return [first];
  const isPart = (item: Expression): boolean =>
    isSwizzle(item) && same(item.operands[0], first.operands[0]);
  if (!list.every(isPart) || scalarOf(first) !== scalarOf(node)) return list;
  return [
    foldSwizzle(
      expression("member", list.map(({ text }) => text).join(""), first.operands, node.type),
    ),
  ];
}

function foldConstructor(node: Expression): Expression {
  if (node.type?.kind === "vector") node.operands = foldVectorArguments(node);
  const [first] = node.operands;
  if (node.operands.length === 1 && first.type === node.type) return first;
  const value = node.type?.kind === "scalar" ? numberOf(first) : null;
  if (value === null || (node.text !== "float" && node.text !== "int")) return node;
  return literal(value, node, node.text === "float") ?? node;
}

/** `a = a + b` is `a += b`. */
function foldAssignment(node: Expression): Expression {
  const [target, value] = node.operands;
  if (node.text !== "=" || value.kind !== "binary" || value.type !== target.type) return node;
  if (!/^(?:[-+*/%&|^]|<<|>>)$/.test(value.text) || !rootOf(target)) return node;
  const [left, right] = value.operands;
  const other = same(left, target) ? right : commutes(value) && same(right, target) ? left : null;
  return other && isPure(value)
    ? expression("assign", `${value.text}=`, [target, other], node.type)
    : node;
}

export function negate(node: Expression): Expression {
  const truth = truthOf(node);
  if (truth !== null) return expression("literal", String(!truth), [], node.type);
  if (node.kind === "prefix" && node.text === "!") return node.operands[0];
  // `!(a < b)` is not `a >= b` where one is NaN.
  if (node.kind === "binary" && (node.text === "==" || node.text === "!="))
    return expression("binary", node.text === "==" ? "!=" : "==", node.operands, node.type);
  return expression("prefix", "!", [node], node.type);
}

function foldConditional(node: Expression): Expression {
  const [condition, whenTrue, whenFalse] = node.operands;
  if (truthOf(whenTrue) === true && truthOf(whenFalse) === false) return condition;
  if (condition.kind === "prefix" && condition.text === "!")
    node.operands = [negate(condition), whenFalse, whenTrue];
  return node;
}

/** `node` may be changed, and its operands have been folded. */
export function fold(node: Expression): Expression {
  switch (node.kind) {
    case "binary":
      return foldBinary(node);
    case "member":
      return foldSwizzle(node);
    case "assign":
      return foldAssignment(node);
    case "conditional":
      return foldConditional(node);
    case "call":
      return isConstructor(node) ? foldConstructor(node) : node;
    case "prefix": {
      const [operand] = node.operands;
      if (node.text === "-" && operand.kind === "prefix" && operand.text === "-")
        return operand.operands[0];
      return node.text === "!" ? negate(operand) : node;
    }
    default:
      return node;
  }
}

/** In `vec2(1., 0.)` the dots can go. That changes the arguments' types, so it is done last. */
export function dropDots(node: Expression): void {
  node.operands.forEach(dropDots);
  if (!isConstructor(node) || scalarOf(node) !== "float") return;
  node.operands = node.operands.map((operand) => {
    const value = numberOf(operand);
    const whole = value === null ? null : literal(value, operand, false);
    return whole && spell(whole).length < spell(operand).length ? whole : operand;
  });
}
