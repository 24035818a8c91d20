/** The constants that declarations need: sizes, attribute arguments, zeros. */
import { LIMITS, reportLimit, type Position } from "@x/diagnostics";
import {
  constantNode,
  ERROR,
  hasMembers,
  isNumeric,
  type Expression,
  type Scalar,
  type Type,
} from "@x/intermediate";
import { convertValue, evaluateDefault } from "@x/semantics";
import type * as syntax from "../syntax/index.js";
import type { Context } from "./context.js";
import { checkExpression, invalid } from "./expressions/index.js";
import { integerRequired, outOfRange } from "./messages.js";
import { measure } from "./types/measure.js";

export const MAX_INT = 2 ** 31 - 1;
export const SPIRV_1_6 = 0x10600;

/** The value of a checked expression, if it is a whole number. */
export function wholeValue(expression: Expression): number | null {
  const constant = evaluateDefault(expression);
  if (constant?.values.length !== 1 || !isNumeric(constant.type)) return null;
  const value = Number(constant.values[0]);
  return Number.isInteger(value) ? value : null;
}

/** Null once it has been reported. */
export function integerIn(
  context: Context,
  node: syntax.Expression,
  what: string,
  low = 0,
  high = MAX_INT,
): number | null {
  const expression = checkExpression(context, node);
  if (expression.type === ERROR) return null;
  const value = wholeValue(expression);
  if (value !== null && value >= low && value <= high) return value;
  if (value === null) context.log.report(integerRequired, node, what);
  else context.log.report(outOfRange, node, what, low, high);
  return null;
}

/** The text of a string literal, or a name, which some attributes take in its place. */
export function textOf(node: syntax.Expression | undefined): string | null {
  if (node?.kind === "identifier") return node.name;
  return node?.kind === "literal" && node.form === "string" ? node.text.slice(1, -1) : null;
}

function pushZeros(type: Type, values: Scalar[]): void {
  if (isNumeric(type)) {
    const zero = convertValue(0, type.scalar);
    for (let i = type.rows * type.columns; i > 0; i--) values.push(zero);
  } else if (type.kind === "string") {
    values.push("");
  } else if (type.kind === "array") {
    for (let i = 0; i < type.size; i++) pushZeros(type.element, values);
  } else if (hasMembers(type)) {
    for (const member of type.members) pushZeros(member.type, values);
  }
}

/** The type must hold only numbers. */
export function zeroOf(context: Context, type: Type, at: Position): Expression {
  if (measure(type).components > LIMITS.constantComponents.max) {
    reportLimit(context.log, "constantComponents", at);
    return invalid(at);
  }
  const values: Scalar[] = [];
  pushZeros(type, values);
  return constantNode(type, values, at);
}
