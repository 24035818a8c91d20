/** Copies: of one part, and deep ones for a stage that works in place and must leave its input as it is. */
import { internedType } from "./types/create.js";
import type { Type } from "./types/type.js";
import type { Unit } from "./unit.js";

/** A node, variable or member with some changes. A spread would add a shape for each place that has one. */
export function changed<Part extends object>(part: Part, changes: Partial<Part> = {}): Part {
  return Object.assign({}, part, changes);
}

type Data = Record<string, unknown>;

/** The object that stands for something immutable, or null if it must be copied. */
function shared(value: Data): object | null {
  // A qualifier, unless its decorations hold expressions.
  if (value.decorations === null) return value;
  // Nodes have a `kind` too, and a position.
  if (value.kind === undefined || value.at !== undefined) return null;
  return internedType(value as unknown as Type);
}

/** What the units share, the copies share. A tree may be long, so it keeps a queue. */
export function copyUnits(units: readonly Unit[]): Unit[] {
  const copies = new Map<object, object>();
  const unfinished: Data[] = [];
  const copyOf = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    let copy = copies.get(value) ?? shared(value as Data);
    if (!copy) {
      copies.set(value, (copy = Array.isArray(value) ? [...value] : { ...value }));
      unfinished.push(copy as Data);
    }
    return copy;
  };
  const result = units.map(copyOf) as Unit[];
  for (const copy of unfinished) {
    if (Array.isArray(copy)) for (let i = 0; i < copy.length; i++) copy[i] = copyOf(copy[i]);
    else for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key]);
  }
  return result;
}

export function copyUnit(unit: Unit): Unit {
  return copyUnits([unit])[0];
}
