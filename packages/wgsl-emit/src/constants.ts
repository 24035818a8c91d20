/** Constant values. Every literal is concrete, so that WGSL infers the source's type. */
import {
  hasMembers,
  isNumeric,
  vectorType,
  type Scalar,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import { call, range } from "./code.js";
import { helper, once, type Context } from "./context.js";
import { scalarText, typeText } from "./types.js";

/** The shortest text that gives the same 32-bit float. */
function floatText(value: number): string {
  let digits = 1;
  while (Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  // Rounding the largest float up would put it out of range.
  const shortest = Number(value.toPrecision(digits));
  const text = Object.is(value, -0) ? "-0" : String(Math.abs(shortest) > 3.4e38 ? value : shortest);
  return /[.e]/.test(text) ? `${text}f` : `${text}.0f`;
}

/** WGSL refuses infinities and NaN in constant expressions, so they are made at run time. */
function specialFloat(context: Context, value: number): string {
  const fromBits = helper(
    context,
    "float from bits",
    "floatFromBits",
    () => "(bits: u32) -> f32 {\n  return bitcast<f32>(bits);\n}",
  );
  const bits = Number.isNaN(value) ? "0x7fc00000u" : value > 0 ? "0x7f800000u" : "0xff800000u";
  return `${fromBits}(${bits})`;
}

export function scalarLiteral(context: Context, scalar: ScalarKind, value: Scalar): string {
  const number = Number(value);
  switch (scalarText(context, scalar)) {
    case "bool":
      return String(Boolean(value));
    case "u32":
      return `${number >>> 0}u`;
    case "i32":
      return (number | 0) === -(2 ** 31) ? "i32(-2147483648)" : `${number | 0}i`;
    default:
      return Number.isFinite(Math.fround(number))
        ? floatText(Math.fround(number))
        : specialFloat(context, number);
  }
}

function partsOf(type: Type): Type[] {
  if (type.kind === "array") return range(type.size).map(() => type.element);
  if (hasMembers(type)) return type.members.map((member) => member.type);
  return type.kind === "matrix"
    ? range(type.columns).map(() => vectorType(type.scalar, type.rows))
    : [];
}

function take(context: Context, type: Type, values: Iterator<Scalar, undefined>): string {
  const text = typeText(context, type);
  if (!isNumeric(type) || type.kind === "matrix")
    return call(
      text,
      partsOf(type).map((part) => take(context, part, values)),
    );
  const components = range(type.rows).map(() =>
    scalarLiteral(context, type.scalar, values.next().value ?? 0),
  );
  if (type.rows === 1) return components[0];
  return call(
    text,
    components.every((component) => component === components[0]) ? [components[0]] : components,
  );
}

export function constantText(context: Context, type: Type, values: readonly Scalar[]): string {
  return take(context, type, values[Symbol.iterator]());
}

/** A table is declared once, however often it is indexed. */
export function sharedConstant(
  context: Context,
  type: Type,
  values: readonly Scalar[],
  wanted: string,
): string {
  const text = constantText(context, type, values);
  const isFinite = values.every(
    (value) => typeof value !== "number" || Number.isFinite(Math.fround(value)),
  );
  if (isNumeric(type) || !isFinite) return text;
  return once(context, `const ${text}`, wanted, (name) =>
    context.globals.push(`const ${name} = ${text};`),
  );
}
