/** Where a variable or a block may leave the size of an array open. */
import type { Where } from "@x/diagnostics";
import { Flag, innermostElement, isArrayedInterface, type Variable } from "@x/intermediate";
import type { Context } from "../context.js";
import { requireInnerSizes, requireSizes } from "../types/array-sizes.js";
import { invalidArraySize } from "../types/messages.js";
import { checkViewDimension } from "./arrayed-interface.js";

/** The rules for the dimensions of a variable or block that has no initializer. */
export function checkDimensions(
  context: Context,
  { name, type, qualifier }: Variable,
  where: Where,
): void {
  if (type.kind !== "array") return;
  if (qualifier.flags & Flag.perView && innermostElement(type).kind !== "block") {
    checkViewDimension(context, name, type.element, where);
  }
  requireInnerSizes(context, type, where);
  if (context.es && !isArrayedInterface(qualifier, context.stage)) {
    requireSizes(context, type, "an array in ESSL", where);
  }
  if (["temporary", "global", "shared", "const"].includes(qualifier.storage)) return;
  for (let inner = type.element; inner.kind === "array"; inner = inner.element) {
    if (inner.sizeExpression)
      context.log.report(invalidArraySize, where, "a plain constant in an inner dimension");
  }
}
