/** The types and values of literals. */
import {
  changed,
  constantNode,
  FLOAT,
  INT,
  scalarKindOf,
  simpleType,
  type Constant,
  type Expression,
  type Scalar,
  type ScalarKind,
} from "@x/intermediate";
import { floatValue, integerMagnitude, numberSuffix, stringValue } from "@x/preprocessor/internal";
import { roundToHalf, scalarConstant } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { narrowFlavor, withFlavor } from "../types/flavors.js";
import { badLiteral, literalTooLarge } from "./messages.js";
import { refuse } from "./site.js";

/** Nearly every integer literal, which needs no `bigint`. */
const SMALL_DECIMAL = /^(0|[1-9]\d{0,8})$/;

/** Whether it is made of DXC's literals without a suffix, which take their type from their use. */
export function isUntyped(expression: Expression): boolean {
  if (expression.kind === "constant") return expression.literal;
  if (expression.kind !== "conditional") return false;
  return isUntyped(expression.whenTrue) && isUntyped(expression.whenFalse);
}

const rounded = (values: readonly Scalar[], round: (value: number) => number): Scalar[] =>
  values.map((value) => round(Number(value)));

/** Floats are held as doubles, but DXC computes with only the digits that a constant's type has. */
export function withOwnDigits(context: Context, value: Expression): Expression {
  if (!context.dialect.exactConstants || value.kind !== "constant" || value.literal) return value;
  const kind = scalarKindOf(value.type);
  if (kind !== "float" && kind !== "float16") return value;
  const round = kind === "float" ? Math.fround : roundToHalf;
  const { values } = value;
  for (let i = 0; i < values.length; i++)
    if (round(Number(values[i])) !== values[i])
      return changed(value, { values: rounded(values, round) });
  return value;
}

/** The first of `int`, `uint`, `int64_t` and `uint64_t` that holds the value. */
export function narrowestKind(value: bigint): ScalarKind {
  if (BigInt.asIntN(32, value) === value) return "int";
  if (BigInt.asUintN(32, value) === value) return "uint";
  return BigInt.asIntN(64, value) === value ? "int64" : "uint64";
}

function integerKind(
  context: Context,
  text: string,
  suffix: string,
  magnitude: bigint,
): ScalarKind {
  const unsigned = suffix.includes("u");
  const { longLiterals, literalTypes } = context.dialect;
  if (suffix.includes(longLiterals ? "l" : "ll")) return unsigned ? "uint64" : "int64";
  // glslang wraps into an `int`, which is harmless for a bit pattern and for -2147483648.
  const wraps = !longLiterals && magnitude <= (text[0] === "0" ? 0xffffffffn : 0x80000000n);
  if (wraps && !unsigned) return "int";
  if (unsigned) return magnitude >> 32n ? "uint64" : "uint";
  const kind = narrowestKind(magnitude);
  // As in C, a typed decimal literal is signed.
  return kind === "uint" && text[0] !== "0" && longLiterals && !literalTypes ? "int64" : kind;
}

function integerLiteral(context: Context, node: syntax.Literal): Expression {
  if (SMALL_DECIMAL.test(node.text))
    return withSuffix(context, constantNode(INT, [Number(node.text)], node.at), "");
  const suffix = numberSuffix(node.text);
  if (!/^(u?l{0,2}|l{1,2}u)$/.test(suffix)) {
    return refuse({ context, where: node }, badLiteral, node.text);
  }
  const magnitude = integerMagnitude(node.text);
  const kind = integerKind(context, node.text, suffix, magnitude);
  if (magnitude >> 64n) context.log.report(literalTooLarge, node, node.text);
  return withSuffix(context, scalarConstant(kind, magnitude, node.at), suffix);
}

function floatLiteral(context: Context, node: syntax.Literal): Expression {
  const { text, at } = node;
  const suffix = numberSuffix(text);
  const value = floatValue(text);
  if (suffix === "" || suffix === "f")
    return withSuffix(context, constantNode(FLOAT, [value], at), suffix);
  const isHalf = suffix[0] === "h";
  const kind = suffix.includes("l") ? "double" : isHalf ? context.dialect.half : "float";
  const constant = withSuffix(context, scalarConstant(kind, value, at), suffix);
  return isHalf ? withFlavor(context, constant, narrowFlavor(context, "half")) : constant;
}

function withSuffix(context: Context, constant: Constant, suffix: string): Constant {
  constant.literal = suffix === "" && context.dialect.literalTypes;
  return constant;
}

export function checkLiteral(context: Context, node: syntax.Literal): Expression {
  switch (node.form) {
    case "integer":
      return integerLiteral(context, node);
    case "float":
      return floatLiteral(context, node);
    case "boolean":
      return scalarConstant("bool", node.text === "true", node.at);
    case "character":
      return scalarConstant("int", stringValue(node.text).charCodeAt(0) || 0, node.at);
    case "string":
      return constantNode(simpleType("string"), [stringValue(node.text)], node.at);
  }
}
