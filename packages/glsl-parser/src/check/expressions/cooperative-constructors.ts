/** Constructors of cooperative matrices, cooperative vectors and long vectors. */
import { LIMITS, reportLimit } from "@x/diagnostics";
import {
  constantNode,
  constructNode,
  createType,
  sameType,
  type Expression,
  type ParameterizedType,
  type Scalar,
  type ScalarKind,
  type TypeParameter,
} from "@x/intermediate";
import { allFolded, convertScalars } from "@x/semantics";
import { isExtensionOn } from "../availability.js";
import type { Context } from "../context.js";
import { specializeComposite, type Parts } from "./aggregates.js";
import {
  isCooperative,
  isCooperativeMatrix,
  isLongVector,
  isWideVector,
  sameVectorShape,
} from "./cooperative-types.js";
import * as messages from "./messages.js";
import { checkComponents, convertsExplicitly } from "./numeric-constructors.js";

const MATRIX_USE_PARAMETER = 3;

const ACCUMULATOR = 2;

/** Two extensions let an accumulator become a factor, and one of them the reverse. */
function useConverts(context: Context, from: TypeParameter, to: TypeParameter): boolean {
  const isMultivendor = isExtensionOn(context, "GL_EXT_cooperative_matrix_maintenance1");
  if (!isMultivendor && !isExtensionOn(context, "GL_NV_cooperative_matrix2")) return false;
  return (
    from.value === ACCUMULATOR ||
    (isMultivendor && to.value === ACCUMULATOR) ||
    !!(from.expression ?? to.expression)
  );
}

/** A matrix converts to one of the same size. */
function matrixConverts(context: Context, from: ParameterizedType, to: ParameterizedType): boolean {
  const [fromUse, toUse] = [from, to].map(({ parameters }) => parameters[MATRIX_USE_PARAMETER]);
  const shape = (type: ParameterizedType): ParameterizedType => {
    if (type.family === "coopmatNV")
      return createType(type, { parameters: type.parameters.slice(1) });
    if (from.family !== "coopmatKHR" || !useConverts(context, fromUse, toUse)) return type;
    return createType(type, { parameters: type.parameters.slice(0, MATRIX_USE_PARAMETER) });
  };
  return sameVectorShape(shape(from), shape(to));
}

function convertWhole(value: Expression, type: ParameterizedType, kind: ScalarKind): Expression {
  const converted = convertScalars(value, kind);
  if (converted.kind !== "convert" || converted === value) {
    const unchanged = isCooperativeMatrix(type) && sameType(converted.type, type);
    return unchanged ? converted : constructNode(type, [converted], value.at);
  }
  converted.type = type;
  return converted;
}

/** A constant matrix has one value, which fills it. */
function assembleWide(type: ParameterizedType, args: Expression[], at: number): Expression {
  const length = isCooperativeMatrix(type) ? 1 : type.parameters[0].value;
  if (!allFolded(args)) return constructNode(type, args, at);
  const given = args.flatMap((argument): readonly Scalar[] => argument.values);
  return constantNode(
    type,
    Array.from({ length }, (_, i) => given[i] ?? given[0]),
    at,
  );
}

function takesParts(context: Context, type: ParameterizedType, parts: Parts): boolean {
  const { values, whole } = parts;
  if (values.length === 1 && values[0].type.kind === "scalar") {
    return checkComponents(context, type, 1, parts);
  }
  if (!isCooperativeMatrix(type)) {
    // A length that is specialized later cannot be held against one argument.
    const [{ value, expression }] = type.parameters;
    return checkComponents(context, type, expression && values.length === 1 ? 1 : value, parts);
  }
  const form = "one scalar, or one cooperative matrix of the same scope, size and use";
  context.log.report(messages.constructorForm, whole, type, form);
  return false;
}

export function constructCooperative(
  context: Context,
  type: ParameterizedType,
  parts: Parts,
): Expression | null {
  const { values, whole } = parts;
  const kind = type.scalar;
  if (!kind || !isCooperative(type)) {
    context.log.report(messages.notConstructible, whole, type);
    return null;
  }
  const source = values.length === 1 ? values[0].type : null;
  if (source?.kind === "parameterized" && !(isLongVector(source) && isLongVector(type))) {
    const fits = isCooperativeMatrix(type)
      ? matrixConverts(context, source, type)
      : isWideVector(source) && sameVectorShape(createType(source, { family: type.family }), type);
    if (fits && convertsExplicitly(context, values[0], kind)) {
      return convertWhole(values[0], type, kind);
    }
  }
  if (!takesParts(context, type, parts)) return null;
  if (isWideVector(type) && type.parameters[0].value > LIMITS.constantComponents.max) {
    reportLimit(context.log, "constantComponents", whole);
    return null;
  }
  const args = values.map((value) => convertScalars(value, kind));
  return specializeComposite(context, assembleWide(type, args, source ? args[0].at : whole.at));
}
