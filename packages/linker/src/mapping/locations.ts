/** Locations for what has none: each stage counts on its own, in order of declaration. */
import {
  containsType,
  hasMembers,
  innermostElement,
  isOpaque,
  locationCount,
  uniformLocationCount,
  withLayout,
  type Unit,
  type Variable,
} from "@x/intermediate/internal";
import { blockOf, isBuiltIn } from "../declarations.js";
import type { MappingOptions } from "../options.js";
import { perVertexType } from "../program/interfaces.js";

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
  if (innermostElement(type).kind === "atomicCounter") return false;
  return target.api === "opengl" || !containsType(type, isOpaque);
}

export function assignLocations(unit: Unit, options: MappingOptions): void {
  const next = { input: 0, output: 0, uniform: options.uniformLocationBase ?? 0 };
  for (const variable of unit.globals.filter(needsLocation)) {
    const { storage } = variable.qualifier;
    let location: number | undefined;
    if (storage === "input" || storage === "output") {
      location = next[storage];
      const isVertexInput = storage === "input" && unit.stage === "vertex";
      next[storage] += locationCount(perVertexType(variable, unit), isVertexInput);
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
