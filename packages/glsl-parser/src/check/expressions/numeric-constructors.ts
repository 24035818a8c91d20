/** Constructors of scalars, vectors and matrices (GLSL 5.4.1, 5.4.2). */
import {
  isFloatKind,
  isNumeric,
  isSignedKind,
  SCALARS,
  scalarType,
  withScalar,
  type Expression,
  type NumericType,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import { buildConstruction, conversionOf } from "@x/semantics";
import { requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { specializeComposite, type Parts } from "./aggregates.js";
import { hasNoArithmetic } from "./conversions.js";
import { isLongVector, knownVectorLength } from "./cooperative-types.js";
import { MATRIX_FROM_MATRIX } from "./features.js";
import * as messages from "./messages.js";
import { operandKind } from "./operand-types.js";
import { requireArithmetic, storageOnlyKind } from "../types/small-types.js";

/** SPIR-V has no conversion to the microscaling formats, so only constants become one. */
const FROM_CONSTANTS_ONLY: readonly ScalarKind[] = [
  "floate2m1",
  "floate3m2",
  "floate2m3",
  "floatue8m0",
  "floatmxint8",
];

export function convertsExplicitly(context: Context, value: Expression, to: ScalarKind): boolean {
  const from = operandKind(value.type) ?? to;
  if (from === to || context.extensions.size === 0) return true;
  if (from === "bool" ? hasNoArithmetic(to) : to === "bool" && hasNoArithmetic(from)) return false;
  if (FROM_CONSTANTS_ONLY.includes(to)) return value.kind === "constant";
  if (isFloatKind(from) === isFloatKind(to) && to !== "bool") return true;
  return !storageOnlyKind(context, value.type) || !!storageOnlyKind(context, scalarType(to));
}

/** Whether the arguments can be converted and give `needed` components, with none left unused. */
export function checkComponents(
  context: Context,
  type: Type,
  needed: number,
  { values, spans, whole }: Parts,
): boolean {
  const kind = operandKind(type) ?? "float";
  let given = 0;
  for (let i = 0; i < values.length; i++) {
    const argument = values[i].type;
    const isNumber = isNumeric(argument);
    const from = isNumber ? argument.scalar : isLongVector(argument) && operandKind(argument);
    if (!from || (from !== kind && !convertsExplicitly(context, values[i], kind))) {
      context.log.report(
        messages.constructorArgument,
        { ...spans[i], at: whole.at },
        type,
        argument,
      );
      return false;
    }
    if (given >= needed) {
      context.log.report(messages.unusedArgument, { ...spans[i], at: whole.at }, type);
      return false;
    }
    given += isNumber ? argument.rows * argument.columns : knownVectorLength(argument) || Infinity;
  }
  if (given >= needed || given === 1) return true;
  context.log.report(messages.partCount, whole, type, "component", needed, given);
  return false;
}

function checkMatrixFromMatrix(context: Context, type: NumericType, parts: Parts): boolean {
  requireFeature(context, MATRIX_FROM_MATRIX, "making a matrix from a matrix", parts.whole);
  if (parts.values.length === 1) return true;
  context.log.report(messages.constructorForm, parts.whole, type, "one matrix, or from no matrix");
  return false;
}

/** A type that may only be stored is put together at 32 bits, and then converted as a whole. */
function constructStorageOnly(
  context: Context,
  type: NumericType,
  parts: Parts,
): Expression | null {
  const { values, whole } = parts;
  if (type.kind === "vector" && values[0].type.kind !== "vector") {
    if (!requireArithmetic(context, type, "putting a vector together", whole)) return null;
  }
  const [first] = values;
  const from = operandKind(first.type) ?? type.scalar;
  if (from === type.scalar) return buildConstruction(type, values, whole.at);
  const kind = isFloatKind(type.scalar) ? "float" : isSignedKind(type.scalar) ? "int" : "uint";
  const direct =
    first.type === withScalar(type, from) && SCALARS[from].category === SCALARS[kind].category;
  const wide = direct ? first : buildConstruction(withScalar(type, kind), values, whole.at);
  return conversionOf(wide, type.scalar);
}

const isMatrix = (value: Expression): boolean => value.type.kind === "matrix";

export function constructNumeric(
  context: Context,
  type: NumericType,
  parts: Parts,
): Expression | null {
  const { values, whole } = parts;
  if (type.kind === "matrix" && values.some(isMatrix)) {
    if (!checkMatrixFromMatrix(context, type, parts)) return null;
  } else if (!checkComponents(context, type, type.rows * type.columns, parts)) return null;
  if (storageOnlyKind(context, type)) return constructStorageOnly(context, type, parts);
  return specializeComposite(context, buildConstruction(type, values, whole.at));
}
