/** Unary and binary operators. */
import {
  hasMembers,
  indexedType,
  isNumeric,
  scalarKindOf,
  scalarOrVectorType,
  withComponents,
  type Binary,
  type BinaryOperator,
  type Expression,
  type Type,
  type Unary,
  type UnaryOperator,
} from "@x/intermediate";
import { atRunTime, helper, lacking, type Context } from "../context.js";
import {
  addressOf,
  binary,
  call,
  identifier,
  index,
  invoke,
  literal,
  member,
  not,
  unary,
  type BinarySymbol,
  type Expr,
} from "../syntax/expression.js";
import { printExpression } from "../syntax/print-expression.js";
import { asScalar, componentsOf, fieldNames, partCount, splat, typeText } from "../types.js";
import { emitValue } from "./expression.js";
import { placeOf } from "./place.js";

export type Operation = Pick<Binary, "op" | "type" | "left" | "right">;

/** The passes leave no comma. */
const SYMBOLS: Record<BinaryOperator, BinarySymbol | null> = {
  add: "+",
  subtract: "-",
  multiply: "*",
  divide: "/",
  modulo: "%",
  shiftLeft: "<<",
  shiftRight: ">>",
  bitwiseAnd: "&",
  bitwiseOr: "|",
  bitwiseXor: "^",
  vectorTimesScalar: "*",
  matrixTimesScalar: "*",
  vectorTimesMatrix: "*",
  matrixTimesVector: "*",
  matrixTimesMatrix: "*",
  equal: "==",
  notEqual: "!=",
  less: "<",
  greater: ">",
  lessOrEqual: "<=",
  greaterOrEqual: ">=",
  logicalAnd: "&",
  logicalOr: "|",
  logicalXor: "!=",
  comma: null,
};

const ARITHMETIC: readonly BinarySymbol[] = ["+", "-", "*", "/", "%"];
const ORDERINGS: readonly BinarySymbol[] = ["<", ">", "<=", ">="];

function equalityHelper(context: Context, type: Type): string {
  const [a, b, i] = ["a", "b", "i"].map(identifier);
  const test = (part: Type, select: (whole: Expr) => Expr): string =>
    `if ${printExpression(not(equality(context, part, select(a), select(b))))} { return false; }`;
  const tests = hasMembers(type)
    ? fieldNames(type).map((name, n) => test(type.members[n].type, (whole) => member(whole, name)))
    : [
        `for (var i = 0; i < ${partCount(type)}; i++) { ${test(indexedType(type) ?? type, (whole) => index(whole, i))} }`,
      ];
  const text = typeText(context, type);
  return helper(context, "equal", [text, text], "bool", [...tests, "return true;"].join("\n"));
}

function equality(context: Context, type: Type, left: Expr, right: Expr): Expr {
  if (!isNumeric(type) || type.kind === "matrix")
    return invoke(equalityHelper(context, type), [left, right]);
  return type.rows === 1 ? binary(left, "==", right) : call("all", binary(left, "==", right));
}

/** Whether WGSL would refuse the right operand, or the whole, if it could see their values. */
function isSuspect(symbol: BinarySymbol, left: Expr, right: Expression): boolean {
  const some = (test: (value: number) => boolean): boolean =>
    right.kind !== "constant" || right.values.some((value) => test(Number(value)));
  if (symbol === "/" || symbol === "%") return left.isConstant || some((value) => value === 0);
  if (symbol === "<<" || symbol === ">>")
    return left.isConstant || some((value) => value >>> 0 >= 32);
  return left.isConstant && ARITHMETIC.includes(symbol);
}

export function emitBinary(context: Context, operation: Operation, left: Expr, given: Expr): Expr {
  const { op, type } = operation;
  const [leftType, rightType] = [operation.left.type, operation.right.type];
  let symbol = SYMBOLS[op];
  if (!symbol) return given;
  const right = isSuspect(symbol, left, operation.right) ? atRunTime(context, given) : given;
  if (
    (op === "equal" || op === "notEqual") &&
    type.kind === "scalar" &&
    (leftType.kind === "matrix" || !isNumeric(leftType) || leftType.rows > 1)
  ) {
    const isEqual = equality(context, leftType, left, right);
    return op === "equal" ? isEqual : not(isEqual);
  }
  const scalar =
    scalarKindOf(leftType) ?? lacking(context, `${typeText(context, leftType)} arithmetic`);
  if (symbol === "<<" || symbol === ">>") {
    const amount = asScalar(context, right, rightType, "uint");
    const amounts = splat(
      context,
      amount,
      scalarOrVectorType("uint", componentsOf(rightType)),
      type,
    );
    const shifted = binary(splat(context, left, leftType, type), symbol, amounts);
    // HLSL's byte addresses are shifted unsigned into a signed index.
    return scalar === scalarKindOf(type) ? shifted : call(typeText(context, type), shifted);
  }
  if (scalar === "bool" && (ARITHMETIC.includes(symbol) || ORDERINGS.includes(symbol))) {
    const [a, b] = [[left, leftType] as const, [right, rightType] as const].map(([value, own]) =>
      asScalar(context, splat(context, value, own, type), type, "int"),
    );
    return call(typeText(context, type), binary(atRunTime(context, a), symbol, b));
  }
  if (ARITHMETIC.includes(symbol))
    return binary(
      left,
      symbol,
      rightType.kind === "matrix" ? right : asScalar(context, right, rightType, scalar),
    );
  if (scalar === "bool" && symbol === "^") symbol = "!=";
  if (componentsOf(type) === 1 && (op === "logicalAnd" || op === "logicalOr"))
    symbol = op === "logicalAnd" ? "&&" : "||";
  const alike = asScalar(
    context,
    splat(context, right, rightType, type),
    withComponents(type, scalarKindOf(rightType) ?? scalar),
    scalar,
  );
  return binary(splat(context, left, leftType, type), symbol, alike);
}

type UnaryEmitter = (context: Context, node: Unary) => Expr;

function emitLength(context: Context, { type, operand }: Unary): Expr {
  const text = typeText(context, type);
  const place = placeOf(context, operand, "read");
  const count = partCount(operand.type);
  if (count > 0 || place.kind !== "reference") return call(text, literal(count));
  return call(text, call("arrayLength", addressOf(place.expr)));
}

function emitNegation(context: Context, { type, operand }: Unary): Expr {
  const value = emitValue(context, operand);
  if (scalarKindOf(type) === "bool") return value;
  return scalarKindOf(type) === "uint" ? binary(literal("0u"), "-", value) : unary("-", value);
}

/** The passes leave no increments. */
const UNARY: Record<UnaryOperator, UnaryEmitter | null> = {
  negate: emitNegation,
  logicalNot: (context, { operand }) => not(emitValue(context, operand)),
  bitwiseNot: (context, { operand }) => unary("~", emitValue(context, operand)),
  length: emitLength,
  copy: (context, { operand }) => emitValue(context, operand),
  preIncrement: null,
  preDecrement: null,
  postIncrement: null,
  postDecrement: null,
};

export function emitUnary(context: Context, node: Unary): Expr {
  return (
    UNARY[node.op]?.(context, node) ?? lacking(context, "constants that take statements to compute")
  );
}
