/** Unary and binary operators on numbers. All of them work on each component. */
import type { Position } from "@x/diagnostics";
import {
  BOOL,
  builtinNode,
  changed,
  containsType,
  isFloatKind,
  isOpaque,
  isUnsignedKind,
  sameType,
  scalarBits,
  scalarType,
  withScalar,
  type BinaryOperator,
  type Expression,
  type NumericType,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import { buildBinary, buildUnary, productOperator, scalarConstant } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { spellType } from "../types/spell.js";
import { convertKind, reshape } from "./conversions.js";
import { narrowestKind, withOwnDigits } from "./literals.js";
import { countOf, isOddMatrix, mapRows } from "./matrices.js";
import { badOperand, badOperands, shortCircuitNotScalar } from "./messages.js";
import { commonKind, commonShape, isNumber, isSingle, type Numeric } from "./promotion.js";
import { invalid, isInvalid, refuse, type Site } from "./site.js";

export type Operator = Exclude<syntax.BinaryOperator, ",">;
type Group = "arithmetic" | "bitwise" | "shift" | "equality" | "order" | "logical";

export const OPERATORS = {
  "+": ["add", "arithmetic"],
  "-": ["subtract", "arithmetic"],
  "*": ["multiply", "arithmetic"],
  "/": ["divide", "arithmetic"],
  "%": ["modulo", "arithmetic"],
  "<<": ["shiftLeft", "shift"],
  ">>": ["shiftRight", "shift"],
  "&": ["bitwiseAnd", "bitwise"],
  "|": ["bitwiseOr", "bitwise"],
  "^": ["bitwiseXor", "bitwise"],
  "==": ["equal", "equality"],
  "!=": ["notEqual", "equality"],
  "<": ["less", "order"],
  ">": ["greater", "order"],
  "<=": ["lessOrEqual", "order"],
  ">=": ["greaterOrEqual", "order"],
  "&&": ["logicalAnd", "logical"],
  "||": ["logicalOr", "logical"],
  "^^": ["logicalXor", "logical"],
} as const satisfies Record<Operator, readonly [BinaryOperator, Group]>;

const isLiteral = (operand: Expression): boolean => operand.kind === "constant" && operand.literal;
const arithmeticKind = (kind: ScalarKind): ScalarKind => (kind === "bool" ? "int" : kind);

/** What is computed from untyped literals is untyped too. Integers were computed in 64 bits. */
function untypedResult(result: Expression): Expression {
  if (result.kind !== "constant" || result.type === BOOL) return result;
  const [value] = result.values;
  const narrowed =
    typeof value === "bigint" ? scalarConstant(narrowestKind(value), value, result.at) : result;
  narrowed.literal = true;
  return narrowed;
}

function literalKind(kind: ScalarKind): ScalarKind {
  return isFloatKind(kind) || kind === "uint64" ? kind : "int64";
}

/** The kind that the left operand is converted to, and the right one but for a shift's. */
export function operandKind(operator: Operator, left: Numeric, right: Numeric): ScalarKind {
  const group = OPERATORS[operator][1];
  if (group === "logical") return "bool";
  const ownKind = group === "shift" && (!isLiteral(left) || scalarBits(right.type.scalar) < 64);
  const kind = ownKind ? left.type.scalar : commonKind([left, right]);
  if (isLiteral(left) && isLiteral(right)) return literalKind(kind);
  return group === "equality" ? kind : arithmeticKind(kind);
}

/** Direct3D uses only as many bits of a shift count as the value's width needs. */
function shiftCount(site: Site, count: Expression, kind: ScalarKind): Expression {
  const converted = convertKind(site, count, kind);
  return operate(site, "&", converted, scalarConstant(kind, scalarBits(kind) - 1, site.at));
}

/** Whether SPIR-V's own matrix instructions, or the emitter's, compute it. */
export function isMatrixOperation(
  site: Site,
  operator: Operator,
  left: NumericType,
  right: NumericType,
): boolean {
  if (isOddMatrix(left) || isOddMatrix(right)) return false;
  if (operator === "*") return left.kind === "scalar" || right.kind === "scalar";
  if (operator === "+" || operator === "-" || operator === "/") return true;
  return site.context.dialect.comparesAggregates && (operator === "==" || operator === "!=");
}

function operateOnRows(site: Site, operator: Operator, left: Numeric, right: Numeric): Expression {
  return mapRows(site, [left, right], (row, [a, b]) => operate(row, operator, a, b));
}

/** The operands have their kinds and shapes. Arithmetic may still have one scalar operand. */
function buildOperation(site: Site, operator: Operator, left: Numeric, right: Numeric): Expression {
  const { at } = site;
  const op = OPERATORS[operator][0];
  const group = OPERATORS[operator][1];
  const type = left.type.kind === "scalar" ? right.type : left.type;
  if (type.kind === "matrix" && !isMatrixOperation(site, operator, left.type, right.type)) {
    return operateOnRows(site, operator, left, right);
  }
  if (group === "equality" || group === "order") {
    const result = type.kind === "vector" && type.rows > 1 ? withScalar(type, "bool") : BOOL;
    const folds = left.kind === "constant" && right.kind === "constant";
    if (folds || result === BOOL || (op !== "equal" && op !== "notEqual")) {
      return buildBinary(result, op, left, right, at);
    }
    return builtinNode(result, op, [left, right], at);
  }
  if (op === "modulo") return remainder(site, left, right);
  const precise = op === "multiply" ? productOperator(left.type, right.type) : op;
  return buildBinary(group === "shift" ? left.type : type, precise, left, right, at);
}

/** `%` and `fmod`: the result has the sign of the left operand, as in C. */
export function remainder(site: Site, left: Numeric, right: Numeric): Expression {
  const type = left.type.kind === "scalar" ? right.type : left.type;
  if (isUnsignedKind(type.scalar)) return buildBinary(type, "modulo", left, right, site.at);
  const [a, b] = [reshape(site, left, type), reshape(site, right, type)];
  if (a.kind !== "constant" || b.kind !== "constant" || b.values.some((value) => !value)) {
    return builtinNode(type, "remainder", [a, b], site.at);
  }
  // Both are numbers or both are bigints, and `%` is the same remainder for either.
  const values = a.values.map((value, i) => (value as number) % (b.values[i] as number));
  return changed(a, { values, literal: false });
}

function shapeOperand(
  site: Site,
  operand: Expression,
  shape: NumericType,
  keepsScalar: boolean,
  other: Expression,
): Numeric {
  const { type } = operand as Numeric;
  const single = keepsScalar && countOf(type) === 1;
  if (single && type.kind === "vector" && countOf(shape) === 1) return operand as Numeric;
  return reshape(
    site,
    operand,
    single ? scalarType(type.scalar) : shape,
    other.qualifier,
  ) as Numeric;
}

/** glslang compares whole structures and arrays. */
function compareAggregates(site: Site, operator: Operator, left: Expression, right: Expression) {
  const [op, group] = OPERATORS[operator];
  const comparable =
    site.context.dialect.comparesAggregates &&
    group === "equality" &&
    sameType(left.type, right.type);
  const aggregate = left.type.kind === "struct" || left.type.kind === "array";
  if (!comparable || !aggregate || containsType(left.type, isOpaque)) return null;
  return buildBinary(BOOL, op, left, right, site.at);
}

function operateOnNumbers(
  site: Site,
  operator: Operator,
  left: Numeric,
  right: Numeric,
): Expression | null {
  const group = OPERATORS[operator][1];
  const kind = operandKind(operator, left, right);
  const shape = commonShape(left.type, right.type);
  const integral = group === "bitwise" || group === "shift";
  if (!shape || (integral && (isFloatKind(kind) || isFloatKind(right.type.scalar)))) return null;
  const a = convertKind(site, left, kind);
  let b = convertKind(site, right, group === "shift" ? arithmeticKind(right.type.scalar) : kind);
  if (group === "shift" && site.context.dialect.masksShiftCounts) b = shiftCount(site, b, kind);
  const arithmetic = group === "arithmetic";
  const result = buildOperation(
    site,
    operator,
    shapeOperand(site, a, shape, arithmetic, b),
    shapeOperand(site, b, shape, arithmetic || group === "shift", a),
  );
  return isLiteral(left) && isLiteral(right) ? untypedResult(result) : result;
}

function plainArithmetic(operator: syntax.BinaryOperator): BinaryOperator | null {
  if (operator === "*") return "multiply";
  if (operator === "+") return "add";
  return operator === "-" ? "subtract" : operator === "/" ? "divide" : null;
}

/** A scalar or a true vector of floats: what nearly all of a shader's arithmetic is on. */
function isFloats(type: Type): type is NumericType {
  const { kind } = type;
  return (kind === "scalar" || (kind === "vector" && type.rows > 1)) && type.scalar === "float";
}

/** The result of `operate` where neither operand needs a conversion. Null in all other cases. */
export function operateDirectly(
  context: Context,
  operator: syntax.BinaryOperator,
  left: Expression,
  right: Expression,
  at: Position,
): Expression | null {
  const op = plainArithmetic(operator);
  const first = left.type;
  const second = right.type;
  if (!op || !isFloats(first) || !isFloats(second)) return null;
  if (first !== second && first.rows > 1 && second.rows > 1) return null;
  if (left.kind === "constant" && right.kind === "constant") return null;
  return buildBinary(
    first.rows > 1 ? first : second,
    op === "multiply" ? productOperator(first, second) : op,
    withOwnDigits(context, left),
    withOwnDigits(context, right),
    at,
  );
}

/** `left operator right`, with HLSL's conversions. Both operands are always evaluated. */
export function operate(
  site: Site,
  operator: Operator,
  left: Expression,
  right: Expression,
): Expression {
  if (isInvalid(left) || isInvalid(right)) return invalid(site.at);
  const result =
    isNumber(left) && isNumber(right)
      ? operateOnNumbers(site, operator, left, right)
      : compareAggregates(site, operator, left, right);
  if (result) return result;
  const { context } = site;
  return refuse(
    site,
    badOperands,
    operator,
    spellType(context, left.type),
    spellType(context, right.type),
  );
}

/** The operator as the source wrote it, where `&&` and `||` may skip their right operand. */
export function checkOperator(
  site: Site,
  operator: Operator,
  left: Expression,
  right: Expression,
): Expression {
  const skips = site.context.dialect.shortCircuit && (operator === "&&" || operator === "||");
  if (skips && [left, right].some((operand) => isNumber(operand) && !isSingle(operand.type))) {
    return refuse(site, shortCircuitNotScalar, operator, operator === "&&" ? "and" : "or");
  }
  const result = operate(site, operator, left, right);
  if (skips && result.kind === "binary") result.shortCircuit = true;
  return result;
}

const UNARY_OPERATORS = { "-": "negate", "!": "logicalNot", "~": "bitwiseNot" } as const;

export function operateOnOne(
  site: Site,
  operator: "+" | "-" | "!" | "~",
  operand: Expression,
): Expression {
  if (isInvalid(operand)) return operand;
  if (!isNumber(operand) || (operator === "~" && isFloatKind(operand.type.scalar))) {
    return refuse(site, badOperand, operator, spellType(site.context, operand.type));
  }
  if (operator === "+") return operand;
  const { type } = operand;
  const kind =
    operator === "!"
      ? "bool"
      : isLiteral(operand)
        ? literalKind(type.scalar)
        : arithmeticKind(type.scalar);
  if (isOddMatrix(withScalar(type, kind))) {
    return mapRows(site, [operand], (row, [part]) => operateOnOne(row, operator, part));
  }
  const result = buildUnary(UNARY_OPERATORS[operator], convertKind(site, operand, kind), site.at);
  return isLiteral(operand) ? untypedResult(result) : result;
}
