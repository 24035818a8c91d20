/** The functions of whole vectors and matrices. */
import {
  BOOL,
  builtinNode,
  constructNode,
  indexNode,
  isFloatKind,
  matrixType,
  scalarOrVectorType,
  scalarType,
  TEMPORARY,
  vectorType,
  withStorage,
  type Expression,
  type NumericType,
  type Type,
} from "@x/intermediate";
import { arithmeticType, buildBinary, productOperator } from "@x/semantics";
import { choose } from "../expressions/conditional.js";
import { convertKind, reshape } from "../expressions/conversions.js";
import { countOf, isOddMatrix, range, rowOf } from "../expressions/matrices.js";
import { truncated } from "../expressions/messages.js";
import { operate } from "../expressions/operators.js";
import { commonKind, isNumber } from "../expressions/promotion.js";
import { fromScalars, scalarsOf } from "../expressions/scalars.js";
import { repeatable, type Site, stable } from "../expressions/site.js";
import { apply, int, like, shapeOf } from "./build.js";
import {
  ALL_FLOATS,
  ANY_KIND,
  family,
  fixed,
  FLOATS,
  generic,
  inGlslang,
  type IntrinsicTable,
  type Lowering,
  NUMBERS,
} from "./rows.js";
import { PARAMETER } from "./signatures.js";

export function sum(site: Site, terms: readonly Expression[]): Expression {
  return terms.reduce((total, term) => operate(site, "+", total, term));
}

/** Of two scalars or vectors of one type. */
export function dot(site: Site, [a, b]: Expression[]): Expression {
  const { kind, scalar } = shapeOf(a);
  const type = scalarType(scalar);
  const folds = a.kind === "constant" && b.kind === "constant";
  if (kind === "vector" && isFloatKind(scalar)) return apply(site, "dot", type, a, b);
  if (folds && site.context.dialect.exactConstants)
    return sum(site, scalarsOf(site, operate(site, "*", a, b)));
  return builtinNode(type, "sumOfProducts", [a, b], site.at);
}

/** A product that SPIR-V has no instruction for. A vector is a row on the left, a column on the right. */
function productByScalars(site: Site, left: Expression, right: Expression): Expression {
  const [a, b] = [shapeOf(left), shapeOf(right)];
  const [height, inner] = [a.columns, a.rows];
  const width = b.kind === "matrix" ? b.rows : 1;
  const [first, second] = [scalarsOf(site, left), scalarsOf(site, right)];
  const scalars = range(height * width, (n) => {
    const [row, column] = [Math.floor(n / width), n % width];
    return sum(
      site,
      range(inner, (k) => operate(site, "*", first[row * inner + k], second[k * width + column])),
    );
  });
  const both = a.kind === "matrix" && b.kind === "matrix";
  return fromScalars(
    site,
    both ? matrixType(a.scalar, height, width) : scalarOrVectorType(a.scalar, scalars.length),
    scalars,
  );
}

/** Cuts the two operands down to the same inner size. */
function matchInnerSizes(site: Site, left: Expression, right: Expression): Expression[] {
  const [a, b] = [shapeOf(left), shapeOf(right)];
  const height = b.kind === "matrix" ? b.columns : b.rows;
  const inner = Math.min(a.rows, height);
  if (a.rows === height) return [left, right];
  const vectors = a.kind === "vector" && b.kind === "vector";
  if (!vectors) site.context.log.report(truncated, site.where, "mul");
  const cut = (value: Expression, shape: NumericType) =>
    reshape(
      site,
      value,
      shape,
      vectors ? PARAMETER : withStorage(TEMPORARY, value.qualifier.storage),
    );
  return [
    cut(
      left,
      a.kind === "matrix" ? matrixType(a.scalar, a.columns, inner) : vectorType(a.scalar, inner),
    ),
    cut(
      right,
      b.kind === "matrix" ? matrixType(b.scalar, inner, b.rows) : vectorType(b.scalar, inner),
    ),
  ];
}

/** HLSL's rows are the intermediate form's columns, so the operands change places. */
function multiply(site: Site, [first, second]: Expression[]): Expression | null {
  if (!isNumber(first) || !isNumber(second)) return null;
  const common = commonKind([first, second]);
  const converted = [first, second].map((operand) =>
    convertKind(site, operand, common === "bool" ? "int" : common),
  );
  if (first.type.kind === "scalar" || second.type.kind === "scalar")
    return operate(site, "*", converted[1], converted[0]);
  const [left, right] = matchInnerSizes(site, converted[0], converted[1]);
  const [a, b] = [shapeOf(left), shapeOf(right)];
  if (isOddMatrix(a) || isOddMatrix(b) || countOf(a) === 1)
    return productByScalars(site, left, right);
  if (a.kind === "vector" && b.kind === "vector") return dot(site, [left, right]);
  const op = productOperator(b, a);
  const type = arithmeticType(op, b, a);
  return type && buildBinary(type, op, right, left, site.at);
}

function transpose(site: Site, [matrix]: Expression[]): Expression | null {
  const { kind, scalar, rows, columns } = shapeOf(matrix);
  if (kind !== "matrix") return null;
  const type = matrixType(scalar, rows, columns);
  if (!isOddMatrix(type)) return apply(site, "transpose", type, matrix);
  const scalars = scalarsOf(site, matrix);
  return fromScalars(
    site,
    type,
    range(scalars.length, (n) => scalars[(n % columns) * rows + Math.floor(n / columns)]),
  );
}

function determinant(site: Site, [matrix]: Expression[], type: Type): Expression | null {
  const { kind, rows, columns } = shapeOf(matrix);
  if (kind !== "matrix" || rows !== columns) return null;
  return rows === 1 ? rowOf(matrix, 0, site.at) : apply(site, "determinant", type, matrix);
}

/** `any` or `all` of booleans in any shape. */
export function reduceBooleans(site: Site, op: "any" | "all", value: Expression): Expression {
  const { kind, columns } = shapeOf(value);
  if (kind === "scalar") return value;
  if (kind === "vector") return apply(site, op, BOOL, value);
  const matrix = stable(site, value);
  const rows = range(columns, (row) => reduceBooleans(site, op, rowOf(matrix, row, site.at)));
  return rows.reduce((all, row) => operate(site, op === "any" ? "||" : "&&", all, row));
}

function reduction(op: "any" | "all"): Lowering {
  return (site, [value]) => reduceBooleans(site, op, value);
}

function distanceVector(site: Site, args: Expression[], type: Type): Expression {
  const [a, b] = args.map((argument) => repeatable(site, argument));
  const part = (vector: Expression, i: number) =>
    indexNode(scalarType(shapeOf(a).scalar), vector, int(site, i), site.at);
  const parts = [
    like(site, a, 1),
    operate(site, "*", part(a, 1), part(b, 1)),
    part(a, 2),
    part(b, 3),
  ];
  return constructNode(type, parts, site.at);
}

function lighting(site: Site, args: Expression[], type: Type): Expression {
  const [diffuse, specular, exponent] = args.map((argument) => repeatable(site, argument));
  const [zero, one] = [like(site, diffuse, 0), like(site, diffuse, 1)];
  const pair = (op: "min" | "max" | "pow", a: Expression, b: Expression) =>
    builtinNode(a.type, op, [a, b], site.at);
  const highlight = pair("pow", specular, exponent);
  const unlit = operate(site, "<", pair("min", diffuse, specular), zero);
  return constructNode(
    type,
    [one, pair("max", diffuse, zero), choose(site, unlit, zero, highlight), one],
    site.at,
  );
}

export function linearAlgebraIntrinsics(): IntrinsicTable {
  return {
    ...family("bool(M)", ["bool"], { any: reduction("any"), all: reduction("all") }),
    cross: generic("S3(S3, S3)", FLOATS, "cross"),
    determinant: generic("S(M)", ALL_FLOATS, determinant),
    distance: generic("S(V, V)", FLOATS, "distance"),
    dot: [
      inGlslang(generic("S(V, V)", ["int", "int64", "uint64", "float", "double"], dot)),
      generic("S(V, V)", NUMBERS, dot),
    ],
    dst: generic("S4(S4, S4)", NUMBERS, distanceVector),
    faceforward: generic("V(V, V, V)", FLOATS, "faceforward"),
    length: generic("S(V)", FLOATS, "length"),
    lit: generic("S4(S, S, S)", FLOATS, lighting),
    mul: fixed("any(any, any)", multiply),
    normalize: generic("V(V)", FLOATS, "normalize"),
    reflect: generic("V(V, V)", FLOATS, "reflect"),
    refract: generic("V(V, V, S)", FLOATS, "refract"),
    transpose: generic("any(M)", ANY_KIND, transpose),
  };
}
