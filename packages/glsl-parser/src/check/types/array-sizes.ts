/** Which dimensions of an array type have a size, and where they must. */
import type { Where } from "@x/diagnostics";
import { arrayType, type ArrayType, type Type } from "@x/intermediate";
import type { Availability } from "../../availability.js";
import type { Context } from "../context.js";
import * as messages from "./messages.js";

export const ARRAY_OBJECTS: Availability = {
  desktop: 120,
  es: 300,
  extensions: ["GL_3DL_array_objects"],
};

/** A copy of the dimensions that lack a size, because each variable sizes its own. */
export function withOwnDimensions(type: Type): Type {
  if (type.kind !== "array") return type;
  const element = withOwnDimensions(type.element);
  if (type.size > 0 && element === type.element) return type;
  return arrayType(element, type.size, type.sizeExpression);
}

export function isUnsized(type: Type): type is ArrayType & { size: 0 } {
  return type.kind === "array" && type.size === 0;
}

export function hasUnsizedDimension(type: Type): boolean {
  for (; type.kind === "array"; type = type.element) if (type.size === 0) return true;
  return false;
}

export function requireSizes(context: Context, type: Type, place: string, where: Where): void {
  if (hasUnsizedDimension(type)) context.log.report(messages.missingArraySize, where, place);
}

/** Only the outermost dimension may be left out. The others count as 1 once reported. */
export function requireInnerSizes(context: Context, type: Type, where: Where): void {
  if (type.kind !== "array" || !hasUnsizedDimension(type.element)) return;
  context.log.report(messages.missingArraySize, where, "an inner dimension of an array");
  for (let inner = type.element; inner.kind === "array"; inner = inner.element) inner.size ||= 1;
}
