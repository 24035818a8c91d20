/** Globals of one name in the units of a stage are one variable. */
import {
  changeQualifier,
  isAnonymous,
  blockOf,
  displayName,
  linkKey,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { shareArraySizes } from "../array-sizes.js";
import { declarationDifference, sharedComparison } from "../compare.js";
import type { LinkLog } from "../log.js";
import { mismatchedDeclaration, nameClash } from "../messages.js";

/** For each later declaration, the first one. */
export type Aliases = Map<Variable, Variable>;

/** A binding, a location or an initial value needs to be given in only one of the declarations. */
function shareDeclared(one: Variable, other: Variable): void {
  // A later unit's array keeps the size that it uses itself, as in the reference's tree.
  shareArraySizes(one.type, other.type.kind === "array" ? { ...other.type } : other.type);
  for (const [to, from] of [
    [one, other],
    [other, one],
  ]) {
    for (const field of ["binding", "set", "location"] as const) {
      const value = from.qualifier.layout[field];
      if (value === undefined || to.qualifier.layout[field] !== undefined) continue;
      to.qualifier = changeQualifier(to.qualifier, {
        layout: { ...to.qualifier.layout, [field]: value },
      });
    }
  }
}

/** The members of a nameless block are global names too. */
function globalNames(variable: Variable): string[] {
  const block = isAnonymous(variable) ? blockOf(variable) : null;
  return block ? block.members.map((member) => member.name) : [variable.name];
}

function checkNameClashes(unit: Unit, added: readonly Variable[], log: LinkLog): void {
  const owners = new Map(
    unit.globals.flatMap((global) => globalNames(global).map((name) => [name, global])),
  );
  for (const variable of added) {
    for (const name of globalNames(variable)) {
      const other = owners.get(name);
      const block = other && [variable, other].find(isAnonymous);
      if (!block || name.startsWith("gl_")) continue;
      log.conflict(
        nameClash,
        { unit, at: variable.at },
        { unit, at: other.at },
        name,
        displayName(block),
      );
    }
  }
}

/** The positions of `globals` are already those of `target`. */
export function mergeGlobals(
  target: Unit,
  globals: readonly Variable[],
  aliases: Aliases,
  log: LinkLog,
): void {
  const known = new Map(target.globals.map((variable) => [linkKey(variable), variable]));
  const rules = sharedComparison(target.profile === "es");
  const added = globals.filter((variable) => !known.has(linkKey(variable)));
  for (const variable of globals) {
    const first = known.get(linkKey(variable));
    if (!first) continue;
    aliases.set(variable, first);
    const difference = declarationDifference(variable, first, rules);
    if (difference) {
      const [site, other] = [variable, first].map(({ at }) => ({ unit: target, at }));
      log.conflict(mismatchedDeclaration, site, other, displayName(variable), difference);
    } else {
      shareDeclared(first, variable);
      first.values ??= variable.values;
    }
  }
  checkNameClashes(target, added, log);
  target.globals = target.globals.concat(added);
}
