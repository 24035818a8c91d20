/** The types that binary operators take and give (GLSL 5.9), once their operands are converted. */
import {
  BOOL,
  isFloatKind,
  isIntegerKind,
  isNumeric,
  sameType,
  type BinaryOperator,
  type NumericType,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import { arithmeticType, productOperator } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { hasNoArithmetic } from "./conversions.js";
import {
  isCooperative,
  isCooperativeMatrix,
  isLongVector,
  sameVectorShape,
} from "./cooperative-types.js";

type Family = "arithmetic" | "integer" | "shift" | "relational" | "equality" | "logical";

export interface OperatorRow {
  readonly op: BinaryOperator;
  readonly family: Family;
}

export const OPERATORS = {
  "+": { op: "add", family: "arithmetic" },
  "-": { op: "subtract", family: "arithmetic" },
  "*": { op: "multiply", family: "arithmetic" },
  "/": { op: "divide", family: "arithmetic" },
  "%": { op: "modulo", family: "integer" },
  "&": { op: "bitwiseAnd", family: "integer" },
  "|": { op: "bitwiseOr", family: "integer" },
  "^": { op: "bitwiseXor", family: "integer" },
  "<<": { op: "shiftLeft", family: "shift" },
  ">>": { op: "shiftRight", family: "shift" },
  "<": { op: "less", family: "relational" },
  ">": { op: "greater", family: "relational" },
  "<=": { op: "lessOrEqual", family: "relational" },
  ">=": { op: "greaterOrEqual", family: "relational" },
  "==": { op: "equal", family: "equality" },
  "!=": { op: "notEqual", family: "equality" },
  "&&": { op: "logicalAnd", family: "logical" },
  "||": { op: "logicalOr", family: "logical" },
  "^^": { op: "logicalXor", family: "logical" },
} as const satisfies Record<syntax.BinaryOperator, OperatorRow>;

/** The kind of a value that operators apply to component by component. */
export function operandKind(type: Type): ScalarKind | null {
  if (isNumeric(type)) return type.scalar;
  return type.kind === "parameterized" && isCooperative(type) ? type.scalar : null;
}

function takesKind(family: Family, kind: ScalarKind): boolean {
  if (family === "integer" || family === "shift") return isIntegerKind(kind);
  if (family === "logical") return kind === "bool";
  return (kind !== "bool" || family === "equality") && !hasNoArithmetic(kind);
}

/** `*` stands for several operators. */
export function chooseOperator({ op }: OperatorRow, left: Type, right: Type): BinaryOperator {
  if (op !== "multiply") return op;
  if (isNumeric(left) && isNumeric(right)) return productOperator(left, right);
  if (left.kind !== "scalar" && right.kind !== "scalar") return op;
  if (isLongVector(left) || isLongVector(right)) return op;
  const matrix = isCooperativeMatrix(left) || isCooperativeMatrix(right);
  return matrix ? "matrixTimesScalar" : "vectorTimesScalar";
}

function numericResult(family: Family, op: BinaryOperator, left: NumericType, right: NumericType) {
  switch (family) {
    case "shift":
      return right.kind === "scalar" || right.rows === left.rows ? left : null;
    case "equality":
      return left === right ? BOOL : null;
    case "relational":
    case "logical":
      return left === right && left.kind === "scalar" ? BOOL : null;
    default:
      return arithmeticType(op, left, right);
  }
}

function cooperativeResult(family: Family, op: BinaryOperator, left: Type, right: Type) {
  const [wide, other] = left.kind === "parameterized" ? [left, right] : [right, left];
  const matched = sameVectorShape(left, right);
  if (family === "relational" || family === "logical") return null;
  if (family === "equality") return matched && isLongVector(wide) ? BOOL : null;
  if (isCooperativeMatrix(wide) && family !== "arithmetic") return null;
  if (op === "multiply" && wide.kind === "parameterized" && wide.family === "coopmatNV")
    return null;
  if (matched) return left;
  if (other.kind !== "scalar" || (family === "shift" && other === left)) return null;
  const scales = op === "matrixTimesScalar" || op === "vectorTimesScalar";
  return scales || isLongVector(wide) ? wide : null;
}

/** Null when the operator does not take these types. */
export function resultType(row: OperatorRow, op: BinaryOperator, left: Type, right: Type) {
  const { family } = row;
  const leftKind = operandKind(left);
  const rightKind = operandKind(right);
  if (!leftKind || !rightKind) {
    return family === "equality" && left.kind !== "void" && sameType(left, right) ? BOOL : null;
  }
  if (!takesKind(family, leftKind)) return null;
  if (
    family === "shift" ? isFloatKind(rightKind) || rightKind === "bool" : leftKind !== rightKind
  ) {
    return null;
  }
  return isNumeric(left) && isNumeric(right)
    ? numericResult(family, op, left, right)
    : cooperativeResult(family, op, left, right);
}

export function isIntegerScalar(type: Type): boolean {
  return type.kind === "scalar" && isIntegerKind(type.scalar);
}
