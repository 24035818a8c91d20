/** Keeps the driver from contracting the arithmetic that must be exact. */
import {
  Flag,
  isExpression,
  isFloatKind,
  isNumeric,
  propagatePrecise,
  walkTree,
  withFlags,
} from "@x/intermediate/internal";
import type { Context } from "./context.js";

export function applyPrecise({ unit, options, hasPrecise }: Context): void {
  if (hasPrecise) propagatePrecise(unit);
  else if (!options.ieeeStrict) return;
  for (const item of unit.items) {
    walkTree(item, (node) => {
      if (!isExpression(node) || !("op" in node)) return;
      const isStrict = options.ieeeStrict && isNumeric(node.type) && isFloatKind(node.type.scalar);
      const writesPrecise = node.kind === "assign" && node.left.qualifier.flags & Flag.precise;
      if (isStrict || writesPrecise) node.qualifier = withFlags(node.qualifier, Flag.precise);
    });
  }
}
