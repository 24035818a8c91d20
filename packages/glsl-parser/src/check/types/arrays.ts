/** Array dimensions, as written after a type or a name. */
import { LIMITS, reportLimit } from "@x/diagnostics";
import {
  arrayType,
  ERROR,
  Flag,
  isIntegerKind,
  walkTree,
  type ArrayType,
  type Expression,
  type Type,
  type TypeParameter,
} from "@x/intermediate";
import { evaluateConstant, evaluateDefault } from "@x/semantics";
import { NEVER, type Availability } from "../../availability.js";
import type * as syntax from "../../syntax/index.js";
import { requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { checkExpression } from "../expressions/expression.js";
import * as messages from "./messages.js";
import { checkTypeLimits } from "./size-limits.js";

const ARRAYS_OF_ARRAYS: Availability = {
  desktop: 430,
  es: 310,
  extensions: ["GL_ARB_arrays_of_arrays"],
  esFloor: NEVER,
};
const LARGEST_SIZE = 2 ** 31 - 1;

function isCooperativeLength(expression: Expression): boolean {
  return (
    expression.kind === "unary" &&
    expression.op === "length" &&
    expression.operand.type.kind === "parameterized"
  );
}

/**
 * A constant or a specialization constant of an integer type; otherwise null. One that is computed
 * from specialization constants has no value before specialization, and counts as 1.
 */
export function sizeParameter(expression: Expression): TypeParameter | null {
  const { type } = expression;
  if (type.kind !== "scalar" || !isIntegerKind(type.scalar)) return null;
  const constant = evaluateConstant(expression);
  if (constant) return { value: Number(constant.values[0]), expression: null };
  if (!(expression.qualifier.flags & Flag.specConstant) && !isCooperativeLength(expression))
    return null;
  const value = expression.kind === "symbol" ? expression.variable.values?.[0] : undefined;
  return { value: Number(value ?? 1), expression };
}

/** In the expression, or in a specialization constant that it is computed from. */
function holdsQuotient(expression: Expression): boolean {
  const parts = new Set([expression]);
  let found = false;
  for (const part of parts) {
    walkTree(part, (node) => {
      found ||= node.kind === "binary" && (node.op === "divide" || node.op === "shiftRight");
      if (node.kind === "symbol") parts.add(node.variable.specExpression ?? part);
    });
  }
  return found;
}

function dimensionOf(context: Context, element: Type, dimension: syntax.ArrayDimension): ArrayType {
  if (!dimension.size) return arrayType(element, 0);
  const expression = checkExpression(context, dimension.size);
  const written = sizeParameter(expression);
  const byDefault = written?.expression && evaluateDefault(expression);
  const size = byDefault ? { value: Number(byDefault.values[0]), expression } : written;
  // Defaults are often placeholders that do not divide, as in `gl_WorkGroupSize.x / 32`.
  if (byDefault && size?.value === 0 && holdsQuotient(expression))
    return arrayType(element, 1, expression);
  if (size && size.value > 0 && size.value <= LARGEST_SIZE) {
    return arrayType(element, size.value, size.expression);
  }
  if (expression.type !== ERROR) {
    const need = size ? `from 1 to ${LARGEST_SIZE}, not ${size.value}` : "a constant integer";
    context.log.report(messages.invalidArraySize, dimension, need);
  }
  return arrayType(element, 1);
}

export function applyDimensions(
  context: Context,
  element: Type,
  dimensions: readonly syntax.ArrayDimension[],
): Type {
  if (dimensions.length === 0) return element;
  const [outermost] = dimensions;
  if (dimensions.length > LIMITS.arrayDimensions.max) {
    reportLimit(context.log, "arrayDimensions", outermost);
    return ERROR;
  }
  if (dimensions.length > 1 || element.kind === "array") {
    requireFeature(context, ARRAYS_OF_ARRAYS, "an array of arrays", outermost);
  }
  const type = dimensions.reduceRight<Type>(
    (inner, next) => dimensionOf(context, inner, next),
    element,
  );
  return element !== ERROR && checkTypeLimits(context, type, outermost) ? type : ERROR;
}
