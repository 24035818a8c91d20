/** Locations for what has none: each stage counts on its own, in order of declaration. */
import {
  containsType,
  Flag,
  hasMembers,
  innermostElement,
  isOpaque,
  locationCount,
  uniformLocationCount,
  withLayout,
  blockOf,
  isBuiltIn,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { isAttribute, locationRanges, perVertexType } from "../program/interfaces.js";
import type { MappingOptions } from "../options.js";
import { byPriority } from "./bindings.js";

function needsLocation(variable: Variable): boolean {
  const { layout, decorations } = variable.qualifier;
  if (layout.location !== undefined || decorations || isBuiltIn(variable)) return false;
  const type = innermostElement(variable.type);
  if (!hasMembers(type)) return true;
  return type.members.length > 0 && type.members[0].qualifier.layout.location === undefined;
}

function isLooseUniform(variable: Variable, { target }: Unit): boolean {
  const { type, qualifier } = variable;
  if (qualifier.storage !== "uniform" || blockOf(variable)) return false;
  if (["atomicCounter", "spirv"].includes(innermostElement(type).kind)) return false;
  return target.api === "opengl" || !containsType(type, isOpaque);
}

type Range = readonly [start: number, end: number];

function spaceOf({ qualifier }: Variable): string {
  return `${qualifier.storage} ${qualifier.flags & Flag.patch}`;
}

/** The locations that the source gives, in ascending order. Vulkan refuses a second use of one. */
function declaredRanges(unit: Unit): Map<string, Range[]> {
  const spaces = new Map<string, Range[]>();
  for (const variable of unit.target.api === "vulkan" ? unit.globals : []) {
    const { component, index } = variable.qualifier.layout;
    const ranges = component || index ? [] : locationRanges(variable, unit);
    if (ranges.length === 0) continue;
    const space = spaces.get(spaceOf(variable)) ?? [];
    spaces.set(spaceOf(variable), space);
    for (const range of ranges) space.push(range);
  }
  for (const space of spaces.values()) space.sort((a, b) => a[0] - b[0]);
  return spaces;
}

function firstFree(location: number, count: number, taken: readonly Range[]): number {
  for (const [start, end] of taken) {
    if (start < location + count && location < end) location = end;
  }
  return location;
}

export function assignLocations(unit: Unit, options: MappingOptions): void {
  // In OpenGL samplers take locations, in the order in which they take bindings.
  const unlocated = unit.globals.filter(needsLocation).sort(byPriority);
  if (unlocated.length === 0) return;
  const declared = declaredRanges(unit);
  const next = { input: 0, output: 0, uniform: options.uniformLocationBase ?? 0 };
  for (const variable of unlocated) {
    const { storage } = variable.qualifier;
    let location: number | undefined;
    if (storage === "input" || storage === "output") {
      const count = locationCount(perVertexType(variable, unit), isAttribute(variable, unit));
      location = firstFree(next[storage], count, declared.get(spaceOf(variable)) ?? []);
      next[storage] = location + count;
    } else if (isLooseUniform(variable, unit)) {
      location = options.uniformLocations?.get(variable.name);
      if (location === undefined) {
        location = next.uniform;
        next.uniform += uniformLocationCount(variable.type);
      }
    }
    if (location !== undefined) variable.qualifier = withLayout(variable.qualifier, { location });
  }
}
