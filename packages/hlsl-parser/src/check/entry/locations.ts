/** Gives the interface its locations, once all of it has been declared. */
import type { Variable } from "@x/intermediate/internal";
import {
  accessRoot,
  isArrayedInterface,
  locationCount,
  walkTree,
  withLayout,
} from "@x/intermediate/internal";
import type { Context } from "../context.js";
import type { Direction } from "./state.js";

/** DXC orders what passes from a hull to a domain shader by semantic, so that the two agree. */
function inLocationOrder({ entry, dialect, stage }: Context, direction: Direction): Variable[] {
  const pairs = [...entry.located].filter(([{ qualifier }]) => qualifier.storage === direction);
  const isSorted =
    stage === (direction === "input" ? "tessellation-evaluation" : "tessellation-control");
  if (dialect.semanticInterface && isSorted)
    pairs.sort(([, a], [, b]) => Number(a > b) - Number(a < b));
  return pairs.map(([variable]) => variable);
}

/** Each input and output without a location takes the next free ones. */
export function assignLocations(context: Context): void {
  const slotsOf = (variable: Variable): number => {
    const { type } = variable;
    return locationCount(
      isArrayedInterface(variable.qualifier, context.stage) && type.kind === "array"
        ? type.element
        : type,
      false,
    );
  };
  for (const direction of ["input", "output"] as const) {
    const variables = inLocationOrder(context, direction);
    const taken = new Set<number>();
    let next = 0;
    for (const variable of variables) {
      const { location } = variable.qualifier.layout;
      if (location === undefined) continue;
      for (let i = slotsOf(variable); i-- > 0;) taken.add(location + i);
      if (context.stage === "fragment" && direction === "output")
        next = Math.max(next, location + 1);
    }
    for (const variable of variables.filter(
      ({ qualifier }) => qualifier.layout.location === undefined,
    )) {
      const slots = slotsOf(variable);
      for (let i = next; i < next + slots; i++) if (taken.has(i)) next = i + 1;
      variable.qualifier = withLayout(variable.qualifier, { location: next });
      next += slots;
    }
  }
  if (context.entry.located.size > 0) refreshUses(context);
}

/** The nodes that read and write the interface show its locations too. */
function refreshUses({ unit, entry }: Context): void {
  for (const root of entry.pendingWrites.length > 0 ? unit.items : (entry.point?.body ?? [])) {
    walkTree(root, (node) => {
      if (node.kind !== "symbol" && node.kind !== "index") return;
      const symbol = accessRoot(node);
      if (
        symbol.kind === "symbol" &&
        entry.located.has(symbol.variable) &&
        node.qualifier.storage !== "temporary"
      ) {
        node.qualifier = symbol.variable.qualifier;
      }
    });
  }
}
