/** The shapes that arithmetic takes and gives (GLSL 5.9, 5.10). Both operands have one kind. */
import { matrixType, vectorType, type BinaryOperator, type NumericType } from "@x/intermediate";

/** Equal shapes, or a scalar with any shape. Null when they do not fit. */
function componentWiseType(left: NumericType, right: NumericType): NumericType | null {
  if (left === right || right.kind === "scalar") return left;
  return left.kind === "scalar" ? right : null;
}

/** The operator that `*` stands for when a matrix means linear algebra. */
export function productOperator(left: NumericType, right: NumericType) {
  if (left.kind === "matrix") {
    if (right.kind === "matrix") return "matrixTimesMatrix";
    return right.kind === "vector" ? "matrixTimesVector" : "matrixTimesScalar";
  }
  if (right.kind === "matrix") {
    return left.kind === "vector" ? "vectorTimesMatrix" : "matrixTimesScalar";
  }
  return left.kind === right.kind ? "multiply" : "vectorTimesScalar";
}

/** The type that an arithmetic or bitwise operator gives, or null when the shapes do not fit. */
export function arithmeticType(
  op: BinaryOperator,
  left: NumericType,
  right: NumericType,
): NumericType | null {
  switch (op) {
    case "matrixTimesMatrix":
      return left.columns === right.rows ? matrixType(left.scalar, right.columns, left.rows) : null;
    case "matrixTimesVector":
      return left.columns === right.rows ? vectorType(left.scalar, left.rows) : null;
    case "vectorTimesMatrix":
      return left.rows === right.rows ? vectorType(left.scalar, right.columns) : null;
    default:
      return componentWiseType(left, right);
  }
}
