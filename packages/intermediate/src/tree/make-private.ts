import { GLOBAL } from "../types/qualifier.js";
import type { Unit } from "../unit.js";
import type { Variable } from "./symbols.js";
import { walkTree } from "./walk.js";

/** Turns inputs or outputs into ordinary globals, in place. */
export function makePrivate(unit: Unit, variables: ReadonlySet<Variable>): void {
  for (const variable of variables) variable.qualifier = GLOBAL;
  for (const item of unit.items) {
    walkTree(item, (node) => {
      if (node.kind === "symbol" && variables.has(node.variable)) node.qualifier = GLOBAL;
    });
  }
}
