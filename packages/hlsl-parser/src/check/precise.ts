/** Keeps the driver from contracting the arithmetic that must be exact. */
import {
  Flag,
  isFloatKind,
  isNumeric,
  propagatePrecise,
  walkTree,
  withFlags,
} from "@x/intermediate/internal";
import type { Context } from "./context.js";

export function applyPrecise({ unit, options, hasPrecise }: Context): void {
  if (hasPrecise) propagatePrecise(unit);
  if (!options.ieeeStrict) return;
  for (const item of unit.items) {
    walkTree(item, (node) => {
      if (
        node.kind !== "binary" &&
        node.kind !== "unary" &&
        node.kind !== "assign" &&
        node.kind !== "builtin"
      )
        return;
      if (isNumeric(node.type) && isFloatKind(node.type.scalar))
        node.qualifier = withFlags(node.qualifier, Flag.precise);
    });
  }
}
