/** What `=`, `==`, `!=` and `?:` ask of operands that are not plain numbers. */
import type { Where } from "@x/diagnostics";
import { containsType, innermostElement, isNumeric, isOpaque, type Type } from "@x/intermediate";
import { isExtensionOn, requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { isInvocationOnly } from "../declarations/storage.js";
import { isUnsized } from "../types/array-sizes.js";
import { ARRAY_VALUES } from "./features.js";
import * as messages from "./messages.js";

const isArray = (type: Type): boolean => type.kind === "array";
export const isSpecializedArray = (type: Type): boolean =>
  type.kind === "array" && !!type.sizeExpression;

/** No other value has the SPIR-V type of such an array. */
const hasComputedSize = (type: Type): boolean =>
  type.kind === "array" &&
  ((type.sizeExpression?.kind ?? "symbol") !== "symbol" || hasComputedSize(type.element));

const compares = (operator: string): boolean => operator === "==" || operator === "!=";

function obstacle(context: Context, operator: string, type: Type): string | null {
  const bindless = isExtensionOn(context, "GL_ARB_bindless_texture");
  if (containsType(type, (part) => isOpaque(part) && !(bindless && part.kind === "image"))) {
    return "a value that is, or holds, an opaque type";
  }
  if (containsType(type, isUnsized)) return "an array without a size";
  const selects = operator === "?:";
  if (selects && innermostElement(type).kind === "block") return "a block";
  if (selects ? hasComputedSize(type) : containsType(type, isSpecializedArray))
    return "an array sized by a specialization constant";
  if (compares(operator) && containsType(type, (part) => part.kind === "reference")) {
    return "a buffer reference";
  }
  if (compares(operator) && type.kind !== "parameterized" && containsType(type, isInvocationOnly))
    return "a cooperative type";
  return null;
}

export function checkWholeValue(
  context: Context,
  operator: string,
  type: Type,
  where: Where,
): boolean {
  if (isNumeric(type)) return true;
  if (isArray(type) || ((context.es || compares(operator)) && containsType(type, isArray))) {
    if (!requireFeature(context, ARRAY_VALUES, `'${operator}' on an array`, where)) return false;
  }
  const what = obstacle(context, operator, type);
  if (what) context.log.report(messages.wholeValue, where, operator, what);
  return !what;
}
