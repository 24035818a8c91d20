/** How the declarations of different units are found to be the same thing. */
import { isAnonymous, type Variable } from "../tree/symbols.js";
import type { Storage } from "../types/qualifier.js";
import { hasMembers, innermostElement } from "../types/query.js";
import type { StructType } from "../types/type.js";
import type { Unit } from "../unit.js";

export function blockOf(variable: Variable): StructType | null {
  const type = innermostElement(variable.type);
  return type.kind === "block" ? type : null;
}

/** Blocks match by block name, whatever their instances are called. */
export function linkName(variable: Variable): string {
  return blockOf(variable)?.name || variable.name;
}

/** Input, output, uniform and buffer blocks have a name space each. */
export function linkKey(variable: Variable): string {
  const block = blockOf(variable);
  return block?.name ? `${variable.qualifier.storage} ${block.name}` : variable.name;
}

/** The name that an author would look for. */
export function displayName(variable: Variable): string {
  return isAnonymous(variable) ? linkName(variable) : variable.name;
}

export function isResourceStorage(storage: Storage): boolean {
  return storage === "uniform" || storage === "buffer";
}

/** A built-in variable, or a block of them. */
export function isBuiltIn({ qualifier, type }: Variable): boolean {
  const element = innermostElement(type);
  if (qualifier.builtIn && !isResourceStorage(qualifier.storage)) return true;
  return hasMembers(element) && element.members.some((member) => member.qualifier.builtIn);
}

export function interfaceOf(unit: Unit, storage: Storage): Variable[] {
  return unit.globals.filter(
    (variable) => variable.qualifier.storage === storage && !isBuiltIn(variable),
  );
}
