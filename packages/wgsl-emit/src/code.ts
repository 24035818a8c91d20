/** Pieces of WGSL text: blocks, temporaries and parentheses. */
import { lacking, type Context } from "./context.js";

/** WGSL allows 127 levels, of which the emitted code needs a few for itself. */
const MAX_DEPTH = 120;

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

export function braced(head: string, lines: readonly string[]): string[] {
  return [`${head} {`, ...indented(lines), "}"];
}

export function append(context: Context, lines: readonly string[]): void {
  for (const line of lines) context.block.push(line);
}

function checkDepth(context: Context): void {
  if (context.depth > MAX_DEPTH)
    lacking(context, "statements that nest, or else-if chains that run, this deep");
}

/** Runs `emit` in a block of its own, and returns that block's lines beside its result. */
export function nested<T>(context: Context, emit: () => T): [lines: string[], result: T] {
  const outer = context.block;
  const lines: string[] = (context.block = []);
  // WGSL counts a statement and its braces as a level each.
  context.depth += 2;
  checkDepth(context);
  const result = emit();
  context.depth -= 2;
  context.block = outer;
  return [lines, result];
}

export function isLiteral(code: string): boolean {
  return /^(-?\d[\w.+-]*|true|false)$/.test(code);
}

/** A value as it is now. WGSL also leaves a `let` alone until run time, so it cannot fail to fold. */
export function temporary(context: Context, code: string, keyword: "let" | "var" = "let"): string {
  const name = context.names.local("tmp");
  context.block.push(`${keyword} ${name} = ${code};`);
  return name;
}

/** Text that can be repeated without repeating work or effects. */
export function reusable(context: Context, code: string): string {
  return /^[\w.]+$/.test(code) ? code : temporary(context, code);
}

/** The operators outside all brackets. A binary one always has a space on each side. */
function outerOperators(code: string): string[] {
  const found: string[] = [];
  let depth = 0;
  for (const [token] of code.matchAll(/[()[\]]| [-+*/%&|^<>=!]+(?= )/g)) {
    if (token === "(" || token === "[") depth++;
    else if (token === ")" || token === "]") depth--;
    else if (depth === 0) found.push(token.slice(1));
  }
  return found;
}

/** Text that can take a `.member`, an index or a unary operator. */
export function primary(code: string): string {
  return /^[-!~*&]/.test(code) || outerOperators(code).length > 0 ? `(${code})` : code;
}

const PRODUCTS = ["*", "/", "%"];
const ARITHMETIC = [...PRODUCTS, "+", "-"];
const RELATIONAL = [...ARITHMETIC, "==", "!=", "<=", ">="];

/**
 * What may stand unbracketed in the left and right operand of an operator. WGSL has no precedence
 * between most, and would read `a < b && c > d` as a template list.
 */
function looseOperators(operator: string): [left: string[], right: string[]] {
  if (PRODUCTS.includes(operator)) return [PRODUCTS, []];
  if (ARITHMETIC.includes(operator)) return [ARITHMETIC, PRODUCTS];
  if (operator === "&&" || operator === "||") return [[...RELATIONAL, operator], RELATIONAL];
  return /^([<>]=?|[=!]=)$/.test(operator) ? [ARITHMETIC, ARITHMETIC] : [[], []];
}

export function infix(left: string, operator: string, right: string): string {
  const [onLeft, onRight] = looseOperators(operator);
  const operand = (code: string, loose: string[]): string =>
    outerOperators(code).every((inner) => loose.includes(inner)) ? code : `(${code})`;
  return `${operand(left, onLeft)} ${operator} ${operand(right, onRight)}`;
}

export function call(callee: string, args: readonly string[]): string {
  // In a list, `a < b, c > d` would be a template list too.
  const isOpen = (code: string, i: number): boolean =>
    i < args.length - 1 && outerOperators(code).some((inner) => inner === "<");
  return `${callee}(${args.map((code, i) => (isOpen(code, i) ? `(${code})` : code)).join(", ")})`;
}

export function swizzled(code: string, components: readonly number[]): string {
  return `${primary(code)}.${components.map((component) => "xyzw"[component]).join("")}`;
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}
