/** WGSL expressions. A type is its text. */

export type UnarySymbol = "-" | "!" | "~" | "*" | "&";

// prettier-ignore
export type BinarySymbol =
  | "+" | "-" | "*" | "/" | "%" | "<<" | ">>" | "&" | "|" | "^"
  | "==" | "!=" | "<" | ">" | "<=" | ">=" | "&&" | "||";

export type Expr = {
  /** Whether WGSL works it out when the module is made, and then refuses a result that is undefined. */
  readonly isConstant: boolean;
} & (
  | { readonly kind: "word"; readonly text: string }
  | { readonly kind: "call"; readonly callee: string; readonly args: readonly Expr[] }
  | { readonly kind: "unary"; readonly symbol: UnarySymbol; readonly operand: Expr }
  | {
      readonly kind: "binary";
      readonly symbol: BinarySymbol;
      readonly left: Expr;
      readonly right: Expr;
    }
  | { readonly kind: "member"; readonly base: Expr; readonly name: string }
  | { readonly kind: "index"; readonly base: Expr; readonly index: Expr }
);

export function identifier(text: string): Expr {
  return { kind: "word", isConstant: false, text };
}

/** A literal without a sign, or the name of a constant. A number takes the type that its place needs. */
export function literal(text: string | number): Expr {
  return { kind: "word", isConstant: true, text: String(text) };
}

/** Of a constructor, or of a function of WGSL. */
export function call(callee: string, ...args: readonly Expr[]): Expr {
  return construct(callee, args);
}

export function construct(callee: string, args: readonly Expr[]): Expr {
  return { kind: "call", isConstant: args.every(({ isConstant }) => isConstant), callee, args };
}

/** Of a function of the module. */
export function invoke(callee: string, args: readonly Expr[]): Expr {
  return { kind: "call", isConstant: false, callee, args };
}

export function unary(symbol: UnarySymbol, operand: Expr): Expr {
  return { kind: "unary", isConstant: operand.isConstant, symbol, operand };
}

export function addressOf(reference: Expr): Expr {
  return reference.kind === "unary" && reference.symbol === "*"
    ? reference.operand
    : unary("&", reference);
}

export function not(operand: Expr): Expr {
  return operand.kind === "unary" && operand.symbol === "!" ? operand.operand : unary("!", operand);
}

export function binary(left: Expr, symbol: BinarySymbol, right: Expr): Expr {
  return { kind: "binary", isConstant: left.isConstant && right.isConstant, symbol, left, right };
}

export function member(base: Expr, name: string): Expr {
  return { kind: "member", isConstant: base.isConstant, base, name };
}

export function swizzle(base: Expr, components: readonly number[]): Expr {
  return member(base, components.map((component) => "xyzw"[component]).join(""));
}

export function index(base: Expr, position: Expr | number): Expr {
  const value = typeof position === "number" ? literal(position) : position;
  return { kind: "index", isConstant: base.isConstant && value.isConstant, base, index: value };
}

/** Whether writing it twice costs nothing. */
export function isCheap(expr: Expr): boolean {
  if (expr.kind === "index") return expr.index.kind === "word" && isCheap(expr.base);
  if (expr.kind === "unary") return isCheap(expr.operand);
  return expr.kind === "member" ? isCheap(expr.base) : expr.kind === "word";
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}

/** The first `count` components of a value that has `size`. */
export function leading(value: Expr, size: number, count: number): Expr {
  return size === count ? value : swizzle(value, range(count));
}
