/** Unary and binary operators. */
import {
  hasMembers,
  isNumeric,
  scalarKindOf,
  vectorType,
  type BinaryOperator,
  type Scalar,
  type Type,
  type Unary,
} from "@x/intermediate";
import { braced, call, infix, primary, range, reusable, temporary } from "../code.js";
import { helper, type Context } from "../context.js";
import { componentsOf, fieldNames, typeText, vectorText } from "../types.js";
import { emitValue } from "./expression.js";
import { placeOf } from "./place.js";

interface Operand {
  readonly type: Type;
  /** Present where it is a constant. */
  readonly values?: readonly Scalar[];
}

export interface Operation {
  readonly op: BinaryOperator;
  readonly type: Type;
  readonly left: Operand;
  readonly right: Operand;
}

const SYMBOLS: Record<BinaryOperator, string> = {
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
  comma: ",",
};

/** Widens a scalar to the size of `like`. */
export function splat(context: Context, code: string, type: Type, like: Type): string {
  const [size, scalar] = [componentsOf(like), scalarKindOf(type)];
  return componentsOf(type) === size || !scalar
    ? code
    : `${vectorText(context, scalar, size)}(${code})`;
}

/** WGSL has few operations on whole matrices, so the others work on each column. */
export function byColumn(
  context: Context,
  type: Type,
  operands: readonly (readonly [string, Type])[],
  apply: (columns: string[]) => string,
): string {
  const names = operands.map(([code]) => reusable(context, code));
  const columns = range(type.kind === "matrix" ? type.columns : 1).map((column) =>
    apply(names.map((name, i) => (operands[i][1].kind === "matrix" ? `${name}[${column}]` : name))),
  );
  return call(typeText(context, type), columns);
}

function equalityHelper(context: Context, type: Type): string {
  const text = typeText(context, type);
  return helper(context, `equal ${text}`, `equal_${text.replace(/\W+/g, "")}`, () => {
    const differs = (part: Type, path: string): string[] =>
      braced(`if !${primary(equalText(context, part, `a${path}`, `b${path}`))}`, ["return false;"]);
    const each = (count: number, part: Type): string[] =>
      braced(`for (var i = 0; i < ${count}; i++)`, differs(part, "[i]"));
    let body: string[] = [];
    if (type.kind === "array") body = each(type.size, type.element);
    else if (type.kind === "matrix") body = each(type.columns, vectorType(type.scalar, type.rows));
    else if (hasMembers(type))
      body = type.members.flatMap((member, i) => differs(member.type, `.${fieldNames(type)[i]}`));
    return braced(`(a: ${text}, b: ${text}) -> bool`, [...body, "return true;"]).join("\n");
  });
}

function equalText(context: Context, type: Type, left: string, right: string): string {
  if (!isNumeric(type) || type.kind === "matrix")
    return call(equalityHelper(context, type), [left, right]);
  return type.rows === 1 ? infix(left, "==", right) : `all(${infix(left, "==", right)})`;
}

/** WGSL refuses these when it can see them, where the source only leaves the result undefined. */
function failsToFold({ op, left, right }: Operation): boolean {
  if (op === "divide" || op === "modulo")
    return right.values?.some((value) => Number(value) === 0) ?? false;
  if (op === "shiftLeft" || op === "shiftRight")
    return right.values?.some((value) => Number(value) >>> 0 >= 32) ?? false;
  return left.values !== undefined && right.values !== undefined;
}

export function binaryText(
  context: Context,
  operation: Operation,
  left: string,
  given: string,
): string {
  const {
    op,
    type,
    left: { type: leftType },
    right: { type: rightType },
  } = operation;
  const symbol = SYMBOLS[op];
  let right = failsToFold(operation) ? temporary(context, given) : given;
  if (
    (op === "equal" || op === "notEqual") &&
    type.kind === "scalar" &&
    (!isNumeric(leftType) || leftType.rows > 1)
  ) {
    return `${op === "notEqual" ? "!" : ""}${equalText(context, leftType, left, right)}`;
  }
  const isWhole =
    op.includes("Times") || (leftType === rightType && (op === "add" || op === "subtract"));
  if (type.kind === "matrix" && !isWhole) {
    return byColumn(
      context,
      type,
      [
        [left, leftType],
        [right, rightType],
      ],
      ([a, b]) => infix(a, symbol, b),
    );
  }
  if (isWhole || "+-*/%".includes(symbol)) {
    return infix(
      left,
      symbol,
      scalarKindOf(leftType) === scalarKindOf(rightType)
        ? right
        : call(typeText(context, type), [right]),
    );
  }
  if (symbol === "<<" || symbol === ">>") {
    const isReady =
      scalarKindOf(rightType) === "uint" && componentsOf(rightType) === componentsOf(type);
    right = splat(
      context,
      isReady ? right : `${vectorText(context, "uint", componentsOf(rightType))}(${right})`,
      vectorType("uint", componentsOf(rightType)),
      type,
    );
    const shifted = infix(splat(context, left, leftType, type), symbol, right);
    // HLSL's byte addresses are shifted unsigned into a signed index.
    return scalarKindOf(leftType) === scalarKindOf(type)
      ? shifted
      : call(typeText(context, type), [shifted]);
  }
  return infix(
    splat(context, left, leftType, type),
    symbol,
    splat(context, right, rightType, type),
  );
}

export function emitUnary(context: Context, { op, type, operand }: Unary): string {
  if (op === "length") {
    if (operand.type.kind === "array" && operand.type.size > 0)
      return `${typeText(context, type)}(${operand.type.size})`;
    return `${typeText(context, type)}(arrayLength(&${placeOf(context, operand, "read").text}))`;
  }
  const code = emitValue(context, operand);
  if (op === "copy") return code;
  if (op !== "negate") return `${op === "logicalNot" ? "!" : "~"}${primary(code)}`;
  if (type.kind === "matrix") return infix(code, "*", "-1.0f");
  return scalarKindOf(type) === "uint" ? infix("0u", "-", code) : `-${primary(code)}`;
}
