/** Constant values. Every literal is concrete, so that WGSL infers the source's type. */
import { isNumeric, type Scalar, type ScalarKind, type Type, bitsOfNan } from "@x/intermediate";
import { helper, once, type Context } from "./context.js";
import { checkLimit } from "./limits.js";
import { call, construct, invoke, literal, range, unary, type Expr } from "./syntax/expression.js";
import { printExpression } from "./syntax/print-expression.js";
import { partTypes, typeText, vectorText } from "./types.js";

const MAX_HALF = 65504;

/** The shortest text that gives the same 32-bit float. */
function floatText(value: number): string {
  if (Number.isInteger(value) && value < 1e21) return value.toFixed(1);
  let digits = 1;
  while (Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  // Rounding the largest float up would put it out of range.
  const shortest = Number(value.toPrecision(digits));
  return String(shortest > 3.4e38 ? value : shortest);
}

/** WGSL refuses infinities and NaN in constant expressions, so they are made at run time. */
function specialFloat(context: Context, value: Scalar): Expr {
  const number = Number(value);
  const fromBits = helper(context, "floatFromBits", ["u32"], "f32", "return bitcast<f32>(a);");
  const bits = Number.isNaN(number)
    ? `0x${bitsOfNan(value, 32).toString(16)}u`
    : number > 0
      ? "0x7f800000u"
      : "0xff800000u";
  return invoke(fromBits, [literal(bits)]);
}

function signed(value: number, text: (magnitude: number) => string): Expr {
  const magnitude = literal(text(Math.abs(value)));
  return value < 0 || Object.is(value, -0) ? unary("-", magnitude) : magnitude;
}

export function scalarConstant(context: Context, scalar: ScalarKind, value: Scalar): Expr {
  const number = Number(value);
  const float = Math.fround(number);
  switch (vectorText(context, scalar)) {
    case "bool":
      return literal(String(Boolean(value)));
    case "u32":
      return literal(`${number >>> 0}u`);
    case "i32":
      return (number | 0) === -(2 ** 31)
        ? call("i32", signed(number | 0, String))
        : signed(number | 0, (n) => `${n}i`);
    case "f16":
      return Math.abs(float) <= MAX_HALF
        ? signed(float, (n) => `${floatText(n)}h`)
        : call("f16", specialFloat(context, float));
    default:
      return Number.isFinite(float)
        ? signed(float, (n) => `${floatText(n)}f`)
        : specialFloat(context, value);
  }
}

function take(context: Context, type: Type, values: Iterator<Scalar, undefined>): Expr {
  const text = typeText(context, type);
  if (!isNumeric(type) || type.kind === "matrix") {
    const parts = partTypes(type);
    checkLimit("constructorArguments", parts.length, context.at);
    return construct(
      text,
      parts.map((part) => take(context, part, values)),
    );
  }
  const scalars = range(type.rows).map(() => values.next().value ?? 0);
  const isSplat = scalars.every((scalar) => Object.is(scalar, scalars[0]));
  const components = scalars
    .slice(0, isSplat ? 1 : 4)
    .map((scalar) => scalarConstant(context, type.scalar, scalar));
  return type.rows === 1 ? components[0] : construct(text, components);
}

const isZero = (value: Scalar): boolean => Object.is(value, 0) || value === false;

export function constantOf(context: Context, type: Type, values: readonly Scalar[]): Expr {
  if (values.length > 1 && values.every(isZero)) return call(typeText(context, type));
  return take(context, type, values[Symbol.iterator]());
}

/** A table is declared once, however often it is indexed. */
export function sharedConstant(
  context: Context,
  type: Type,
  values: readonly Scalar[],
  wanted: string,
): Expr {
  const known = context.tables.get(values);
  if (known && !isNumeric(type)) return known;
  const value = constantOf(context, type, values);
  if (isNumeric(type) || !value.isConstant || values.every(isZero)) return value;
  const declaration = {
    kind: "global",
    keyword: "const",
    type: typeText(context, type),
    value,
    at: context.at,
  } as const;
  const table = literal(
    once(context, printExpression(value), wanted, (name) => ({ ...declaration, name })),
  );
  context.tables.set(values, table);
  return table;
}
