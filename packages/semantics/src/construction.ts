/** Builds constructors whose arguments a checker has counted. */
import type { Position } from "@x/diagnostics";
import {
  constantNode,
  constructNode,
  withScalar,
  SPEC_CONSTANT,
  isNumeric,
  isFloatKind,
  isIntegerKind,
  isConstantExpression,
  isSpecConstant,
  type Constant,
  type Expression,
  type Scalar,
  type Precision,
  type NumericType,
  type Type,
} from "@x/intermediate";
import { allFolded } from "./constants.js";
import { convertScalars } from "./conversion.js";
import { convertValue } from "./fold/scalars.js";
import { hasPrecision, higherPrecision, propagatePrecision } from "./precision.js";
import { isFloating } from "./qualifiers.js";

/** A matrix from one scalar or from another matrix: what is not given comes from the identity. */
function matrixValues(type: NumericType, source: NumericType, given: readonly Scalar[]): Scalar[] {
  const zero = convertValue(0, type.scalar);
  const diagonal = source.kind === "matrix" ? convertValue(1, type.scalar) : given[0];
  const values: Scalar[] = [];
  for (let column = 0; column < type.columns; column++) {
    for (let row = 0; row < type.rows; row++) {
      if (column < source.columns && row < source.rows) {
        values.push(given[column * source.rows + row]);
      } else values.push(row === column ? diagonal : zero);
    }
  }
  return values;
}

function constructedValues(type: Type, args: readonly Constant[]): Scalar[] {
  const values: Scalar[] = [];
  for (let i = 0; i < args.length; i++) {
    const given = args[i].values;
    for (let j = 0; j < given.length; j++) values.push(given[j]);
  }
  if (!isNumeric(type)) return values;
  const source = args[0].type;
  if (type.kind === "matrix" && args.length === 1 && isNumeric(source)) {
    if (source.kind === "matrix" || values.length === 1) return matrixValues(type, source, values);
  }
  const count = type.rows * type.columns;
  while (values.length < count) values.push(values[0]);
  return values.length > count ? values.slice(0, count) : values;
}

const isIntegral = ({ type }: Expression): boolean => isNumeric(type) && isIntegerKind(type.scalar);

/** Whether SPIR-V can make the value from specialization constants, given before conversion. */
function isSpecializable(type: Type, args: readonly Expression[]): boolean {
  if (!args.some(isSpecConstant) || !args.every(isConstantExpression)) return false;
  if (type.kind !== "scalar" && type.kind !== "vector") return false;
  if (!isFloatKind(type.scalar)) return !args.some(isFloating);
  return type.kind === "vector" && type.scalar === "float" && !args.some(isIntegral);
}

function highestPrecision(args: readonly Expression[]): Precision {
  let precision: Precision = "none";
  for (let i = 0; i < args.length; i++) precision = higherPrecision(precision, args[i].precision);
  return precision;
}

/** Folds a construction, or makes its node. The arguments have the right components already. */
export function assemble(type: Type, args: Expression[], at: Position): Expression {
  if (allFolded(args) && type.kind !== "parameterized") {
    return constantNode(type, constructedValues(type, args), at);
  }
  const node = constructNode(type, args, at);
  if (args.length > 1 && hasPrecision(type)) propagatePrecision(node, highestPrecision(args));
  return node;
}

/** Unlike an implicit conversion, a constructor's keeps the precision of its operand. */
function convertArgument(argument: Expression, type: NumericType): Expression {
  const source = argument.type;
  if (isNumeric(source) && source.scalar === type.scalar && argument.kind !== "convert")
    return argument;
  // Only floats make matrices, so for any other kind the components are picked first.
  if (
    source.kind === "matrix" &&
    type.kind !== "matrix" &&
    !isFloatKind(type.scalar) &&
    source.scalar !== type.scalar
  ) {
    argument = assemble(withScalar(type, source.scalar), [argument], argument.at);
  }
  const converted = convertScalars(argument, type.scalar);
  if (converted.kind === "convert" && hasPrecision(type)) {
    converted.precision = argument.precision;
  }
  return converted;
}

/**
 * A scalar, vector or matrix converts its arguments, in place; those of an array or a structure
 * must have the right types. A single argument that converts to the type needs no other node.
 */
export function buildConstruction(type: Type, args: Expression[], at: Position): Expression {
  if (!isNumeric(type)) return assemble(type, args, at);
  const specializable = isSpecializable(type, args);
  const first = args[0];
  for (let i = 0; i < args.length; i++) args[i] = convertArgument(args[i], type);
  const single = args.length === 1;
  if (single && args[0] !== first && args[0].type === type) return args[0];
  const node = assemble(type, args, single && first.at >= 0 ? first.at : at);
  if (specializable) node.qualifier = SPEC_CONSTANT;
  return node;
}
