/**
 * Turns what works on each element of a matrix into the same on each column. What is left of
 * matrices is indexing, building them from columns, and the algebra of those with floats. So a
 * target can hold any other matrix, of integers or of one row, as an array of its columns.
 */
import {
  constantNode,
  constructNode,
  convertNode,
  isExpression,
  isNumeric,
  isSpirvMatrix,
  scalarType,
  vectorType,
  type Assignment,
  type Binary,
  type BuiltinCall,
  type Construction,
  type Expression,
  type NumericType,
  type Statement,
  type Unit,
} from "@x/intermediate";
import { after, arithmetic, element, pinned, range, repeatable } from "../tree/build.js";
import { targetsOf } from "../tree/effects.js";
import { childrenOf, rewriteUnit, withChildren } from "../tree/rewrite.js";
import { Unsupported } from "../unsupported.js";

const PRODUCTS: readonly string[] = ["vectorTimesMatrix", "matrixTimesVector", "matrixTimesMatrix"];

const isMatrix = ({ type }: Expression): boolean => type.kind === "matrix";
const columnType = ({ scalar, rows }: NumericType): NumericType => vectorType(scalar, rows);

/** Evaluates each operand once, in order. */
function operandsOf(steps: Statement[], node: Expression): Expression[] {
  const targets = targetsOf(node);
  return childrenOf(node)
    .filter(isExpression)
    .map((operand) => (targets.includes(operand) ? pinned : repeatable)(steps, operand));
}

function fromCells(
  type: NumericType,
  cell: (column: number, row: number) => Expression,
  at: number,
): Expression {
  const column = (i: number): Expression =>
    constructNode(
      columnType(type),
      range(type.rows).map((row) => cell(i, row)),
      at,
    );
  return type.kind === "matrix"
    ? constructNode(type, range(type.columns).map(column), at)
    : column(0);
}

function cellsOf(value: Expression): Expression[] {
  const { type } = value;
  if (!isNumeric(type) || type.kind === "scalar") return [value];
  return range(type.kind === "matrix" ? type.columns : type.rows).flatMap((i) =>
    cellsOf(element(value, i)),
  );
}

function byColumn(node: Expression, type: NumericType): Expression {
  const steps: Statement[] = [];
  const operands = operandsOf(steps, node);
  const columns = range(type.columns).map((i): Expression => {
    const parts = operands.map((operand) => (isMatrix(operand) ? element(operand, i) : operand));
    const column = { ...withChildren(node, parts), type: columnType(type) };
    if (column.kind === "builtin" && column.op === "matrixCompMult")
      return arithmetic(parts[0], "multiply", parts[1]);
    const isScaling =
      (column.kind === "binary" || column.kind === "assign") && column.op === "matrixTimesScalar";
    return isScaling ? { ...column, op: "vectorTimesScalar" } : column;
  });
  return after(steps, constructNode(type, columns, node.at));
}

function lowerConstruction(node: Construction, type: NumericType): Expression {
  const steps: Statement[] = [];
  const operands = operandsOf(steps, node);
  const scalar = scalarType(type.scalar);
  const [{ type: from }] = operands;
  const isAlone = operands.length === 1 && isNumeric(from);
  const cells = operands
    .flatMap(cellsOf)
    .map((cell) => (cell.type === scalar ? cell : convertNode(scalar, cell, node.at)));
  const constant = (value: number): Expression =>
    constantNode(scalar, [type.scalar === "bool" ? value === 1 : value], node.at);
  const cell = (column: number, row: number): Expression => {
    if (type.kind !== "matrix" || !isAlone || from.kind === "vector")
      return cells[column * type.rows + row] ?? cells[0];
    // A scalar fills the diagonal. What a smaller matrix lacks is as in the identity.
    if (from.kind === "scalar") return row === column ? cells[0] : constant(0);
    return column < from.columns && row < from.rows
      ? cells[column * from.rows + row]
      : constant(Number(row === column));
  };
  return after(steps, type.kind === "scalar" ? cell(0, 0) : fromCells(type, cell, node.at));
}

/** A front end spells out the algebra of the matrices that no target has. */
function refuse({ at }: Expression): never {
  throw new Unsupported("such operation on this kind of matrix", at);
}

function lowerBuiltin(node: BuiltinCall, type: NumericType): Expression | undefined {
  const { op, args, at } = node;
  if (op === "determinant" || op === "inverse" || op === "transpose")
    return isSpirvMatrix(args[0].type) ? undefined : refuse(node);
  if (op !== "outerProduct") return type.kind === "matrix" ? byColumn(node, type) : refuse(node);
  const steps: Statement[] = [];
  const [a, b] = operandsOf(steps, node);
  return after(
    steps,
    fromCells(
      type,
      (column, row) => arithmetic(element(a, row), "multiply", element(b, column)),
      at,
    ),
  );
}

/** Whether it is a sum, a difference or a product that WGSL has for matrices of floats. */
function isAlgebra({ op, left, right }: Binary | Assignment): boolean {
  if (![left, right].filter(isMatrix).every(({ type }) => isSpirvMatrix(type))) return false;
  if (op === "add" || op === "subtract") return left.type === right.type;
  return op === "matrixTimesScalar" || PRODUCTS.includes(op);
}

function lowerOperator(node: Binary | Assignment, type: NumericType): Expression | undefined {
  const { op } = node;
  if (op === "assign" || op === "comma" || isAlgebra(node)) return undefined;
  if (PRODUCTS.includes(op)) return refuse(node);
  return type.kind === "matrix" ? byColumn(node, type) : undefined;
}

function lowerNode(node: Statement): Expression | undefined {
  if (!isExpression(node) || !isNumeric(node.type)) return undefined;
  const { type } = node;
  switch (node.kind) {
    case "construct": {
      if (!isMatrix(node) && !node.args.some(isMatrix)) return undefined;
      const isColumns =
        isMatrix(node) &&
        node.args.length === type.columns &&
        node.args.every((part) => part.type === columnType(type));
      if (node.args.length === 1 && node.args[0].type === type) return node.args[0];
      return isColumns ? undefined : lowerConstruction(node, type);
    }
    case "builtin":
      return isMatrix(node) || node.args.some(isMatrix) ? lowerBuiltin(node, type) : undefined;
    case "binary":
    case "assign":
      return isMatrix(node.left) || isMatrix(node.right) ? lowerOperator(node, type) : undefined;
    case "unary":
    case "convert":
      return isMatrix(node) ? byColumn(node, type) : undefined;
    case "conditional":
      return isMatrix(node.condition) ? byColumn(node, type) : undefined;
    default:
      return undefined;
  }
}

export function lowerMatrices(unit: Unit): Unit {
  return rewriteUnit(unit, lowerNode);
}
