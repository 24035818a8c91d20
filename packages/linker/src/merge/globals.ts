/** Globals of one name in the units of a stage are one variable. */
import {
  blockOf,
  changeQualifier,
  createType,
  displayName,
  innermostElement,
  isAnonymous,
  linkKey,
  scalarBits,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { shareArraySizes } from "../array-sizes.js";
import { declarationDifference, sharedComparison } from "../compare.js";
import type { LinkLog } from "../log.js";
import { locationClash, mismatchedDeclaration, nameClash } from "../messages.js";
import { isAttribute, locationRanges } from "../program/interfaces.js";

type Range = readonly [start: number, end: number];

/** For each later declaration, the first one. */
export type Aliases = Map<Variable, Variable>;

/** A binding, a location or an initial value needs to be given in only one of the declarations. */
function shareDeclared(one: Variable, other: Variable): void {
  // A later unit's array keeps the size that it uses itself, as in the reference's tree.
  shareArraySizes(one.type, other.type.kind === "array" ? createType(other.type) : other.type);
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

/** The components of a location that a variable takes, as its first and one past its last. */
function componentRange({ type, qualifier }: Variable): Range {
  const element = innermostElement(type);
  const first = qualifier.layout.component ?? 0;
  if (element.kind !== "scalar" && element.kind !== "vector") return [0, 4];
  return [first, first + element.rows * (scalarBits(element.scalar) === 64 ? 2 : 1)];
}

function shareLocation(one: Variable, other: Variable, unit: Unit): boolean {
  const meet = ([from, to]: Range, [start, end]: Range): boolean => from < end && start < to;
  const space = ({ qualifier: { storage, layout } }: Variable): string =>
    `${storage} ${layout.index ?? 0}`;
  return (
    space(one) === space(other) &&
    meet(componentRange(one), componentRange(other)) &&
    locationRanges(one, unit).some((range) =>
      locationRanges(other, unit).some((taken) => meet(range, taken)),
    )
  );
}

/** Each unit's own locations were checked when it was compiled. OpenGL's attributes may alias. */
function checkLocationClashes(unit: Unit, added: readonly Variable[], log: LinkLog): void {
  for (const variable of added) {
    const { storage } = variable.qualifier;
    if ((storage !== "input" && storage !== "output") || isAttribute(variable, unit)) continue;
    const other = unit.globals.find((global) => shareLocation(variable, global, unit));
    if (!other) continue;
    const [site, otherSite] = [variable, other].map(({ at }) => ({ unit, at }));
    log.conflict(locationClash, site, otherSite, displayName(variable), displayName(other));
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
  if (target.target.api !== "none") checkLocationClashes(target, added, log);
  target.globals = target.globals.concat(added);
}
