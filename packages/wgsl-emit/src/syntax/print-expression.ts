/** Prints an expression with the parentheses that WGSL's grammar needs. */
import type { BinarySymbol, Expr } from "./expression.js";

type Symbols = readonly BinarySymbol[];

const PRODUCTS: Symbols = ["*", "/", "%"];
const ARITHMETIC: Symbols = ["*", "/", "%", "+", "-"];
const COMPARISONS: Symbols = ["==", "!=", "<", ">", "<=", ">="];

/** `<` and `>` are left out, as `a < b && c > d` would be a template list. */
const IN_CONDITIONS: Symbols = ["*", "/", "%", "+", "-", "==", "!=", "<=", ">="];

/** What may stand bare as an operand. WGSL has no precedence between most operators. */
function isBare(inner: BinarySymbol, outer: BinarySymbol, isLeft: boolean): boolean {
  if (PRODUCTS.includes(outer)) return isLeft && PRODUCTS.includes(inner);
  if (ARITHMETIC.includes(outer)) return (isLeft ? ARITHMETIC : PRODUCTS).includes(inner);
  if (COMPARISONS.includes(outer)) return ARITHMETIC.includes(inner);
  if (outer !== "&&" && outer !== "||") return false;
  return IN_CONDITIONS.includes(inner) || (isLeft && inner === outer);
}

function printIn(expr: Expr, needsParentheses: boolean): string {
  return needsParentheses ? `(${printExpression(expr)})` : printExpression(expr);
}

function printPrimary(expr: Expr): string {
  return printIn(expr, expr.kind === "binary" || expr.kind === "unary");
}

export function printExpression(expr: Expr): string {
  switch (expr.kind) {
    case "word":
      return expr.text;
    case "call": {
      // In a list, `a < b, c > d` would be a template list too.
      const opens = (argument: Expr, i: number): boolean =>
        i < expr.args.length - 1 && argument.kind === "binary" && argument.symbol === "<";
      return `${expr.callee}(${expr.args.map((each, i) => printIn(each, opens(each, i))).join(", ")})`;
    }
    case "unary":
      return expr.symbol + printPrimary(expr.operand);
    case "binary": {
      const operand = (side: Expr, isLeft: boolean): string =>
        printIn(side, side.kind === "binary" && !isBare(side.symbol, expr.symbol, isLeft));
      return `${operand(expr.left, true)} ${expr.symbol} ${operand(expr.right, false)}`;
    }
    case "member":
      return `${printPrimary(expr.base)}.${expr.name}`;
    case "index":
      return `${printPrimary(expr.base)}[${printExpression(expr.index)}]`;
  }
}
