/** Gives the interface its locations, once all of it has been declared. */
import { NO_POSITION } from "@x/diagnostics";
import {
  accessRoot,
  Flag,
  innermostElement,
  isArrayedInterface,
  isNumeric,
  locationCount,
  scalarBits,
  walkTree,
  withLayout,
  type Type,
  type Variable,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { outOfRange } from "../messages.js";
import { sharedLocation } from "./messages.js";
import { checkLocationsAreWhole } from "./rules.js";
import type { Direction } from "./state.js";

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** DXC orders what passes from a hull to a domain shader by semantic, so that the two agree. */
function inLocationOrder(
  { entry, dialect, stage, options }: Context,
  direction: Direction,
): Variable[] {
  const { located } = entry;
  const variables: Variable[] = [];
  for (const variable of located.keys())
    if (variable.qualifier.storage === direction) variables.push(variable);
  const isSorted =
    stage === (direction === "input" ? "tessellation-evaluation" : "tessellation-control");
  if (options.stageIoOrder === "alpha" || (dialect.semanticInterface && isSorted))
    variables.sort((a, b) => compare(located.get(a)!, located.get(b)!));
  return variables;
}

function elementOf({ stage }: Context, { type, qualifier }: Variable): Type {
  return isArrayedInterface(qualifier, stage) && type.kind === "array" ? type.element : type;
}

/** The components that it takes of each of its locations, as bits. */
function componentMask(type: Type, first = 0): number {
  const inner = innermostElement(type);
  const width = isNumeric(inner) ? inner.rows * Math.ceil(scalarBits(inner.scalar) / 32) : 4;
  return ((1 << width) - 1) << first;
}

/** Variables may share a location by their components, or as the two sources of a blend. */
function reportSharedLocations(context: Context, variables: readonly Variable[]): void {
  const taken = new Map<number, number>();
  for (const variable of variables) {
    const { at, name, qualifier } = variable;
    const { location, component, index = 0 } = qualifier.layout;
    if (location === undefined) continue;
    if (index > 1) context.log.report(outOfRange, at, "the index of an output", 0, 1);
    const isBlended = context.stage === "fragment" && qualifier.storage === "output";
    const isPatch = (qualifier.flags & Flag.patch) !== 0;
    const type = elementOf(context, variable);
    const mask = componentMask(type, component);
    const end = location + locationCount(type, false);
    for (let slot = location; slot < end; slot++) {
      const key = 2 * slot + (isBlended ? index : Number(isPatch));
      const before = taken.get(key) ?? 0;
      taken.set(key, before | mask);
      if (!(before & mask)) continue;
      context.log.report(sharedLocation, at, name, slot);
      break;
    }
  }
}

/** Each input and output without a location takes the next free ones. */
export function assignLocations(context: Context): void {
  const slotsOf = (variable: Variable) => locationCount(elementOf(context, variable), false);
  for (const direction of ["input", "output"] as const) {
    const variables = inLocationOrder(context, direction);
    if (variables.length === 0) continue;
    reportSharedLocations(context, variables);
    checkLocationsAreWhole(context, variables, context.entry.point?.node.at ?? NO_POSITION);
    const taken = new Set<number>();
    let next = 0;
    for (const variable of variables) {
      const { location } = variable.qualifier.layout;
      if (location === undefined) continue;
      for (let i = slotsOf(variable); i-- > 0;) taken.add(location + i);
      if (context.stage === "fragment" && direction === "output")
        next = Math.max(next, location + 1);
    }
    for (const variable of variables) {
      if (variable.qualifier.layout.location !== undefined) continue;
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
