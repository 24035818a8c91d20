/** Keeps the driver from contracting the arithmetic that must be exact. */
import { Flag, isExpression, isFloatKind, isNumeric, walkTree, withFlags } from "@x/intermediate";
import { propagatePrecise } from "@x/semantics";
import type { Context } from "./context.js";

export function applyPrecise({ unit, options, dialect, hasPrecise }: Context): void {
  if (!hasPrecise && !options.ieeeStrict) return;
  for (const item of unit.items) {
    walkTree(item, (node) => {
      if (!isExpression(node) || !("op" in node)) return;
      const isStrict = options.ieeeStrict && isNumeric(node.type) && isFloatKind(node.type.scalar);
      const target =
        node.kind === "assign" && (node.left.kind === "member" ? node.left : node.right);
      const copiesPrecise =
        dialect.quirks.preciseCopies &&
        target &&
        target.kind === "member" &&
        target.qualifier.flags & Flag.precise;
      if (isStrict || copiesPrecise) node.qualifier = withFlags(node.qualifier, Flag.precise);
    });
  }
  if (hasPrecise) propagatePrecise(unit);
}
