/** Binary operators on values that are already evaluated. */
import {
  isFloatKind,
  isSignedKind,
  type BinaryOperator,
  type Expression,
  type Precision,
  type ScalarKind,
} from "@x/intermediate";
import { Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { decorateOperation, decorateResult, setPrecision } from "../decorations/results.js";
import {
  constantScalar,
  emit,
  emitComposite,
  emitExtract,
  emitSplat,
  type Id,
  isCooperativeMatrixType,
  isScalarType,
  isVectorType,
  type SpvType,
  typeOf,
  withComponent,
} from "../module/index.js";
import { emitEquality } from "./equality.js";

/** The opcodes for floats, signed integers, unsigned integers and booleans. */
type Opcodes = readonly [number, number, number, number];

const any = (opcode: number): Opcodes => [opcode, opcode, opcode, opcode];
const arithmetic = (float: number, signed: number, unsigned = signed): Opcodes => [
  float,
  signed,
  unsigned,
  signed,
];

const MULTIPLY = /* @__PURE__ */ arithmetic(Op.FMul, Op.IMul);

const OPCODES: Record<Exclude<BinaryOperator, "comma">, Opcodes> = {
  add: arithmetic(Op.FAdd, Op.IAdd),
  subtract: arithmetic(Op.FSub, Op.ISub),
  multiply: MULTIPLY,
  divide: arithmetic(Op.FDiv, Op.SDiv, Op.UDiv),
  modulo: arithmetic(Op.FMod, Op.SMod, Op.UMod),
  shiftLeft: any(Op.ShiftLeftLogical),
  shiftRight: arithmetic(Op.Nop, Op.ShiftRightArithmetic, Op.ShiftRightLogical),
  bitwiseAnd: any(Op.BitwiseAnd),
  bitwiseOr: any(Op.BitwiseOr),
  bitwiseXor: any(Op.BitwiseXor),
  vectorTimesScalar: MULTIPLY,
  matrixTimesScalar: any(Op.MatrixTimesScalar),
  vectorTimesMatrix: any(Op.VectorTimesMatrix),
  matrixTimesVector: any(Op.MatrixTimesVector),
  matrixTimesMatrix: any(Op.MatrixTimesMatrix),
  equal: [Op.FOrdEqual, Op.IEqual, Op.IEqual, Op.LogicalEqual],
  notEqual: [Op.FUnordNotEqual, Op.INotEqual, Op.INotEqual, Op.LogicalNotEqual],
  less: arithmetic(Op.FOrdLessThan, Op.SLessThan, Op.ULessThan),
  greater: arithmetic(Op.FOrdGreaterThan, Op.SGreaterThan, Op.UGreaterThan),
  lessOrEqual: arithmetic(Op.FOrdLessThanEqual, Op.SLessThanEqual, Op.ULessThanEqual),
  greaterOrEqual: arithmetic(Op.FOrdGreaterThanEqual, Op.SGreaterThanEqual, Op.UGreaterThanEqual),
  logicalAnd: any(Op.LogicalAnd),
  logicalOr: any(Op.LogicalOr),
  logicalXor: any(Op.LogicalNotEqual),
};

export function binaryOpcode(op: BinaryOperator, kind: ScalarKind): number {
  if (op === "comma") return Op.Nop;
  return OPCODES[op][isFloatKind(kind) ? 0 : isSignedKind(kind) ? 1 : kind === "bool" ? 3 : 2];
}

export function isComparison(op: BinaryOperator): boolean {
  const opcode = binaryOpcode(op, "int");
  return opcode >= Op.IEqual && opcode <= Op.SLessThanEqual;
}

function isMatrix(type: SpvType): boolean {
  return type.opcode === Op.TypeMatrix || isCooperativeMatrixType(type);
}

/** Repeats a scalar operand to the size of the other, where that is a vector. */
function widen(context: Context, value: Id, other: SpvType, precision: Precision): Id {
  const type = typeOf(context, value);
  if (!isScalarType(type) || !isVectorType(other)) return value;
  const vector = emitSplat(context, withComponent(context, other, type), value);
  return setPrecision(context, vector, precision);
}

/** SPIR-V adds and divides only vectors, so matrices go column by column. */
function emitByColumn(
  context: Context,
  node: Expression,
  opcode: number,
  type: SpvType,
  operands: readonly Id[],
  precision: Precision,
): Id {
  const column = type.element!;
  const widened = operands.map((operand) => widen(context, operand, column, precision));
  const columns: Id[] = [];
  for (let i = 0; i < type.count; i++) {
    const parts = widened.map((operand) =>
      isMatrix(typeOf(context, operand)) ? emitExtract(context, operand, i) : operand,
    );
    columns.push(decorateOperation(context, emit(context, opcode, column, parts), node, precision));
  }
  return decorateResult(context, emitComposite(context, type, columns), node, precision);
}

function emitMatrixOperation(
  context: Context,
  node: Expression,
  opcode: number,
  type: SpvType,
  operands: Id[],
  precision: Precision,
): Id {
  const [left, right] = operands.map((operand) => typeOf(context, operand));
  if (opcode === Op.FDiv && isScalarType(right)) {
    const one = constantScalar(context, right, 1);
    operands[1] = emit(context, Op.FDiv, right, [one, operands[1]]);
    opcode = Op.MatrixTimesScalar;
  } else if (opcode === Op.MatrixTimesScalar && isScalarType(left)) operands.reverse();
  const isWhole = opcode >= Op.MatrixTimesScalar || type.opcode !== Op.TypeMatrix;
  if (!isWhole) return emitByColumn(context, node, opcode, type, operands, precision);
  return decorateOperation(context, emit(context, opcode, type, operands), node, precision);
}

/** `kind` is that of the left operand's components. `node` gives the decorations. */
export function emitBinaryOperation(
  context: Context,
  node: Expression,
  op: BinaryOperator,
  type: SpvType,
  left: Id,
  right: Id,
  kind: ScalarKind | null,
  precision = node.precision,
): Id {
  const leftType = typeOf(context, left);
  const rightType = typeOf(context, right);
  if (!kind || ((op === "equal" || op === "notEqual") && isScalarType(type))) {
    return decorateResult(
      context,
      emitEquality(context, op === "equal", left, right, precision),
      node,
      "none",
    );
  }
  let opcode = binaryOpcode(op, kind);
  if (isMatrix(leftType) || isMatrix(rightType)) {
    return emitMatrixOperation(context, node, opcode, type, [left, right], precision);
  }
  let operands: Id[];
  if (op === "vectorTimesScalar" && opcode === Op.FMul && isVectorType(type)) {
    opcode = Op.VectorTimesScalar;
    operands = isVectorType(rightType) ? [right, left] : [left, right];
  } else if (op === "vectorTimesScalar" && rightType.opcode === Op.TypeVectorIdEXT) {
    operands = [right, widen(context, left, rightType, precision)];
  } else {
    operands = [
      widen(context, left, rightType, precision),
      widen(context, right, leftType, precision),
    ];
  }
  return decorateOperation(context, emit(context, opcode, type, operands), node, precision);
}
